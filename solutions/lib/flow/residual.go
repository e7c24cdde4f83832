package flow

import "github.com/oigo-cp/oigo/solutions/lib/numeric"

// An Edge is the state of one edge of a network.
type Edge[C numeric.Integer] struct {
	From, To       int
	Capacity, Flow C
}

// An arc is one direction of an edge, with the room that is left in it.
type arc[C numeric.Integer] struct {
	to, twin int32
	room     C
}

// A residual graph has its arcs grouped by the vertex they leave, which is
// worth the O(n + m) of making it anew for each search.
type residual[C numeric.Integer] struct {
	start   []int32 // the arcs of v are arcs[start[v]:start[v+1]]
	arcs    []arc[C]
	forward []int32 // each edge's own arc
}

func newResidual[C numeric.Integer](n int, edges []Edge[C]) residual[C] {
	start := make([]int32, n+1)
	for _, e := range edges {
		start[e.From]++
		start[e.To]++
	}
	for v := range n {
		start[v+1] += start[v]
	}
	arcs, forward := make([]arc[C], 2*len(edges)), make([]int32, len(edges))
	for i := len(edges) - 1; i >= 0; i-- {
		e := edges[i]
		start[e.From]--
		there := start[e.From]
		start[e.To]--
		back := start[e.To]
		arcs[there] = arc[C]{int32(e.To), back, e.Capacity - e.Flow}
		arcs[back] = arc[C]{int32(e.From), there, e.Flow}
		forward[i] = there
	}
	return residual[C]{start, arcs, forward}
}

func (r *residual[C]) store(edges []Edge[C]) {
	for i, a := range r.forward {
		edges[i].Flow = edges[i].Capacity - r.arcs[a].room
	}
}

func newEdge[C numeric.Integer](n, from, to int, capacity, flow C) Edge[C] {
	if uint(from) >= uint(n) || uint(to) >= uint(n) {
		panic("flow: edge to a vertex out of range")
	}
	if flow < 0 || flow > capacity {
		panic("flow: need 0 <= flow <= capacity")
	}
	return Edge[C]{from, to, capacity, flow}
}

func checkEnds(n, source, sink int) {
	if uint(source) >= uint(n) || uint(sink) >= uint(n) || source == sink {
		panic("flow: source and sink must be two vertices")
	}
}
