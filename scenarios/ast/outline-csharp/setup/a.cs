using System;
using static System.Math;
using Al = System.Text.StringBuilder;
global using G;
namespace N.M {
  using Inner;
  [Attr]
  public class C<T> : B { public int a, b; private string s; const int K = 1; public int P { get; set; } int Q => 1; public C() {} ~C() {} public void M() { void Local() {} } internal void I() {} protected void Pr() {} public event EventHandler Ev; public event H E2 { add {} remove {} } public int this[int i] => 1; public static C operator +(C a, C b) => a; public class Nested { int n; } enum NE { X } delegate void ND(); }
  internal struct S { public int x; void M() {} public S(int a) {} }
  public interface I { void M(); int P { get; } private void H() {} }
  enum E { A, B = 1 }
  public record R(int X) { public int Y; void M() {} }
  public record struct RS(int X);
  public delegate void D(int a);
  class Plain {}
}
class Top {}
void TopFn() {}
