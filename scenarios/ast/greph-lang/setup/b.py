find(3)
