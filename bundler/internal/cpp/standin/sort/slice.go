// Package sort patches the real one so that nothing uses reflection, and every sort goes
// through the algorithms that take two functions. Those become C++ templates, so a program
// has one copy of each, and g++ inlines the comparisons. The optimiser calls the generic
// functions here in place of Slice and SliceStable where it knows the slice's type.
package sort

import (
	"math/bits"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

func byIndex(n int, less func(i, j int) bool, swap func(i, j int)) {
	pdqsort_func(lessSwap{less, swap}, 0, n, bits.Len(uint(n)))
}

// Sort sorts data.
func Sort(data Interface) {
	byIndex(data.Len(), func(i, j int) bool { return data.Less(i, j) }, func(i, j int) { data.Swap(i, j) })
}

func sortWith[S ~[]E, E any](x S, less func(S, int, int) bool, swap func(S, int, int)) {
	byIndex(len(x), func(i, j int) bool { return less(x, i, j) }, func(i, j int) { swap(x, i, j) })
}

// Stable sorts data, keeping equal elements in their order.
func Stable(data Interface) {
	stable_func(lessSwap{func(i, j int) bool { return data.Less(i, j) }, func(i, j int) { data.Swap(i, j) }}, data.Len())
}

// Slice sorts the slice x by less.
func Slice(x any, less func(i, j int) bool) {
	byIndex(rt.SliceLen(x), less, func(i, j int) { rt.Swap(x, i, j) })
}

//oigo:unchecked
func sortSlice[E any](x []E, less func(i, j int) bool) {
	byIndex(len(x), less, func(i, j int) { x[i], x[j] = x[j], x[i] })
}

// SliceStable sorts the slice x by less, keeping equal elements in their order.
func SliceStable(x any, less func(i, j int) bool) {
	stable_func(lessSwap{less, func(i, j int) { rt.Swap(x, i, j) }}, rt.SliceLen(x))
}

//oigo:unchecked
func stableInPlace[E any](x []E, less func(i, j int) bool) {
	stable_func(lessSwap{less, func(i, j int) { x[i], x[j] = x[j], x[i] }}, len(x))
}

// SliceIsSorted reports whether the slice x is sorted by less.
func SliceIsSorted(x any, less func(i, j int) bool) bool {
	for i := rt.SliceLen(x) - 1; i > 0; i-- {
		if less(i, i-1) {
			return false
		}
	}
	return true
}
