// Closures and addresses that outlive, or only seem to outlive, their blocks.
package main

import (
	"fmt"
	"iter"
	"sort"
)

type counter struct{ n int }

func (c *counter) inc() *counter { c.n++; return c }
func (c counter) get() int       { return c.n }

type outer struct {
	counter
	shared *counter
	cells  [3]int
}

var kept []*int
var keptFuncs []func() int

func keep(p *int)             { kept = append(kept, p) }
func through(p *int) *int     { q := p; return q }
func bump(p *int)             { *p++ }
func keepFunc(f func() int)   { keptFuncs = append(keptFuncs, f) }
func call(f func() int) int   { return f() }
func first(list ...int) []int { return list[:1] }
func ping(p *int, n int) {
	if n > 0 {
		pong(p, n-1)
	}
}
func pong(p *int, n int) {
	if n == 0 {
		keep(p)
	}
	ping(p, n)
}

// scribble overwrites dead stack frames.
func scribble(depth int) int {
	var junk [40]int
	for i := range junk {
		junk[i] = -depth
	}
	if depth == 0 {
		return junk[7]
	}
	return scribble(depth-1) + junk[depth]
}

func escapes(n int) {
	a, b, c, d := n, n+1, n+2, n+3
	keep(&a)
	keep(through(&b))
	bump(&c)
	ping(&d, 3)
	var o outer
	o.shared = &counter{n}
	keep(&o.inc().n)
	keep(&o.shared.n)
	var array [4]int
	view := array[1:]
	view[0] = c
	keep(&view[0])
	literal := []int{n, n * 2}
	for i := range literal {
		keep(&literal[i])
	}
	keep(&first(n*3, 0)[0])
	made := make([]int, 2)
	grown := append(made[:1], n*4)
	keep(&grown[1])
	var method counter
	inc := method.inc
	keepFunc(func() int { return inc().n })
	var longer *int
	for i := range 2 {
		inner := i + n
		if i == 0 {
			longer = &inner
		}
	}
	fmt.Println(*longer)
	helper := func() int { c++; return c }
	keepFunc(func() int { return helper() })
}

func named() (r int, peek func() int) {
	peek = func() int { return r }
	return 5, peek
}

func memo(n int, known map[int]int) (result int) {
	if cached, ok := known[n]; ok || n < 2 {
		return cached + n&1
	}
	c := counter{n}
	report := func() { c.n += result }
	defer func() { known[n] = result + c.n%3 }()
	defer report()
	defer c.inc()
	defer call(func() int { result++; return 0 })
	defer bump(&result)
	return memo(n-1, known) + memo(n-2, known)
}

// lateCapture's deferred call needs a variable that is declared after the defer.
func lateCapture() {
	var late func()
	var saved func()
	defer func() { scribble(3); saved() }()
	cells := [5]int{1, 2, 3}
	late = func() { cells[0]++; fmt.Println(cells) }
	saved = late
}

// inTemporary ranges over a slice inside an array that lives only for the range clause.
func inTemporary(m map[int][2][]int, side int) (sum int) {
	for _, x := range m[1][side] {
		sum += x
	}
	return sum
}

func countdown(n int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		defer fmt.Println("iterator done")
		for ; n > 0 && yield(n, fmt.Sprint("#", n)); n-- {
		}
	}
}

func search() (found int) {
	defer func() { found *= 2 }()
rows:
	for i := range countdown(4) {
		for j, name := range countdown(3) {
			defer fmt.Println("deferred", i, name)
			switch {
			case i == 4:
				continue rows
			case i == 3 && j == 2:
				break
			case i == 2:
				goto out
			}
		}
	}
out:
	for i := range countdown(2) {
		return i + 10
	}
	return -1
}

func main() {
	lateCapture()
	fmt.Println(inTemporary(map[int][2][]int{1: {{1, 2}, {3, 4}}}, 1))
	escapes(10)
	escapes(20)
	scribble(30)
	for _, p := range kept {
		fmt.Print(*p, " ")
	}
	for i := 0; i < 6; i++ {
		keepFunc(func() int { i += 10; return i })
		if i%2 == 0 {
			continue
		}
		i++
	}
	for i, peek := 0, func() int { return 0 }; i < 2; i, peek = i+1, func() int { return i } {
		keepFunc(peek)
	}
	x := 1
	for range 2 {
		x *= 3
		keepFunc(func() int { return x })
	}
	for _, f := range keptFuncs {
		fmt.Print(f(), f(), " ")
	}
	r, peek := named()
	fmt.Println(r, peek(), search(), memo(9, map[int]int{}))

	depth, order := 0, []int{3, 1, 2}
	less := func(i, j int) bool { return order[i] < order[j] }
	var walk func(int) int
	walk = func(n int) int {
		depth = max(depth, n)
		var inner func(int) int
		inner = func(k int) int {
			if k == 0 {
				return call(func() int { return depth + len(order) })
			}
			return inner(k-1) + walk(n-1)
		}
		if n == 0 || less(0, 1) {
			return 1
		}
		return inner(2)
	}
	var even, odd func(int) bool
	even = func(n int) bool { return n == 0 || odd(n-1) }
	odd = func(n int) bool { return n != 0 && even(n-1) }
	fmt.Println(walk(3), depth, even(9), order[func() int { return 1 }()])
	sort.Slice(order, less)
	c := counter{1}
	get := c.get
	c.inc()
	fmt.Println(order, get(), counter.get(c), (*counter).get(&c), (*outer).inc(&outer{}).n)
}
