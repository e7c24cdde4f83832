// Workload does the kind of work that its input names, a given number of times.
package main

import (
	"fmt"
	"slices"
)

func main() {
	var kind string
	var size int
	fmt.Scan(&kind, &size)
	work := map[string]func(int) int{"arithmetic": arithmetic, "sorting": sorting, "hashing": hashing}[kind]
	total := 0
	for range repeats {
		total += work(size)
	}
	fmt.Println(total > 0)
}

func arithmetic(n int) int {
	x := 1
	for i := range n {
		x = (x*31 + i) % 1_000_000_007
	}
	return x + 1
}

func sorting(n int) int {
	values := make([]int, n)
	for i := range values {
		values[i] = i * i * 7919 % 1_000_003
	}
	slices.Sort(values)
	return values[n-1]
}

func hashing(n int) int {
	counts := map[int]int{}
	for i := range n {
		counts[i*2654435761%1_000_003]++
	}
	return len(counts)
}
