class A {
  void m() {
    System.out.println("a"); // System.out.println(1)
    String s = "System.out.println(2)";
    System.out
      .println(s);
  }
}
