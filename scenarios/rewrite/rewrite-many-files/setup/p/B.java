class A {
  void m() {
    b = y.z().size()==0;
  }
}
