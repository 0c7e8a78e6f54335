go(2)
