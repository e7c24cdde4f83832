package graph_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/graph"
)

func Example() {
	roads := []graph.Edge{{From: 0, To: 1}, {From: 1, To: 2}, {From: 0, To: 2}, {From: 2, To: 3}}
	lengths := []int{1, 2, 5, 4}
	g := graph.Undirected(5, roads)

	paths := graph.Dijkstra(g, lengths, 0)
	fmt.Println(paths.Dist[3], paths.To(3), paths.Reached(4))
	fmt.Println(graph.BFS(g, 0).To(3))
	fmt.Println(graph.SpanningForest(g, lengths))
	fmt.Println(graph.Bridges(g), graph.CutVertices(g), graph.Blocks(g), graph.TwoEdgeComponents(g).Of)
	fmt.Println(graph.EulerPath(g))
	// Output:
	// 7 [0 1 2 3] false
	// [0 2 3]
	// [0 1 3] 7
	// [3] [2] [[0 1 2] [2 3]] [0 0 0 1 2]
	// [2 1 0 2 3] [1 0 2 3] true
}

func ExampleSCC() {
	edges := []graph.Edge{{From: 3, To: 1}, {From: 1, To: 0}, {From: 0, To: 2}, {From: 2, To: 1}}
	fmt.Println(graph.SCC(graph.Directed(4, edges)).Groups())
	fmt.Println(graph.TopologicalOrder(graph.Directed(4, edges[:3])))
	// Output:
	// [[3] [0 1 2]]
	// [3 1 0 2] true
}

func ExampleBellmanFord() {
	g := graph.Directed(3, []graph.Edge{{From: 0, To: 1}, {From: 1, To: 2}, {From: 2, To: 1}})
	paths, _ := graph.BellmanFord(g, []float64{4, -1.5, 2}, 0)
	_, cycle := graph.BellmanFord(g, []float64{4, -1.5, 1}, 0)
	fmt.Println(paths.Dist, len(cycle))
	// Output: [0 4 2.5] 2
}
