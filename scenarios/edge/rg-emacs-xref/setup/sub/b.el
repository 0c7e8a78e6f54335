plum
