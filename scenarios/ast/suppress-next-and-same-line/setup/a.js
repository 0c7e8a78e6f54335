x();
// ast-grep-ignore
trace(1);
trace(2); // ast-grep-ignore: other, no-trace
trace(3);
