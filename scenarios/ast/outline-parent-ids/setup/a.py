import a
from b import c
D = e
f = g
async def h(i): pass
def j(k): pass
async def l(m) -> n: pass
@o
async def p(): pass
async def q[T](r): pass
