trace(
  1
); // ast-grep-ignore
trace(2);
