x();
// ast-grep-ignore: no-trace
y();
