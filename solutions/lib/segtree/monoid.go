package segtree

import "github.com/oigo-cp/oigo/solutions/lib/numeric"

// A Monoid combines values of type S.
type Monoid[S any] interface {
	// Combine joins a left and a right value. It must be associative.
	Combine(left, right S) S
	// Identity is the value of an empty range: combining with it changes nothing.
	Identity() S
}

// Sum is the monoid of addition.
type Sum[T numeric.Number] struct{}

// Combine returns left + right, in O(1).
func (Sum[T]) Combine(left, right T) T { return left + right }

// Identity returns 0, in O(1).
func (Sum[T]) Identity() T { return 0 }

// Min is the monoid of the minimum.
type Min[T numeric.Number] struct{}

// Combine returns the smaller value, in O(1).
func (Min[T]) Combine(left, right T) T { return min(left, right) }

// Identity returns the largest value of T, in O(bits of T).
func (Min[T]) Identity() T { return numeric.Max[T]() }

// Max is the monoid of the maximum.
type Max[T numeric.Number] struct{}

// Combine returns the larger value, in O(1).
func (Max[T]) Combine(left, right T) T { return max(left, right) }

// Identity returns the smallest value of T, in O(bits of T).
func (Max[T]) Identity() T { return numeric.Min[T]() }

// A FuncMonoid is a [Monoid] made by [Func].
type FuncMonoid[S any] struct {
	identity S
	combine  func(left, right S) S
}

// Func makes a monoid of an associative function and its identity, in O(1).
func Func[S any](identity S, combine func(left, right S) S) FuncMonoid[S] {
	return FuncMonoid[S]{identity, combine}
}

// Combine calls the function given to [Func].
func (m FuncMonoid[S]) Combine(left, right S) S { return m.combine(left, right) }

// Identity returns the value given to [Func], in O(1).
func (m FuncMonoid[S]) Identity() S { return m.identity }
