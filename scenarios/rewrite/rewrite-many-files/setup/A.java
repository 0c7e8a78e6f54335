class A {
  void m() {
    if (x.size() == 0) return;
  }
}
