class C {
  /// <x/>
  [A(1)]
  [B]
  public   static void M(int a,
     int b)
     where T : X
  { }
  int E() => 1;
  public abstract void Ab();
  [A]
  C(int a,
     int b) : base(1) { }
  C() => x;
  int P
  {
     get;
  }
  [A("{")] void Br(string s = "{", string t = "=>", string u = ";") { }
  void Cm(/* c */ int a) // d
  { }
}
interface I {
  [A]
  void M(int a,
    int b);
  int D() { }
  int E() => 1;
}
