let a = 1;
foo(1, x); foo(2);
if (a) {
	foo(
    é3,
    4
  );
}
b;
c;
d;
e;
f;
g;
h;
foo();
