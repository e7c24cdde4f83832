// Generic helpers and iterators.
package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
)

func main() {
	s := []int{3, 1, 1, 4, 5, 9, 2, 6}
	fmt.Println(slices.Max(s), slices.Min(s), slices.Index(s, 4), slices.Contains(s, 7), slices.Compare(s, s[1:]), slices.IsSorted(s))
	s = slices.Grow(s, 20)
	s = slices.Insert(s, 2, s[4:7]...)
	fmt.Println(s)
	s = slices.Replace(s, 1, 3, s[5:]...)
	fmt.Println(s)
	whole := s
	s = slices.Compact(slices.Delete(s, 0, 2))
	slices.Reverse(s)
	fmt.Println(s, whole, slices.Concat(s[:2], s[:1]), cap(slices.Clip(s)), slices.Collect(slices.Chunk(s, 4)))
	fmt.Println(slices.BinarySearch(slices.Sorted(slices.Values(s)), 5))
	for i, x := range slices.Backward(s[:3]) {
		fmt.Println(i, x)
	}
	m := map[string]int{"b": 2, "a": 1, "c": 3}
	clone := maps.Clone(m)
	maps.DeleteFunc(clone, func(_ string, v int) bool { return v == 2 })
	fmt.Println(m, clone, maps.Equal(m, clone), slices.Sorted(maps.Keys(m)), slices.Sorted(maps.Values(clone)), maps.Clone(map[int]int(nil)) == nil)
	maps.Copy(clone, m)
	fmt.Println(maps.Equal(m, clone), maps.Collect(slices.All([]string{"x", "y"})))
	fmt.Println(cmp.Or(0, 2, 3), cmp.Compare(math.NaN(), 1), cmp.Less("a", "b"), slices.Max([]float64{1, math.NaN()}))
	defer func() { fmt.Println(recover()) }()
	fmt.Println(slices.Min(s[:0]))
}
