class A {
  void m() {
    f(1);
  }
}
