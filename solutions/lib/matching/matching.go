// Package matching pairs up as many vertices of a bipartite graph as possible.
package matching

import "github.com/oigo-cp/oigo/solutions/lib/graph"

// A Matching is a largest set of edges that share no vertex.
type Matching struct {
	Size    int
	OfLeft  []int // each left vertex's partner on the right, or -1
	OfRight []int // each right vertex's partner on the left, or -1

	graph *graph.Graph
	level []int32 // of left vertices along alternating paths from free ones, from 1; 0 if unreached
}

// Bipartite matches the left vertices [0, left) with the right vertices
// [0, right). It requires that every edge leads From a left vertex To a right
// one. For n vertices and m edges it takes O((n + m)√n).
func Bipartite(left, right int, edges []graph.Edge) *Matching {
	for _, e := range edges {
		if e.From >= left || e.To >= right {
			panic("matching: edge to a vertex out of range")
		}
	}
	m := &Matching{0, unmatched(left), unmatched(right), graph.Directed(max(left, right), edges), make([]int32, left)}
	for m.label() {
		for v, partner := range m.OfLeft {
			if partner < 0 && m.augment(v) {
				m.Size++
			}
		}
	}
	return m
}

// VertexCover returns a smallest set of vertices that touches every edge, Size
// in all. The other vertices are a largest independent set. It takes O(n).
func (m *Matching) VertexCover() (left, right []int) {
	for v, level := range m.level {
		if level == 0 {
			left = append(left, v)
		}
	}
	for v, partner := range m.OfRight {
		if partner >= 0 && m.level[partner] != 0 {
			right = append(right, v)
		}
	}
	return left, right
}

// label sets the levels, and reports whether the matching can grow.
func (m *Matching) label() bool {
	queue := make([]int32, 0, len(m.level))
	for v, partner := range m.OfLeft {
		m.level[v] = 0
		if partner < 0 {
			m.level[v], queue = 1, append(queue, int32(v))
		}
	}
	found := false
	for i := 0; i < len(queue); i++ {
		for _, a := range m.graph.Arcs(int(queue[i])) {
			if next := m.OfRight[a.To()]; next < 0 {
				found = true
			} else if m.level[next] == 0 {
				m.level[next], queue = m.level[queue[i]]+1, append(queue, int32(next))
			}
		}
	}
	return found
}

// augment finds v a new partner, moving only vertices of deeper levels.
func (m *Matching) augment(v int) bool {
	deeper := m.level[v] + 1
	m.level[v] = 0
	for _, a := range m.graph.Arcs(v) {
		if next := m.OfRight[a.To()]; next < 0 || m.level[next] == deeper && m.augment(next) {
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
