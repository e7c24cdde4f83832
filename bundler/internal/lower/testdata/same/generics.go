// Generic aliases, local types, and inference that Go 1.18 does not have.
package main

import (
	"fmt"
	"strings"
)

type (
	Set[T comparable] = map[T]struct{}
	Pair[A, B any]    struct {
		First  A
		Second B
	}
	Twin[T any]    = Pair[T, T]
	Pointer[T any] = *Twin[T]
	Action[T any]  = func(T) T
	Source[T any]  = <-chan T
)

func (p Pair[A, B]) Get() A { return p.First }

type getter[T any] interface{ Get() T }

func get[T any](g getter[T]) T                  { return g.Get() }
func via[G getter[T], T any](g G) T             { return g.Get() }
func id[T any](x T) T                           { return x }
func apply[A, B any](f func(A) B, x A) B        { return f(x) }
func add[T int | float64](xs ...T) (sum T)      { return xs[0] + xs[1] }
func identity() func(string) string             { return id }
func first[S ~[]E, E any](s S) E                { return s[0] }
func convert[To, From int | float64](x From) To { return To(x) }
func swap[A, B any](a A, b B, n int) string {
	if n == 0 {
		return fmt.Sprint(a, b)
	}
	return swap(b, a, n-1)
}

func reverse[T any](xs ...T) (out []T) {
	const width = 2
	type (
		item = T
		node struct {
			value item
			pad   [width]int8
			next  *node
		}
	)
	type list struct{ *node }
	var l list
	for _, x := range xs {
		l.node = &node{value: x, next: l.node}
	}
	for n := l.node; n != nil; n = n.next {
		out = append(out, n.value)
	}
	fmt.Printf("%T ", l)
	return out
}

func marker[T any]() any {
	type mark int
	return mark(0)
}

func (p Pair[A, B]) flipped() any {
	type Pair struct {
		b B
		a A
	}
	return Pair{p.Second, p.First}
}

type wrapped[T any] struct {
	Pair[T, string]
	fmt.Stringer
}

func (Pair[_, _]) blank() any {
	type unit struct{}
	return unit{}
}

// In this order, the cycle is an error before Go 1.26.
type leaf struct{ owner *forest[*leaf] }

type forest[T interface{ *leaf }] struct{ root T }

func main() {
	fmt.Println(leaf{})
	fmt.Println(via(wrapped[int]{Pair: Pair[int, string]{First: 6}}), Twin[int]{}.blank() == Twin[bool]{}.blank())
	set := Set[string]{"a": {}}
	twin := Twin[int]{1, 2}
	var c chan Source[int]
	fmt.Printf("%v %T %v %T\n", set, twin, Pointer[int](&twin).Second, c)
	fmt.Println(Action[int](id[int])(3), Twin[int].Get(twin), get(twin), via(twin), apply(id, 4), add(1, 2.5))

	var f func(float64) float64 = id
	fmt.Println(f(1), identity()("s"), first([]string{"x"}), convert[int](2.0), swap(1, "b", 3))
	fmt.Println(reverse(1, 2, 3), reverse("a"), marker[int]() == marker[int](), marker[int]() == marker[bool](), twin.flipped())

	type cell[T any] struct{ value T }
	Pair, strings := cell[int]{5}, strings.NewReader("r")
	fmt.Println(Pair, get(Twin[any]{strings.Len(), nil}), apply(id, strings).Len(), Twin[cell[int]]{})
}
