f(<<A,
x
A
2)
