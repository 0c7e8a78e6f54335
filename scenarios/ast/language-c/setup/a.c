void f() { free(p); g(p); }
