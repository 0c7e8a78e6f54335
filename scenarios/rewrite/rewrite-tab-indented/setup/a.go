package m

func f() {
	if c {
		defer stop()
	}
}
