// The shortest tour, by dynamic programming over subsets.
package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	distance := make([][]int, n)
	for i := range distance {
		distance[i] = make([]int, n)
		for j := range distance[i] {
			distance[i][j] = (i*7919+j*104729)%1000 + 1
		}
	}
	best := make([][]int, 1<<n)
	for set := range best {
		best[set] = make([]int, n)
		for v := range best[set] {
			best[set][v] = 1e18
		}
	}
	best[1][0] = 0
	for set := 1; set < 1<<n; set++ {
		for v := 0; v < n; v++ {
			if set>>v&1 == 0 || best[set][v] == 1e18 {
				continue
			}
			for w := 0; w < n; w++ {
				if set&(1<<w) == 0 {
					best[set|1<<w][w] = min(best[set|1<<w][w], best[set][v]+distance[v][w])
				}
			}
		}
	}
	fmt.Println(best[1<<n-1][n-1])
}
