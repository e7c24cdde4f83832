package suffix

import (
	"slices"

	"github.com/oigo-cp/oigo/solutions/lib/numeric"
)

// sortSuffixes is induced sorting (SA-IS, by Nong, Zhang and Chan). A suffix
// rises if it is less than the next one and falls otherwise; a valley rises
// after one that falls. The order of the valleys induces that of all the rest.
// On entry order holds len(s) zeros.
func sortSuffixes[T numeric.Integer](s []T, limit int, order []int32) {
	bounds := make([]int32, limit+1) // suffixes that start with c go in order[bounds[c]:bounds[c+1]]
	for _, c := range s {
		bounds[1:][c]++
	}
	for c := range limit {
		bounds[c+1] += bounds[c]
	}
	if len(s) < 2 {
		return
	}
	valleys := findValleys(s)
	sorted := valleys
	if len(valleys) > 1 {
		induce(s, bounds, valleys, order, true)
		sorted = sortValleys(s, valleys, order)
		clear(order)
	}
	induce(s, bounds, sorted, order, false)
}

func findValleys[T numeric.Integer](s []T) []int32 {
	valleys := make([]int32, len(s)/2+1)
	first, rises := len(valleys), false
	for i := len(s) - 1; i > 0; i-- {
		before := s[i-1] < s[i] || s[i-1] == s[i] && rises
		if rises && !before {
			first--
			valleys[first] = int32(i)
		}
		rises = before
	}
	return valleys[first:]
}

// induce fills order, which holds zeros, from the valleys. With onlyValleys it
// leaves just those, sorted by their text up to the next valley, among zeros.
//
// While it runs, a complemented entry is one whose preceding suffix rises.
func induce[T numeric.Integer](s []T, bounds, valleys, order []int32, onlyValleys bool) {
	next := append([]int32(nil), bounds[1:]...)
	for i := len(valleys) - 1; i >= 0; i-- {
		c := s[valleys[i]]
		next[c]--
		order[next[c]] = valleys[i]
	}

	copy(next, bounds)
	for i := -1; i < len(order); i++ {
		at := int32(len(s)) // the empty suffix comes first
		if i >= 0 {
			if at = order[i]; at <= 0 {
				continue
			}
			if onlyValleys {
				order[i] = 0
			}
		}
		at--
		c := s[at]
		if at > 0 && s[at-1] < c {
			at = ^at
		}
		order[next[c]] = at
		next[c]++
	}

	copy(next, bounds[1:])
	for i := len(order) - 1; i >= 0; i-- {
		at := ^order[i]
		if at < 0 {
			continue
		}
		if order[i] = at; onlyValleys {
			order[i] = 0
		}
		at--
		c := s[at]
		if at > 0 && s[at-1] <= c {
			at = ^at
		}
		next[c]--
		order[next[c]] = at
	}
}

// sortValleys returns the valleys in the order of their suffixes, given what
// induce left in order. It uses order as scratch space.
func sortValleys[T numeric.Integer](s []T, valleys, order []int32) []int32 {
	sorted := make([]int32, 0, len(valleys))
	for _, at := range order {
		if at > 0 {
			sorted = append(sorted, at)
		}
	}
	// Valleys are never adjacent, so at/2 indexes them. Each entry first holds
	// the length of the valley's text, then that text's rank. The last text
	// keeps the length 0, as it equals no other.
	byHalf := order
	byHalf[valleys[len(valleys)-1]/2] = 0
	for i, next := range valleys[1:] {
		byHalf[valleys[i]/2] = next - valleys[i] + 1
	}
	var ranks int32
	var previous []T
	for _, at := range sorted {
		text := s[at : at+byHalf[at/2]]
		if ranks == 0 || !slices.Equal(text, previous) {
			ranks++
		}
		byHalf[at/2], previous = ranks-1, text
	}
	if int(ranks) == len(valleys) {
		return sorted
	}

	reduced := order[len(order)-len(valleys):]
	for i, at := range valleys {
		sorted[i] = byHalf[at/2]
	}
	copy(reduced, sorted)
	clear(sorted)
	sortSuffixes(reduced, int(ranks), sorted)
	for i, j := range sorted {
		sorted[i] = valleys[j]
	}
	return sorted
}
