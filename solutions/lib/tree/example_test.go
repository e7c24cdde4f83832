package tree_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/fenwick"
	"github.com/oigo-cp/oigo/solutions/lib/graph"
	"github.com/oigo-cp/oigo/solutions/lib/tree"
)

// Sums over subtrees and paths, with weights kept by position.
func Example() {
	edges := []graph.Edge{{From: 0, To: 1}, {From: 0, To: 2}, {From: 2, To: 3}, {From: 2, To: 4}}
	t := tree.New(graph.Undirected(5, edges), 0)
	fmt.Println(t.LCA(3, 4), t.Dist(1, 4), t.Jump(1, 4, 2))

	weights := fenwick.New[int](t.Len())
	for v, weight := range []int{1, 10, 100, 1000, 10000} {
		weights.Add(t.Pos(v), weight)
	}
	onPath := 0
	for _, s := range t.Path(1, 3) {
		onPath += weights.Sum(s.L, s.R)
	}
	fmt.Println(weights.Sum(t.Subtree(2)), onPath)
	// Output:
	// 2 3 2
	// 11100 1111
}

func ExampleDecompose() {
	var path []graph.Edge
	for v := range 6 {
		path = append(path, graph.Edge{From: v, To: v + 1})
	}
	c := tree.Decompose(graph.Undirected(7, path))
	fmt.Println(c.Order[0], c.Parent, c.Level)
	// Output: 3 [1 3 1 -1 5 3 5] [2 1 2 0 2 1 2]
}
