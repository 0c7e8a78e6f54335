using A = B;
using global::X.Y;
using static Q;
using G = L<int>;
using static L<int>;
[A("public")]
class C {
  [A]
  public int
    f = 1;
  [A]
  public void M() {}
  [A]
  public int P { get; }
  void IFoo.Bar() {}
  static public int late;
  interface NI { void N(); int NP { get; } }
  struct NS { public NS() {} }
}
interface I { int F; class N { void M() {} N() {} } }
enum E {
  [A]
  X }
record R { public R() {} int P { get; } }
struct S { int P { get; } }
[A]
public delegate void D();
