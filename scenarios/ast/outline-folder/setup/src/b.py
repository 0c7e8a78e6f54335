def f(): pass
def f(): pass
class A:
  def m(s): pass
