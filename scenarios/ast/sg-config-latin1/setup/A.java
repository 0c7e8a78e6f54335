class A { int n = f(1); }
