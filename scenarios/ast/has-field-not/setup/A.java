class A {
  void m() {
    try { a(); } catch (E e) { }
    try { a(); } catch (E e) { log(e); }
  }
}
