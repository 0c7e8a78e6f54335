package m

func f() {
	if c {
		defer func() {
	stop()
}()
	}
}
