// Package suffix sorts the suffixes of a sequence of n values, for n < 2^31.
package suffix

import (
	"cmp"

	"github.com/oigo-cp/oigo/solutions/lib/compress"
	"github.com/oigo-cp/oigo/solutions/lib/numeric"
)

// OfString returns the suffix array of s: where each suffix starts, in
// increasing order of the suffixes. It takes O(n).
func OfString(s string) []int { return Array([]byte(s), 256) }

// Array returns the suffix array of s. It requires values in [0, limit), and
// takes O(n + limit).
func Array[T numeric.Integer](s []T, limit int) []int {
	order := make([]int32, len(s))
	sortSuffixes(s, limit, order)
	starts := make([]int, len(s))
	for i, start := range order {
		starts[i] = int(start)
	}
	return starts
}

// OfOrdered returns the suffix array of any values but NaN, in O(n log n).
func OfOrdered[T cmp.Ordered](s []T) []int {
	alphabet := compress.New(s)
	return Array(alphabet.Indices(s), len(alphabet))
}

// LCP returns, for each i < n-1, the length of the longest common prefix of the
// suffixes at array[i] and array[i+1]. It requires the suffix array of s, and
// takes O(n).
func LCP[T comparable](s []T, array []int) []int {
	if len(s) < 2 {
		return nil
	}
	// In text order a length falls by one at most. Each entry first names the
	// next suffix in the array, then holds the length shared with it.
	shared := make([]int32, len(s))
	shared[array[len(s)-1]] = int32(len(s))
	for i, next := range array[1:] {
		shared[array[i]] = int32(next)
	}
	k := 0
	for i, next := range shared {
		for j := int(next); i+k < len(s) && j+k < len(s) && s[i+k] == s[j+k]; {
			k++
		}
		shared[i], k = int32(k), max(k-1, 0)
	}
	lcp := make([]int, len(s)-1)
	for i := range lcp {
		lcp[i] = int(shared[array[i]])
	}
	return lcp
}
