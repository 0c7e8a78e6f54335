class A {
  void m() {
    go(3);
  }
}
