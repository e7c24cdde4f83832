// Package sort patches the functions of the real one that use reflection. They
// go through Sort and Stable, which make the same comparisons and swaps, so that
// a program carries one copy of each algorithm.
package sort

import "github.com/oigo-cp/oigo/bundler/cpp/internal/standin/rt"

type anySlice struct {
	slice any
	less  func(i, j int) bool
}

func (s *anySlice) Len() int           { return rt.SliceLen(s.slice) }
func (s *anySlice) Less(i, j int) bool { return s.less(i, j) }
func (s *anySlice) Swap(i, j int)      { rt.Swap(s.slice, i, j) }

// Slice sorts the slice x by less.
func Slice(x any, less func(i, j int) bool) { Sort(&anySlice{x, less}) }

// SliceStable sorts the slice x by less, keeping equal elements in their order.
func SliceStable(x any, less func(i, j int) bool) { Stable(&anySlice{x, less}) }

// SliceIsSorted reports whether the slice x is sorted by less.
func SliceIsSorted(x any, less func(i, j int) bool) bool { return IsSorted(&anySlice{x, less}) }
