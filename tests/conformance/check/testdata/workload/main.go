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
	work := map[string]func(int) int{
		"arithmetic": arithmetic, "sorting": sorting, "hashing": hashing, "chasing": chasing, "allocating": allocating,
	}[kind]
	if work == nil {
		complain()
	}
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

var links [1 << 20]int32

// chasing waits on memory: each address depends on the load before it.
func chasing(n int) int {
	at := int32(0)
	for i := range int32(n) {
		next := (links[at] + at*5 + i) & int32(len(links)-1)
		links[at], at = i, next
	}
	return int(at) + 1
}

type node struct{ left, right *node }

func allocating(n int) int {
	var grow func(size int) *node
	grow = func(size int) *node {
		if size == 0 {
			return nil
		}
		return &node{grow(size / 2), grow((size - 1) / 2)}
	}
	if grow(n).left == nil {
		return 0
	}
	return n
}
