trace(1);
eval(s);
