package flow

import "github.com/oigo-cp/oigo/solutions/lib/numeric"

// A Network has edges with capacities of type C.
type Network[C numeric.Integer] struct {
	n     int
	edges []Edge[C]
}

// NewNetwork returns a network with no edges. It requires n ≥ 0 and takes O(1).
func NewNetwork[C numeric.Integer](n int) *Network[C] { return &Network[C]{n: n} }

// AddEdge adds an edge and returns its number. It requires ends in [0, n) and
// capacity ≥ 0, and takes amortised O(1).
func (g *Network[C]) AddEdge(from, to int, capacity C) int {
	g.edges = append(g.edges, newEdge(g.n, from, to, capacity, 0))
	return len(g.edges) - 1
}

// Edge returns edge i. It requires 0 ≤ i < m and takes O(1).
func (g *Network[C]) Edge(i int) Edge[C] { return g.edges[i] }

// Edges returns a copy of all the edges, in O(m).
func (g *Network[C]) Edges() []Edge[C] { return append([]Edge[C](nil), g.edges...) }

// SetEdge changes edge i and no other. It requires 0 ≤ i < m and
// 0 ≤ flow ≤ capacity, and takes O(1).
func (g *Network[C]) SetEdge(i int, capacity, flow C) {
	g.edges[i] = newEdge(g.n, g.edges[i].From, g.edges[i].To, capacity, flow)
}

// MaxFlow sends all that fits from source to sink, and returns how much. It
// requires two different vertices and that the amount fits C. It takes O(n²m),
// and O((n + m)√m) if every capacity is 1. It recurses as deep as a path is long.
func (g *Network[C]) MaxFlow(source, sink int) C { return g.Send(source, sink, numeric.Max[C]()) }

// Send is like [Network.MaxFlow], but stops at limit.
func (g *Network[C]) Send(source, sink int, limit C) C {
	checkEnds(g.n, source, sink)
	d := newDinic(g, source)
	var sent C
	for sent < limit && d.label(sink) {
		copy(d.next, d.start)
		sent += d.pull(int32(sink), limit-sent)
	}
	d.store(g.edges)
	return sent
}

// MinCut reports for each vertex whether more flow could reach it from source.
// After MaxFlow those vertices are the smallest source side of a minimum cut.
// It takes O(n + m).
func (g *Network[C]) MinCut(source int) []bool {
	d := newDinic(g, source)
	d.label(-1)
	reached := make([]bool, g.n)
	for v, level := range d.level {
		reached[v] = level > 0
	}
	return reached
}

// dinic is the state of Dinic's algorithm.
type dinic[C numeric.Integer] struct {
	residual[C]
	source int32
	level  []int32 // 1 + the distance from the source; 0 if unreached or of no more use
	next   []int32 // each vertex's first arc that may still be of use
	queue  []int32
}

func newDinic[C numeric.Integer](g *Network[C], source int) *dinic[C] {
	return &dinic[C]{newResidual(g.n, g.edges), int32(source), make([]int32, g.n), make([]int32, g.n), make([]int32, g.n)}
}

// label sets the levels as far as sink, and reports whether it got there.
func (d *dinic[C]) label(sink int) bool {
	level, queue, start, arcs := d.level, d.queue, d.start, d.arcs
	clear(level)
	level[d.source], queue[0] = 1, d.source
	for head, tail := 0, 1; head < tail; head++ {
		v := queue[head]
		deeper := level[v] + 1
		for _, a := range arcs[start[v]:start[v+1]] {
			if a.room == 0 || level[a.to] != 0 {
				continue
			}
			level[a.to] = deeper
			if int(a.to) == sink {
				return true
			}
			queue[tail] = a.to
			tail++
		}
	}
	return false
}

// pull brings up to limit from the source to v. Searching backwards meets only
// vertices that the source reached, so there are few dead ends.
func (d *dinic[C]) pull(v int32, limit C) C {
	if v == d.source {
		return limit
	}
	level, arcs := d.level, d.arcs
	nearer, wanted := level[v]-1, limit
	for i, end := d.next[v], d.start[v+1]; i < end; i++ {
		back := &arcs[i]
		if level[back.to] != nearer || arcs[back.twin].room == 0 {
			continue
		}
		in := &arcs[back.twin]
		got := d.pull(back.to, min(wanted, in.room))
		in.room -= got
		back.room += got
		if wanted -= got; wanted == 0 {
			d.next[v] = i
			return limit
		}
	}
	level[v] = 0
	return limit - wanted
}
