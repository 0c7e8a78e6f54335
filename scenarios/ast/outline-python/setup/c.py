def f():
    import a
    from b import c
    X = 1
    class L: pass
class A:
    import d
    def m(self):
        Y = 1
        class N:
            z = 1
from a.b import (c)
from a import (
   c,
)
from a.b import c
from .a import c
from .a.b import c
from a import (c, d)
import a, b
