x = hit(1)
