package sort

import "sort"

// The real package's algorithms.
//
//oigo:original
var (
	Sort     = sort.Sort
	Stable   = sort.Stable
	IsSorted = sort.IsSorted
)
