// A generic segment tree with a function for its operation.
package main

import (
	"fmt"
)

var state uint64 = 1

func random(n int) int {
	state = state*6364136223846793005 + 1442695040888963407
	return int(state>>33) % n
}

type tree[T any] struct {
	nodes   []T
	combine func(a, b T) T
}

func (t *tree[T]) set(node, low, high, at int, value T) {
	if high-low == 1 {
		t.nodes[node] = value
		return
	}
	if middle := (low + high) / 2; at < middle {
		t.set(2*node, low, middle, at, value)
	} else {
		t.set(2*node+1, middle, high, at, value)
	}
	t.nodes[node] = t.combine(t.nodes[2*node], t.nodes[2*node+1])
}

func (t *tree[T]) fold(node, low, high, from, to int) (result T) {
	if to <= low || high <= from {
		return result
	}
	if from <= low && high <= to {
		return t.nodes[node]
	}
	middle := (low + high) / 2
	return t.combine(t.fold(2*node, low, middle, from, to), t.fold(2*node+1, middle, high, from, to))
}

type span struct{ sum, bestPrefix int }

func main() {
	const n = 100_000
	t := tree[span]{make([]span, 4*n), func(a, b span) span {
		return span{a.sum + b.sum, max(a.bestPrefix, a.sum+b.bestPrefix)}
	}}
	total := 0
	for range 500_000 {
		at, x := random(n), random(2001)-1000
		t.set(1, 0, n, at, span{x, max(x, 0)})
		from, to := random(n), random(n)
		total += t.fold(1, 0, n, min(from, to), max(from, to)+1).bestPrefix
	}
	fmt.Println(total)
}
