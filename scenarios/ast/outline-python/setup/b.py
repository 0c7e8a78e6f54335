A1 = 1
_A = 1
A_b = 1
__A__ = 1
É = 1
_ = 1
(a) = 1
[a, b] = 1
a[0] = 1
a, b = c = 1, 2
o.x = y = 1
import a as b
from .. import a
from .a.b import (c)
for i in x:
    infor = 1
with a as b:
    inwith = 1
class A:
    a, b = 1, 2
    o.x = 1
    import z
    for i in x:
        f = 1
    p = q = 1
f(lambda: (yield))
