// Package fenwick keeps the prefix sums of an array whose elements change.
package fenwick

import (
	"math/bits"

	"github.com/oigo-cp/oigo/solutions/lib/numeric"
)

// A Tree is an array of numbers. Integer sums wrap around as T does, so a
// result that fits T is right even if a partial sum does not fit.
type Tree[T numeric.Number] struct {
	sums []T // sums[i] covers the elements i&(i+1) to i
}

// New returns a tree of n zeros. It requires n ≥ 0 and takes O(n).
func New[T numeric.Number](n int) *Tree[T] { return &Tree[T]{make([]T, n)} }

// From returns a tree holding a copy of values, in O(n).
func From[T numeric.Number](values []T) *Tree[T] {
	sums := append([]T(nil), values...)
	for i := range sums {
		if parent := i | (i + 1); parent < len(sums) {
			sums[parent] += sums[i]
		}
	}
	return &Tree[T]{sums}
}

// Len returns n, the number of elements, in O(1).
func (t *Tree[T]) Len() int { return len(t.sums) }

// Add adds x to element i. It requires 0 ≤ i < n and takes O(log n).
func (t *Tree[T]) Add(i int, x T) {
	sums := t.sums
	sums[i] += x
	for j := uint(i | (i + 1)); j < uint(len(sums)); j |= j + 1 {
		sums[j] += x
	}
}

// Prefix returns the sum of [0, r). It requires 0 ≤ r ≤ n and takes O(log n).
func (t *Tree[T]) Prefix(r int) T {
	sums := t.sums
	var sum T
	for ; r != 0; r &= r - 1 {
		sum += sums[r-1]
	}
	return sum
}

// Sum returns the sum of [l, r). It requires 0 ≤ l ≤ r ≤ n and takes O(log n).
func (t *Tree[T]) Sum(l, r int) T {
	if l > r {
		panic("fenwick: range ends before it starts")
	}
	return t.Prefix(r) - t.Prefix(l)
}

// Search returns the largest r with Prefix(r) ≤ limit. In a tree of counts,
// that is the value of the item with rank limit. It requires that neither
// limit nor any element is negative, and takes O(log n).
func (t *Tree[T]) Search(limit T) int {
	r := 0
	for step := 1 << bits.Len(uint(len(t.sums))) >> 1; step > 0; step >>= 1 {
		if r+step <= len(t.sums) && t.sums[r+step-1] <= limit {
			r += step
			limit -= t.sums[r-1]
		}
	}
	return r
}
