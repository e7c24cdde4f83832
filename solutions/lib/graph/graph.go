// Package graph holds a compact graph and the classic algorithms on it.
//
// A graph has n vertices, 0 to n-1, and m edges, numbered by their place in the
// slice it was made from. Weights and other data are kept in slices indexed by
// those numbers. Loops and parallel edges are allowed. Nothing here recurses,
// so a long path costs no stack.
package graph

// An Edge joins two vertices.
type Edge struct{ From, To int }

// An Arc is an edge as seen from a vertex that it leaves.
type Arc struct{ to, edge int32 }

// To returns the vertex that the arc leads to, in O(1).
func (a Arc) To() int { return int(a.to) }

// Edge returns the number of the arc's edge, in O(1).
func (a Arc) Edge() int { return int(a.edge) }

// A Graph is fixed once made. It takes 4 bytes a vertex and 8 an arc.
type Graph struct {
	start    []int32 // the arcs of v are arcs[start[v]:start[v+1]]
	arcs     []Arc
	edges    int
	directed bool
}

// Directed returns a graph with one arc for each edge. It requires ends in
// [0, n) and n, m < 2^30, and takes O(n + m).
func Directed(n int, edges []Edge) *Graph { return build(n, edges, true) }

// Undirected is like [Directed], with an arc each way for each edge.
func Undirected(n int, edges []Edge) *Graph { return build(n, edges, false) }

func build(n int, edges []Edge, directed bool) *Graph {
	start := make([]int32, n+1)
	for _, e := range edges {
		if uint(e.From) >= uint(n) || uint(e.To) >= uint(n) {
			panic("graph: edge to a vertex out of range")
		}
		start[e.From]++
		if !directed {
			start[e.To]++
		}
	}
	for v := range n {
		start[v+1] += start[v]
	}
	arcs := make([]Arc, start[n])
	for i := len(edges) - 1; i >= 0; i-- {
		e := edges[i]
		start[e.From]--
		arcs[start[e.From]] = Arc{int32(e.To), int32(i)}
		if !directed {
			start[e.To]--
			arcs[start[e.To]] = Arc{int32(e.From), int32(i)}
		}
	}
	return &Graph{start, arcs, len(edges), directed}
}

// Len returns n, in O(1).
func (g *Graph) Len() int { return len(g.start) - 1 }

// EdgeCount returns m, in O(1).
func (g *Graph) EdgeCount() int { return g.edges }

// IsDirected reports whether g was made by [Directed], in O(1).
func (g *Graph) IsDirected() bool { return g.directed }

// Arcs returns the arcs that leave v, in the order of their edges. The caller
// must not change them. It requires 0 ≤ v < n and takes O(1).
func (g *Graph) Arcs(v int) []Arc {
	end := g.start[v+1]
	return g.arcs[g.start[v]:end:end]
}

// cursors returns the index of each vertex's first arc, for a search to advance.
func (g *Graph) cursors() []int32 { return append([]int32(nil), g.start[:g.Len()]...) }

func filled[T any](n int, x T) []T {
	s := make([]T, n)
	for i := range s {
		s[i] = x
	}
	return s
}

func reverse(s []int) {
	for i, j := 0, len(s)-1; i < j; i, j = i+1, j-1 {
		s[i], s[j] = s[j], s[i]
	}
}
