package main

import "fmt"
import (
	"os"
	al "a/b"
	_ "c"
)

const Max = 1
const (
	A = iota
	b
	C, D = 1, 2
)
var v int
var (
	X, Y = 1, 2
	z = func() { var in int }
)
type S struct {
	Name string
	a, B int
	Embedded
	*p.Ptr
	N struct { In int }
}
type I interface {
	M(a int) error
	m()
	Other
}
type Al = int
type id int
type F func()
type (
	G[T any] struct { x T }
	h interface{}
)
func main() { type L struct{}; const c = 1 }
func Pub[T any](a T,
	b T) {}
func (s *S) Method() {}
func (s S) priv() {}
func Élan() {}
