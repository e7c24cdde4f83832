package slices

import (
	"cmp"
	"slices"
	"sort"
)

//oigo:original
func pdqsortOrdered[E cmp.Ordered](x []E, _, _, _ int) { slices.Sort(x) }

type indexed struct {
	n    int
	less func(i, j int) bool
	swap func(i, j int)
}

func (x indexed) Len() int           { return x.n }
func (x indexed) Less(i, j int) bool { return x.less(i, j) }
func (x indexed) Swap(i, j int)      { x.swap(i, j) }

//oigo:original
func hostSort(n int, less func(i, j int) bool, swap func(i, j int)) {
	sort.Sort(indexed{n, less, swap})
}
