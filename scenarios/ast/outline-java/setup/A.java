package com.example.shop;

import java.util.List;
import static java.util.Map.*;

/** Doc. */
@Deprecated
public class A<T> extends B implements C {
    public static final int MAX = 1, MIN = 0;
    private String name;
    protected int[] x;
    int y;
    static { int q; }
    public A() {}
    A(int a) { class Local { int z; } }
    @Override
    public String toString() { return new Object() { public int hashCode() { return 1; } }.toString(); }
    private <U> void m(int a,
        int b) {}
    public static class Inner { int i; public void f() {} }
    interface II { void g(); }
    enum E { X }
    record R(int a) {}
    @interface An { int v(); }
}
interface I { int K = 1; void f(); default void g() {} private void h() {} public void p(); class N { int n; } }
public enum Color { RED, GREEN(1) { void f() {} }; int v; Color() {} public void f() {} }
public record P(int x, int y) { P {} P(int x) { this(x, 1); } static int s; public int z() { return 0; } }
public @interface Ann { int value() default 1; int C = 2; }
protected final class Z { public int a; }
void main() { int x; }
int top = 1;
