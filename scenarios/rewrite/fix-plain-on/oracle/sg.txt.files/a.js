on(1)
