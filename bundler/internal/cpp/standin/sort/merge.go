package sort

// stableByMerging gives the result of a stable sort with far fewer moves than Go's own, for a quarter
// more memory. As there, less is always asked whether a later element is before an earlier one.
func stableByMerging[E any](x []E, less func(a, b E) bool) {
	buffer := make([]E, len(x)/4+1)
	for sorted := len(x); sorted > 0; {
		start := max(sorted-len(buffer), 0)
		block := buffer[:sorted-start]
		sortRun(x[start:sorted], block, true, less)
		merge(x[start:], block, x[sorted:], less)
		sorted = start
	}
}

func stableFuncByMerging[E any](x []E, cmp func(a, b E) int) {
	stableByMerging(x, func(a, b E) bool { return cmp(a, b) < 0 })
}

// sortRun leaves the sorted elements of run there, or else in spare, which is as long.
//
//oigo:unchecked
func sortRun[E any](run, spare []E, intoSpare bool, less func(a, b E) bool) {
	const short = 12
	sorted, halves := run, spare
	if intoSpare {
		sorted, halves = spare, run
	}
	if len(run) <= short {
		for i, element := range run {
			for ; i > 0 && less(element, sorted[i-1]); i-- {
				sorted[i] = sorted[i-1]
			}
			sorted[i] = element
		}
		return
	}
	half := len(run) / 2
	sortRun(run[:half], spare[:half], !intoSpare, less)
	sortRun(run[half:], spare[half:], !intoSpare, less)
	merge(sorted, halves[:half], halves[half:], less)
}

// merge fills to, of which right may be the end. left is not empty.
//
//oigo:unchecked
func merge[E any](to, left, right []E, less func(a, b E) bool) {
	i, j := 0, 0
	for n := 0; j < len(right); n++ {
		if less(right[j], left[i]) {
			to[n] = right[j]
			j++
		} else if to[n], i = left[i], i+1; i == len(left) {
			copy(to[n+1:], right[j:])
			return
		}
	}
	copy(to[i+j:], left[i:])
}
