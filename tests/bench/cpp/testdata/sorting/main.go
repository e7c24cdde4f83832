// The three usual ways to sort.
package main

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
)

var state uint64 = 1

func random(n int) int {
	state = state*6364136223846793005 + 1442695040888963407
	return int(state>>33) % n
}

type job struct{ start, end int }

func main() {
	const n = 500_000
	numbers, byStart := make([]int, 2*n), make([]job, n)
	for i := range numbers {
		numbers[i] = random(1e9)
	}
	for i := range byStart {
		byStart[i] = job{random(1e9), random(1e9)}
	}
	byEnd := slices.Clone(byStart)
	sort.Ints(numbers)
	sort.Slice(byStart, func(i, j int) bool { return byStart[i].start < byStart[j].start })
	slices.SortFunc(byEnd, func(a, b job) int { return cmp.Compare(a.end, b.end) })
	var checksum uint64
	for i := range n {
		checksum = checksum*31 + uint64(numbers[2*i]+byStart[i].start+byEnd[i].end)
	}
	fmt.Println(checksum)
}
