package matching

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/oigo-cp/oigo/solutions/lib/graph"
)

// A matching is largest if a vertex cover of the same size exists.
func TestMatchingAndCoverProveEachOther(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 2000 {
		left, right := rng.IntN(2+round/50), rng.IntN(2+round/50)
		edges := make([]graph.Edge, rng.IntN(3*min(left, right)+1))
		for i := range edges {
			edges[i] = graph.Edge{From: rng.IntN(left), To: rng.IntN(right)}
		}
		m := Bipartite(left, right, edges)
		coverLeft, coverRight := m.VertexCover()
		ok, pairs := len(coverLeft)+len(coverRight) == m.Size, 0
		for _, e := range edges {
			ok = ok && (slices.Contains(coverLeft, e.From) || slices.Contains(coverRight, e.To))
		}
		for u, v := range m.OfLeft {
			if v >= 0 {
				ok, pairs = ok && m.OfRight[v] == u && slices.Contains(edges, graph.Edge{From: u, To: v}), pairs+1
			}
		}
		for v, u := range m.OfRight {
			ok = ok && (u < 0 || m.OfLeft[u] == v)
		}
		if !ok || pairs != m.Size {
			t.Fatalf("%v: got %+v with the cover %v, %v", edges, m, coverLeft, coverRight)
		}
	}
}
