package slices

import (
	"cmp"
	"slices"
)

//oigo:original
func pdqsortOrdered[E cmp.Ordered](x []E, _, _, _ int) { slices.Sort(x) }
