main = print (f 1)
