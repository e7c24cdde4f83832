package matching_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/graph"
	"github.com/oigo-cp/oigo/solutions/lib/matching"
)

func Example() {
	canDo := []graph.Edge{{From: 0, To: 0}, {From: 0, To: 1}, {From: 1, To: 0}, {From: 2, To: 0}}
	m := matching.Bipartite(3, 2, canDo)
	fmt.Println(m.Size, m.OfLeft, m.OfRight)
	fmt.Println(m.VertexCover())
	// Output:
	// 2 [1 0 -1] [1 0]
	// [0] [0]
}
