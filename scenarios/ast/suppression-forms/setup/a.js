foo(1); /* ast-grep-ignore: r */
// ast-grep-ignore: other, r -- why
foo(2);
/* ast-grep-ignore */ foo(3);
foo(4);
// ast-grep-ignore: other
b;
