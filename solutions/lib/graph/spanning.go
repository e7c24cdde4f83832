package graph

import (
	"github.com/oigo-cp/oigo/solutions/lib/dsu"
	"github.com/oigo-cp/oigo/solutions/lib/heap"
	"github.com/oigo-cp/oigo/solutions/lib/numeric"
)

// SpanningForest returns the edges of a minimum spanning forest, lightest
// first, and their total weight. The graph is connected if they number n-1.
// Directions are ignored. It requires that the total fits W, and takes
// O(n + m log m).
func SpanningForest[W numeric.Number](g *Graph, weights []W) (edges []int, total W) {
	type candidate struct {
		from int32
		arc  Arc
	}
	var queue heap.Keyed[W, candidate]
	for v := range g.Len() {
		for _, a := range g.Arcs(v) {
			if g.directed || v < a.To() {
				queue.Push(weights[a.edge], candidate{int32(v), a})
			}
		}
	}
	for sets := dsu.New(g.Len()); queue.Len() > 0 && sets.Count() > 1; {
		if weight, c := queue.Pop(); sets.Merge(int(c.from), c.arc.To()) {
			edges = append(edges, c.arc.Edge())
			total += weight
		}
	}
	return edges, total
}
