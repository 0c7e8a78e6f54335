package p
func f() { defer g(1) }
