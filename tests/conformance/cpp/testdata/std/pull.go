// iter.Pull: taking turns, stopping early, and panics that cross to the caller.
package main

import (
	"fmt"
	"iter"
	"maps"
	"runtime"
	"slices"
)

type tree struct {
	left, right *tree
	key         int
}

func (t *tree) walk(yield func(int) bool) bool {
	return t == nil || t.left.walk(yield) && yield(t.key) && t.right.walk(yield)
}

func (t *tree) all(yield func(int) bool) { t.walk(yield) }

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func main() {
	var leaning, straight *tree
	const size = 20000
	for i := range size {
		leaning, straight = &tree{left: leaning, key: i}, &tree{right: straight, key: size - 1 - i}
	}
	a, stopA := iter.Pull(leaning.all)
	b, stopB := iter.Pull(straight.all)
	same := 0
	for x, ok := a(); ok; x, ok = a() {
		if y, _ := b(); x == y {
			same++
		}
	}
	stopA()
	stopB()
	fmt.Println(same)
	fmt.Println(b())

	next, stop := iter.Pull(func(yield func(string) bool) {
		defer fmt.Println("cleaned up")
		for yield("again") {
		}
		fmt.Println(yield("late"))
	})
	fmt.Println(next())
	stop()
	stop()
	_, stop = iter.Pull(func(func(int) bool) { fmt.Println("never started") })
	stop()

	pairs, _ := iter.Pull2(maps.All(map[string]int{"one": 1}))
	fmt.Println(pairs())
	fmt.Println(pairs())

	failing, _ := iter.Pull(func(yield func(int) bool) {
		yield(1)
		panic("in the sequence")
	})
	try(func() {
		for {
			fmt.Println(failing())
		}
	})
	fmt.Println(failing())
	var itself func() (int, bool)
	itself, _ = iter.Pull(func(func(int) bool) { itself() })
	try(func() { itself() })

	done := make(chan bool)
	go func() {
		defer close(done)
		leaving, _ := iter.Pull(func(func(int) bool) { runtime.Goexit() })
		leaving()
		fmt.Println("never")
	}()
	<-done

	total := 0
	for i := range 1000 {
		abandoned, _ := iter.Pull(slices.Values([]int{i, i + 1, i + 2}))
		abandoned()
		x, _ := abandoned()
		total += x
	}
	fmt.Println(total)
}
