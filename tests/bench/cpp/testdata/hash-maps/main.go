// Counting, finding and deleting by integer and by struct keys.
package main

import (
	"fmt"
)

var state uint64 = 1

func random(n int) int {
	state = state*6364136223846793005 + 1442695040888963407
	return int(state>>33) % n
}

type cell struct{ x, y int }

func main() {
	counts := map[int]int{}
	visited := map[cell]bool{}
	total := 0
	for range 1_500_000 {
		counts[random(200_000)*7]++
		total += counts[random(1_400_000)]
		if c := (cell{random(400), random(400)}); visited[c] {
			delete(visited, c)
		} else {
			visited[c] = true
		}
	}
	for key, count := range counts {
		total += key * count
	}
	fmt.Println(total, len(counts), len(visited))
}
