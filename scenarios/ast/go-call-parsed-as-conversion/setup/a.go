package m
func f() {
	fmt.Println(1)
}
