class A {
  void m() {
    c();
  }
}
