// Package matching pairs up as many vertices of a bipartite graph as possible.
package matching

import "github.com/oigo-cp/oigo/solutions/lib/graph"

// A Matching is a largest set of edges that share no vertex.
type Matching struct {
	Size    int
	OfLeft  []int // each left vertex's partner on the right, or -1
	OfRight []int // each right vertex's partner on the left, or -1

	graph *graph.Graph
	// level is each right vertex's distance, in unmatched edges, along
	// alternating paths from the free left vertices; 0 if unreached or used.
	level []int32
	queue []int32
}

// Bipartite matches the left vertices [0, left) with the right vertices
// [0, right). It requires that every edge leads From a left vertex To a right
// one. For n vertices and m edges it takes O((n + m)√n), and recurses as deep
// as an alternating path is long.
func Bipartite(left, right int, edges []graph.Edge) *Matching {
	for _, e := range edges {
		if e.From >= left || e.To >= right {
			panic("matching: edge to a vertex out of range")
		}
	}
	m := &Matching{0, unmatched(left), unmatched(right), graph.Directed(max(left, right), edges), make([]int32, right), nil}
	for m.label() {
		for v, partner := range m.OfLeft {
			if partner < 0 && m.augment(v, 1) {
				m.Size++
			}
		}
	}
	return m
}

// VertexCover returns a smallest set of vertices that touches every edge, Size
// in all. The other vertices are a largest independent set. It takes O(n).
func (m *Matching) VertexCover() (left, right []int) {
	for v, partner := range m.OfLeft {
		if partner >= 0 && m.level[partner] == 0 {
			left = append(left, v)
		}
	}
	for v, level := range m.level {
		if level != 0 {
			right = append(right, v)
		}
	}
	return left, right
}

// label sets the levels, and reports whether the matching can grow.
func (m *Matching) label() bool {
	clear(m.level)
	m.queue = m.queue[:0]
	for v, partner := range m.OfLeft {
		if partner < 0 {
			m.reachFrom(v, 1)
		}
	}
	found := false
	for i := 0; i < len(m.queue); i++ {
		if v := m.queue[i]; m.OfRight[v] < 0 {
			found = true
		} else {
			m.reachFrom(m.OfRight[v], m.level[v]+1)
		}
	}
	return found
}

func (m *Matching) reachFrom(v int, level int32) {
	for _, a := range m.graph.Arcs(v) {
		if m.level[a.To()] == 0 {
			m.level[a.To()], m.queue = level, append(m.queue, int32(a.To()))
		}
	}
}

// augment finds v a new partner of the given level. Unlike Hopcroft and Karp it
// takes paths of every length in one phase. Each is a shortest path to its own
// end, so no level ever falls and their bound still holds.
func (m *Matching) augment(v int, level int32) bool {
	for _, a := range m.graph.Arcs(v) {
		if m.level[a.To()] != level {
			continue
		}
		m.level[a.To()] = 0
		if rival := m.OfRight[a.To()]; rival < 0 || m.augment(rival, level+1) {
			m.OfLeft[v], m.OfRight[a.To()] = a.To(), v
			return true
		}
	}
	return false
}

func unmatched(n int) []int {
	partners := make([]int, n)
	for v := range partners {
		partners[v] = -1
	}
	return partners
}
