class A {
  public int a() { return 1; }
  @Override
  public int b() { return 2; }
}
