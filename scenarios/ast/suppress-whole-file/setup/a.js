// ast-grep-ignore: no-trace

x();
trace(1);
