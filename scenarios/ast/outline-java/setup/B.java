import a.b.*;
import static a.B.c;
import   x;
import module java.base;
@Deprecated(since = "public")
class B {
    @A(
      "m") public
    int f, g = 1;
    @Override
    String toString() { }
    /* public */ void c() {}
    void publicThing() { String s = "public x"; }
    private Object o = new Object() { public int in; };
    @foo
    public void foo() {}
    static { new Object() { void anon() {} }; }
    enum E { X { void xf() {} }; E() {} }
    record R(int a) { R {} }
    @interface An { int v(); }
    private static class P { public P() {} }
    final public static int late = 1;
}
interface I { class N { N() {} } enum E { Y } }
enum En { A; class N { void n() {} } enum M { Z } }
@interface An { class N { void n() {} int f; } }
record R() { class N { void n() {} } }
final public class Late {}
class Outer { public class In {} }
