d = dict(a=1,b=g(2))
