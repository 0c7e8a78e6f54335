class A {
  void m() {
    b = y.z().isEmpty();
  }
}
