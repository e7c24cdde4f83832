// Unstable sorts must leave equal elements in Go's own order.
package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"
)

type item struct{ key, id int }

type byKey []item

func (s byKey) Len() int           { return len(s) }
func (s byKey) Less(i, j int) bool { return s[i].key < s[j].key }
func (s byKey) Swap(i, j int)      { s[i], s[j] = s[j], s[i] }

func checksum(items []item) (sum int) {
	for _, it := range items {
		sum = sum*1000003 + it.id
	}
	return sum
}

func main() {
	compare := func(a, b item) int { return cmp.Compare(a.key, b.key) }
	sorters := []func([]item){
		func(s []item) { sort.Sort(byKey(s)) },
		func(s []item) { sort.Sort(sort.Reverse(byKey(s))) },
		func(s []item) { sort.Stable(byKey(s)) },
		func(s []item) { sort.Slice(s, func(i, j int) bool { return s[i].key < s[j].key }) },
		func(s []item) { sort.Slice(s, func(i, j int) bool { return s[i].key <= s[j].key }) },
		func(s []item) { sort.SliceStable(s, func(i, j int) bool { return s[i].key > s[j].key }) },
		func(s []item) { slices.SortFunc(s, compare) },
		func(s []item) { slices.SortStableFunc(s, compare) },
	}
	shapes := []func(i, n int) int{
		func(i, n int) int { return i * i * 7919 % 101 },
		func(i, n int) int { return i / 3 },
		func(i, n int) int { return (n - i) / 2 },
		func(i, n int) int { return min(i, n-i) },
		func(i, n int) int { return (i + 1) % n },
		func(i, n int) int { return i * 0x3779b97f4a7c15 << 20 },
	}
	for _, n := range []int{0, 1, 12, 13, 49, 50, 333, 5000} {
		for _, shape := range shapes {
			items, keys := make([]item, n), make([]int, n)
			for i := range items {
				items[i], keys[i] = item{shape(i, n), i}, shape(i, n)
			}
			for _, sorter := range sorters {
				sorted := slices.Clone(items)
				sorter(sorted)
				fmt.Print(checksum(sorted), " ")
			}
			sort.Ints(keys)
			slices.SortFunc(items, compare)
			fmt.Println(slices.EqualFunc(keys, items, func(key int, it item) bool { return key == it.key }), sort.SearchInts(keys, 20))
		}
	}
	floats := slices.Repeat([]float64{2, math.NaN(), 0, math.Copysign(0, -1), math.Inf(-1)}, 8)
	sort.Float64s(floats)
	words := []string{"b", "", "ż", "ab", "a"}
	sort.Strings(words)
	fmt.Println(floats, words, sort.SliceIsSorted(words, func(i, j int) bool { return len(words[i]) < len(words[j]) }))
	fmt.Println(sort.Find(len(words), func(i int) int { return cmp.Compare("b", words[i]) }))
}
