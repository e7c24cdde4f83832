package flow_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/flow"
)

func Example() {
	pipes := flow.NewNetwork[int](4)
	first := pipes.AddEdge(0, 1, 5)
	pipes.AddEdge(0, 2, 1)
	pipes.AddEdge(1, 2, 1)
	pipes.AddEdge(1, 3, 2)
	pipes.AddEdge(2, 3, 9)
	fmt.Println(pipes.MaxFlow(0, 3))
	fmt.Println(pipes.Edge(first).Flow, pipes.MinCut(0))
	// Output:
	// 4
	// 3 [true true false false]
}

func ExampleCostNetwork() {
	routes := flow.NewCostNetwork(3)
	routes.AddEdge(0, 1, 2, 3)
	routes.AddEdge(1, 2, 5, -1)
	routes.AddEdge(0, 2, 4, 10)
	fmt.Println(routes.Slope(0, 2, 5))
	fmt.Println(routes.MaxFlow(0, 2))
	// Output:
	// [{0 0} {2 4} {5 34}]
	// 1 10
}
