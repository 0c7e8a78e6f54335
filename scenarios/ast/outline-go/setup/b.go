package a
import `raw`
import . "dot"
type (
	a int
	B struct { X int; y struct { Z int } }
	C interface { M() }
)
type (
	d = int
	e int
)
type (
	I interface { M() }
	S struct { F int }
)
type P *struct { X int }
type M map[string]interface{ Q() }
type Al = struct { X int }
type T struct { _ int; Él int; _X int; struct2 []struct{ Y int } }
var _ = 1
var s = struct{ A int }{}
func f()
func (T) M()
