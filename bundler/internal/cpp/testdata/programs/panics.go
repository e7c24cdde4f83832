// Run-time errors, their texts, and who may recover them. It ends in a panic.
package main

import (
	"errors"
	"fmt"
	"runtime"
)

type shape interface{ area() int }
type square struct{ side int }

func (s square) area() int { return s.side * s.side }

type rescuer struct{}

func (rescuer) rescue() { fmt.Println("method recovered", recover()) }

// wide is large enough to be passed and copied by reference.
type wide struct{ cells [12]int }

func (w wide) first() int { return w.cells[0] }

func try(name string, f func()) {
	defer func() {
		cause := recover()
		_, isRuntime := cause.(runtime.Error)
		fmt.Println(name, isRuntime, cause)
	}()
	f()
}

func tooDeep() { fmt.Println("too deep", recover()) }

func result() (n int, err error) {
	defer func() { n, err = n+1, fmt.Errorf("got %w", recover().(error)) }()
	for i := range 3 {
		defer func(k int) { n = n*10 + k }(i)
	}
	n = 7
	panic(errors.New("failure"))
}

func main() {
	var (
		list    = []int{1, 2, 3}
		nilMap  map[string]int
		nilPtr  *[1 << 20]square
		nilFunc func()
		nilAny  shape
		boxed   any = "text"
		zero    int
	)
	try("index", func() { _ = list[zero+3] })
	try("negative", func() { list[zero-1]++ })
	try("slice", func() { _ = list[:zero+4] })
	try("crossed", func() { _ = list[zero+2 : zero+1] })
	try("string", func() { _ = "abc"[:zero+4] })
	try("map", func() { nilMap["a"]++ })
	try("pointer", func() { _ = nilPtr[1<<19].side })
	try("address", func() { _ = &nilPtr[5] })
	try("func", func() { nilFunc() })
	try("method", func() { nilAny.area() })
	try("method value", func() { _ = nilAny.area })
	try("divide", func() { _ = 1 / zero })
	try("shift", func() { _ = 1 << (zero - 1) })
	try("make", func() { _ = make([]int, zero-1) })
	try("array", func() { _ = [4]int(list) })
	try("assert", func() { _ = boxed.(int) })
	try("assert interface", func() { _ = boxed.(shape) })
	try("compare", func() { _ = any(list) == any(list) })
	try("hash", func() { map[any]int{}[list] = 1 })
	try("partial", func() { list[0], list[zero+3] = 9, 9 })
	counts := map[int]int{}
	try("no key left", func() { counts[1] /= zero })
	try("no key left", func() { counts[1] = list[zero+3] })
	fmt.Println(list, counts)
	try("indirect", func() {
		defer func() { tooDeep() }()
		panic(square{2})
	})
	try("replaced", func() {
		defer func() { panic("second") }()
		panic("first")
	})
	try("nested", func() {
		defer try("inner", func() { panic("second") })
		panic("first")
	})
	try("through an interface", func() {
		var r interface{ rescue() } = &rescuer{}
		defer r.rescue()
		panic(3)
	})
	wides, nowhere := make([]wide, 1), []*wide{nil}
	try("large argument", func() { fmt.Println(wides[1+zero].first()) })
	try("large receiver", func() { fmt.Println(nowhere[0].first()) })
	try("large copy", func() { w := wides[1+zero]; fmt.Println(w.cells[0] + w.cells[1]) })
	try("large copy through nil", func() { w := *nowhere[0]; fmt.Println(w.cells[0] + w.cells[1]) })
	try("stubborn iterator", func() {
		for range func(yield func() bool) { yield(); yield() } {
			break
		}
	})
	fmt.Println(result())
	defer fmt.Println("deferred calls still run")
	fmt.Println(list[len(list)+zero])
}
