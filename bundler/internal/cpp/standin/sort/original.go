package sort

import "sort"

// Interface is the real package's.
//
//oigo:original
type Interface = sort.Interface

//oigo:original
type lessSwap struct {
	Less func(i, j int) bool
	Swap func(i, j int)
}

type indexed struct {
	lessSwap
	n int
}

func (x indexed) Len() int           { return x.n }
func (x indexed) Less(i, j int) bool { return x.lessSwap.Less(i, j) }
func (x indexed) Swap(i, j int)      { x.lessSwap.Swap(i, j) }

// The real package's algorithms, under its names.
//
//oigo:original
var (
	pdqsort_func = func(data lessSwap, _, n, _ int) { sort.Sort(indexed{data, n}) }
	stable_func  = func(data lessSwap, n int) { sort.Stable(indexed{data, n}) }
)

// The optimiser calls these by name.
//
//oigo:original
var _ = []any{sortSlice[int], sortWith[[]int], stableInPlace[int], stableFuncByMerging[int]}
