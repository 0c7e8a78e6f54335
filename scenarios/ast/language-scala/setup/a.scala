object A { println(1) }
