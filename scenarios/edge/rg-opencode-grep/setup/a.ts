x || plum
