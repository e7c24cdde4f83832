package main

import "fmt"

// A tree has its root at 0.
type tree struct {
	children [][]int
	size     []int // of each subtree
}

func (t *tree) measure() {
	var visit func(v int)
	visit = func(v int) {
		t.size[v] = 1
		for _, child := range t.children[v] {
			visit(child)
			t.size[v] += t.size[child]
		}
	}
	visit(0)
}

func main() {
	var n int
	fmt.Scan(&n)
	t := tree{make([][]int, n), make([]int, n)}
	for v := 1; v < n; v++ {
		var parent int
		fmt.Scan(&parent)
		t.children[parent] = append(t.children[parent], v)
	}
	t.measure()
	for _, size := range t.size {
		fmt.Println(size)
	}
}
