// ast-grep-ignore: r

b;
