// A treap whose nodes come and go.
package main

import (
	"fmt"
)

var state uint64 = 1

func random(n int) int {
	state = state*6364136223846793005 + 1442695040888963407
	return int(state>>33) % n
}

type node struct {
	left, right         *node
	key, priority, size int
}

func size(t *node) int {
	if t == nil {
		return 0
	}
	return t.size
}

func (t *node) update() *node {
	t.size = size(t.left) + 1 + size(t.right)
	return t
}

func split(t *node, key int) (below, rest *node) {
	if t == nil {
		return nil, nil
	}
	if t.key < key {
		t.right, rest = split(t.right, key)
		return t.update(), rest
	}
	below, t.left = split(t.left, key)
	return below, t.update()
}

func merge(a, b *node) *node {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	case a.priority > b.priority:
		a.right = merge(a.right, b)
		return a.update()
	}
	b.left = merge(a, b.left)
	return b.update()
}

func main() {
	var root *node
	total := 0
	for range 400_000 {
		key := random(100_000)
		below, rest := split(root, key)
		equal, above := split(rest, key+1)
		total += size(below)
		if equal == nil {
			below = merge(below, &node{key: key, priority: random(1 << 30), size: 1})
		}
		root = merge(below, above)
	}
	fmt.Println(total, size(root))
}
