let a = 1;
bar(1, x); bar(2);
if (a) {
	bar(é3,
4);
}
b;
c;
d;
e;
f;
g;
h;
bar();
