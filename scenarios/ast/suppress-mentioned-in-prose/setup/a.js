x();
// we never use ast-grep-ignore here
trace(1);
trace(2);
