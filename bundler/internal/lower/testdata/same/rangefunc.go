// Ranges over functions, with every way out of the body.
package main

import (
	"fmt"
	"iter"
	"runtime"
)

func count(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		defer fmt.Print("[end ", n, "]")
		for i := range n {
			if !yield(i) {
				return
			}
		}
	}
}

func pairs(yield func(string, error) bool) { _ = yield("a", nil) && yield("b", fmt.Errorf("e")) }
func thrice(yield func() bool)             { _ = yield() && yield() && yield() }
func stubborn(yield func(int) bool)        { yield(1); yield(2) }
func swallows(yield func(int) bool)        { defer func() { recover() }(); yield(1) }
func failsAfter(yield func(int) bool)      { yield(7); panic("late") }

func two() (int, string) { return 2, "two" }

func find(target int) (int, string) {
	for a := range count(4) {
		for b := range count(3) {
			if a*b == target {
				return a, fmt.Sprint(b)
			}
			if target == 5 {
				return two()
			}
		}
	}
	return -1, ""
}

func named() (x, _ int) {
	for x := range count(3) {
		if x == 1 {
			return x + 10, 4
		}
	}
	return
}

func survives() int {
	defer func() { fmt.Print(recover()) }()
	for x := range failsAfter {
		return x
	}
	return 0
}

func jumps() {
	tries := 0
top:
	for a := range count(4) {
	middle:
		for b := 0; b < 3; b++ {
			for c := range count(2) {
				switch {
				case a == 0 && b == 1:
					continue top
				case a == 1:
					break middle
				case a == 2 && tries == 0:
					tries++
					goto top
				case a == 2:
					break
				case a == 3 && c == 1:
					goto done
				case c == 0:
					fallthrough
				default:
					goto next
				}
				fmt.Print("x")
			next:
				fmt.Print(a, b, c, ";")
			}
		}
		if a == 9 {
			break top
		}
	}
done:
	for range thrice {
		goto last
	last:
	}
	fmt.Println()
}

type rescuer struct{ name string }

func (r rescuer) rescue(n int64, rest ...bool) { fmt.Println(r.name, n, rest, recover()) }

func say[T any](a T, b string) { fmt.Print(a, b) }

func defers(fail bool) (result int) {
	defer fmt.Println("first")
	r := rescuer{"r"}
	m := map[int]int{0: 0}
	for a := range count(2) {
		defer fmt.Print("a", a)
		defer say(two())
		defer clear(m)
		for b := range count(2) {
			r.name += "+"
			defer r.rescue(1<<(b+40), a < b)
			defer func() { result += a + b }()
			if fail && b == 1 {
				panic("boom")
			}
		}
	}
	defer fmt.Print("last", len(m))
	return 100
}

func attempt(f func()) {
	defer func() {
		_, isRuntime := recover().(runtime.Error)
		fmt.Println(isRuntime)
	}()
	f()
}

func sum[S ~func(func(E) bool), E ~int](s S) (total E) {
	for e := range s {
		total += e
	}
	return
}

func main() {
	fmt.Println(find(2))
	fmt.Println(find(5))
	fmt.Println(find(99))
	fmt.Println(named())
	fmt.Println(survives())
	jumps()
	fmt.Println(defers(false), defers(true), sum(count(5)))

	var key string
	var value any
	for key, value = range pairs {
	}
	p := &[]iter.Seq2[string, error]{pairs}[0]
	var fs []func() byte
	for string, error := range *p {
		fs = append(fs, func() byte { return string[0] })
		_ = error
	}
	for k := range pairs {
		k := k + "!"
		for range thrice {
			fmt.Print(k)
		}
	}
	fmt.Println(key, value, fs[0](), fs[1]())

	attempt(func() {
		for range stubborn {
			break
		}
	})
	attempt(func() {
		for range swallows {
			panic(1)
		}
	})
	attempt(func() { panic(nil) })

	next, stop := iter.Pull(count(3))
	fmt.Println(next())
	fmt.Println(next())
	stop()
	fmt.Println(next())
}
