from __future__ import annotations
import os
import os.path as p, sys
from a.b import c, d as e
from . import x
from m import *
__all__ = ["f"]
MAX = 1
_priv = 2
lower: int = 3
decl: int
a, b = 1, 2
x = y = 3
o.attr = 1
n += 1
lam = lambda: 1
type Al = int
def f(a,
      b):
    import inner
    loc = 1
    def g(): pass
async def af(): pass
def _p(): pass
@dec
def decorated(): pass
class C(B):
    """doc"""
    attr = 1
    _p: int = 2
    UP = 3
    def __init__(self): self.x = 1
    def m(self):
        def nested(): pass
    def _q(self): pass
    def __r(self): pass
    def __eq__(self): pass
    @property
    def prop(self): pass
    async def am(self): pass
    class Inner:
        def im(self): pass
    if x:
        def cond(self): pass
@dataclass
class _D:
    x: int
class E(Enum):
    A = 1
if x:
    import cond
    def cf(): pass
    CV = 1
    class CC: pass
try:
    from t import u
except E:
    u = None
