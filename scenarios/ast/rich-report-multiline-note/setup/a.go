package m

func f() {
	if err != nil {
	}
}
