class A {
    void f() { find(needle); }
}
