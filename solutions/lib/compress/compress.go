// Package compress numbers the distinct values of a slice in increasing order,
// so that large or sparse coordinates can index an array.
package compress

import (
	"cmp"
	"slices"
)

// Coordinates are distinct values in increasing order: c[i] is the value with number i.
type Coordinates[T cmp.Ordered] []T

// New returns the distinct values, leaving the argument as it is. It requires
// that none is NaN, and takes O(n log n).
func New[T cmp.Ordered](values []T) Coordinates[T] {
	sorted := slices.Clone(values)
	slices.Sort(sorted)
	return slices.Compact(sorted)
}

// Index returns how many coordinates are less than x, which is the number of x
// if x is one of them. The values in [a, b) have the numbers [Index(a), Index(b)).
// It takes O(log n).
func (c Coordinates[T]) Index(x T) int {
	i, _ := slices.BinarySearch([]T(c), x)
	return i
}

// Indices returns the Index of each of k values, in O(k log n).
func (c Coordinates[T]) Indices(values []T) []int {
	indices := make([]int, len(values))
	for i, x := range values {
		indices[i] = c.Index(x)
	}
	return indices
}
