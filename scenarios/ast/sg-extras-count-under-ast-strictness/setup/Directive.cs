class Directive { void M() {
f(1,
#region second
2);
} }
