class A {
  void m() {
    s += 1;
    for (var x : xs) { if (x) { t += x; } }
  }
}
