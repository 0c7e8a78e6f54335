log(a, b);
