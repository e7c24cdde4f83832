// Package slices patches Sort with a shorter and quicker algorithm for the types
// whose equal values cannot be told apart, so that any sort gives Go's result.
package slices

import (
	"cmp"
	"math/bits"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// Sort sorts x in ascending order, NaNs first.
func Sort[S ~[]E, E cmp.Ordered](x S) {
	if rt.IsFloat[E]() { // 0 equals -0
		pdqsortOrdered(x, 0, len(x), bits.Len(uint(len(x))))
	} else if !fixFewDescents(x) {
		quicksort(x, uint64(len(x)))
	}
}

// fixFewDescents sorts in linear time, as Go does, a slice with a few elements
// out of place. For any other it soon gives up and returns false.
func fixFewDescents[E cmp.Ordered](x []E) bool {
	const few = 5
	fixed := 0
	for i := 1; i < len(x); i++ {
		for x[i] < x[i-1] {
			if fixed++; fixed > few {
				return false
			}
			for j := i; j > 0 && x[j] < x[j-1]; j-- {
				x[j], x[j-1] = x[j-1], x[j]
			}
			for j := i + 1; j < len(x) && x[j] < x[j-1]; j++ {
				x[j], x[j-1] = x[j-1], x[j]
			}
		}
	}
	return true
}

// quicksort takes its pivots at places drawn from seed, so that no pattern in
// the data slows it and its instruction count is the same on every run.
//
//oigo:unchecked
func quicksort[E cmp.Ordered](x []E, seed uint64) {
	const short = 16
	for len(x) > short {
		seed = seed*6364136223846793005 + 1442695040888963407
		third := len(x) / 3
		at := int(seed >> 32 * uint64(third) >> 32)
		a, b, c := x[at], x[at+third], x[at+2*third]
		pivot := max(min(a, b), min(max(a, b), c))
		// The pivot is among the elements, so neither scan can leave the slice.
		i, j := 0, len(x)-1
		for {
			for x[i] < pivot {
				i++
			}
			for pivot < x[j] {
				j--
			}
			if i >= j {
				break
			}
			x[i], x[j] = x[j], x[i]
			i++
			j--
		}
		quicksort(x[:i], seed)
		x = x[j+1:]
	}
	for i, element := range x {
		for ; i > 0 && element < x[i-1]; i-- {
			x[i] = x[i-1]
		}
		x[i] = element
	}
}

// SortFunc sorts x by cmp. Package sort has the same algorithm, of which a program needs one copy.
//
//oigo:unchecked
func SortFunc[S ~[]E, E any](x S, cmp func(a, b E) int) {
	byIndex(len(x), func(i, j int) bool { return cmp(x[i], x[j]) < 0 }, func(i, j int) { x[i], x[j] = x[j], x[i] })
}

//oigo:link sort.byIndex
func byIndex(n int, less func(i, j int) bool, swap func(i, j int)) { hostSort(n, less, swap) }
