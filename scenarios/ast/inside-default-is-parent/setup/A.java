class A {
  void m() {
    if (a) return;
    return;
  }
}
