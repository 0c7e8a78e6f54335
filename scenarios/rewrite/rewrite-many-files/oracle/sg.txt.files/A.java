class A {
  void m() {
    if (x.isEmpty()) return;
  }
}
