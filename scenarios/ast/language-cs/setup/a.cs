class A { int F() => G(1) + 2; }
