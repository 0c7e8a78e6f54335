exec(s)
