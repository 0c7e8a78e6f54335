class A {
  void m() {
    var a = new ArrayList<String>();
    var b = new ArrayList<>(4);
    var c = new ArrayList<Map<K, V>>(b);
  }
}
