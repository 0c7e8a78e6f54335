IO.puts("a")
log(1)
