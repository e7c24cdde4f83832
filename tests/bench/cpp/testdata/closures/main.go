// Recursive closures: walks of a tree, and a backtracking search.
package main

import (
	"fmt"
)

var state uint64 = 1

func random(n int) int {
	state = state*6364136223846793005 + 1442695040888963407
	return int(state>>33) % n
}

func main() {
	const n, queens = 20_000, 11
	neighbours := make([][]int, n)
	for v := 1; v < n; v++ {
		parent := random(v)
		neighbours[v] = append(neighbours[v], parent)
		neighbours[parent] = append(neighbours[parent], v)
	}
	total := 0
	var walk func(v, parent, depth int) int
	walk = func(v, parent, depth int) int {
		size := 1
		for _, w := range neighbours[v] {
			if w != parent {
				size += walk(w, v, depth+1)
			}
		}
		total += size * depth
		return size
	}
	for root := range 400 {
		walk(root, -1, 0)
	}

	column, rising, falling := make([]bool, queens), make([]bool, 2*queens), make([]bool, 2*queens)
	placements := 0
	var place func(row int)
	place = func(row int) {
		if row == queens {
			placements++
			return
		}
		for c := range queens {
			if !column[c] && !rising[row+c] && !falling[row-c+queens] {
				column[c], rising[row+c], falling[row-c+queens] = true, true, true
				place(row + 1)
				column[c], rising[row+c], falling[row-c+queens] = false, false, false
			}
		}
	}
	for range 8 {
		place(0)
	}
	fmt.Println(total, placements)
}
