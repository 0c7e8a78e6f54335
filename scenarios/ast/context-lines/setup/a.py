a
b
hit()
c
d
e
f
hit()
