require a
def b(c) end
