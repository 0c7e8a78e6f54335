hay = 1
