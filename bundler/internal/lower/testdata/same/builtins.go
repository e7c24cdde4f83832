// min, max, clear, new of a value, and the newer conversions.
package main

import (
	"cmp"
	"fmt"
	"math"
	"time"
	"unsafe"
)

type (
	ints   []int
	triple [3]int
	weight float32
)

const (
	big   = max(1<<70, 3) >> 68
	half  = max(3, 2.5) / 2
	which = min(100, 'z')
	typed = min(int8(7), 3)
)

var table [max(2, min(5, 4))]int

func lowest[T cmp.Ordered](a, b, c T) T   { return min(a, b, c) }
func highest[T cmp.Ordered](a, b T) T     { return max(a, b) }
func wipe[M ~map[K]int, K ~string](m M)   { clear(m) }
func front[A ~[2]int, S ~[]int](s S) A    { return A(s) }
func delete(m map[string]int, key string) { m[key] = -1 }

func main() {
	fmt.Printf("%v %v %T %T %d\n", big, half, which, typed, len(table))
	x, nan, zero := 1, math.NaN(), 0.0
	bump := func() int { x += 10; return 50 }
	fmt.Println(min(x, 99, bump()), max(x), min("b", "a", "c"), max(time.Second, 5), max(byte(x), 'a'))
	fmt.Println(min(nan, 1), min(1, nan), max(nan, 1), max(1, nan), min(zero, -zero), min(-zero, zero), max(zero, -zero), max(-zero, zero))
	fmt.Println(lowest(zero, -zero, 1), lowest(weight(1), weight(nan), 0), highest(weight(-zero), 0), highest("", "abc"[:x-x]), lowest(3, 1, 2))

	fmt.Println(max(math.Modf(2.5)), min(math.Sincos(0)))

	s := ints{1, 2, 3, 4}
	clear(s[3:])
	m := map[string]int{"a": 1}
	wipe(m)
	delete(m, "z")
	mixed := map[any]int{1: 1, "x": 2}
	func() { defer clear(mixed) }()
	fmt.Println(s, m, mixed)

	t := triple(s)
	t[0] = 9
	fmt.Println(t, s, [2]int(s)[1], [0]int(ints(nil)), front[[2]int](s))
	func() {
		defer func() { fmt.Println(recover() != nil) }()
		_ = [9]int(s)
	}()

	p, q, r := new(x+1), new(2.5), new(x > 0)
	*p++
	fmt.Printf("%v %T %v %v %v\n", *p, q, *r, *new(s), x)

	order()
	bytes := []byte("hello")
	fmt.Println(unsafe.String(unsafe.SliceData(bytes), 4), *unsafe.StringData("abc"))
}

// order shows when operands are read, next to calls that change them.
func order() {
	x, s := 1, []int{1, 2}
	bump := func() int { x++; s[0]++; return x }
	fmt.Println(x+min(x, 100)+bump()*10, max(s[0], bump()-100), min(x, s[0]), bump())
	a, b, c := [2]int(s), new(x), bump()
	fmt.Println(a, *b, c, [1]int(s), bump())
	fmt.Println([2]int(s), bump())
	s[0] = max(s[0], bump()-100)
	x = max(x, bump()-100) + x
	fmt.Println(x, s)
}
