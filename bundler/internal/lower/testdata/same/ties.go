// Unstable sorts order equal elements as today's Go does, also where they must break a pattern.
package main

import (
	"fmt"
	"slices"
	"sort"
)

type item struct{ key, id int }

type byKey []item

func (s byKey) Len() int           { return len(s) }
func (s byKey) Less(i, j int) bool { return s[i].key < s[j].key }
func (s byKey) Swap(i, j int)      { s[i], s[j] = s[j], s[i] }

func items(n int) (s []item) {
	for i := 0; i < n; i++ {
		s = append(s, item{i * i % 101 * (i % 7) / 9, i})
	}
	return s
}

func checksum(s []item) (sum uint32) {
	for _, x := range s {
		sum = sum*31 + uint32(x.id)
	}
	return sum
}

func main() {
	compare := func(a, b item) int { return a.key - b.key }
	for _, n := range []int{10, 300, 5000} {
		a, b, c := items(n), items(n), items(n)
		sort.Slice(a, func(i, j int) bool { return a[i].key < a[j].key })
		sort.Sort(byKey(b))
		slices.SortFunc(c, compare)
		fmt.Println(checksum(a), checksum(b), checksum(c), checksum(slices.SortedFunc(slices.Values(items(n)), compare)))
	}
}
