// A recursive closure walks a path of a million vertices, allocating as it goes.
//
// The limit is 256 MB.
package main

import "fmt"

func main() {
	const n = 1_000_000
	neighbours := make([][]int32, n)
	for v := int32(1); v < n; v++ {
		neighbours[v-1] = append(neighbours[v-1], v)
		neighbours[v] = append(neighbours[v], v-1)
	}
	var walk func(v, parent int32) []int
	walk = func(v, parent int32) []int {
		totals := []int{1, int(v)}
		for _, w := range neighbours[v] {
			if w != parent {
				below := walk(w, v)
				totals = []int{totals[0] + below[0], totals[1] ^ below[1]*3}
			}
		}
		return totals
	}
	fmt.Println(walk(0, -1))
}
