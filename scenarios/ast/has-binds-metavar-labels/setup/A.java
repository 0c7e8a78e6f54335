class A {
  @Test void t() {}
  void u() {}
}
