class A {
  void m() {
    g();
  }
}
