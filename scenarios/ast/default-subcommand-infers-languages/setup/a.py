go(1)
