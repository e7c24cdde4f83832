package graph

import (
	"github.com/oigo-cp/oigo/solutions/lib/heap"
	"github.com/oigo-cp/oigo/solutions/lib/numeric"
)

// Paths are the shortest paths to each vertex from the nearest source.
type Paths[W numeric.Number] struct {
	Dist   []W   // numeric.Max[W]() where there is no path
	Parent []int // the vertex before; a source's is itself; -1 where there is no path
}

func newPaths[W numeric.Number](n int, sources []int) Paths[W] {
	p := Paths[W]{filled(n, numeric.Max[W]()), filled(n, -1)}
	for _, s := range sources {
		p.Dist[s], p.Parent[s] = 0, s
	}
	return p
}

// Reached reports whether there is a path to v, in O(1).
func (p Paths[W]) Reached(v int) bool { return p.Parent[v] >= 0 }

// To returns the vertices of the path from a source to v, or nil if there is
// none, in time linear in their number.
func (p Paths[W]) To(v int) []int {
	if !p.Reached(v) {
		return nil
	}
	path := []int{v}
	for p.Parent[v] != v {
		v = p.Parent[v]
		path = append(path, v)
	}
	reverse(path)
	return path
}

// BFS finds the paths with the fewest edges, in O(n + m).
func BFS(g *Graph, sources ...int) Paths[int] {
	p := newPaths[int](g.Len(), sources)
	queue := append(make([]int, 0, g.Len()), sources...)
	for i := 0; i < len(queue); i++ {
		v := queue[i]
		for _, a := range g.Arcs(v) {
			if p.Parent[a.to] < 0 {
				p.Dist[a.to], p.Parent[a.to] = p.Dist[v]+1, v
				queue = append(queue, a.To())
			}
		}
	}
	return p
}

// Dijkstra finds the lightest paths, given a weight for each edge. It requires
// that no weight is negative and that any distance plus any weight is below the
// largest W. It takes O(n + m log m).
func Dijkstra[W numeric.Number](g *Graph, weights []W, sources ...int) Paths[W] {
	for _, w := range weights {
		if w < 0 {
			panic("graph: Dijkstra with a negative weight")
		}
	}
	p := newPaths[W](g.Len(), sources)
	var queue heap.Keyed[W, int32]
	for _, s := range sources {
		queue.Push(0, int32(s))
	}
	for queue.Len() > 0 {
		dist, v := queue.Pop()
		if dist > p.Dist[v] {
			continue
		}
		for _, a := range g.Arcs(int(v)) {
			if next := dist + weights[a.edge]; next < p.Dist[a.to] {
				p.Dist[a.to], p.Parent[a.to] = next, int(v)
				queue.Push(next, a.to)
			}
		}
	}
	return p
}

// BellmanFord finds the lightest paths where weights may be negative. If a
// source reaches a negative cycle, it returns the vertices of one such cycle in
// order, and no paths. It requires that 2n times any weight fits W, and takes
// O(n·(n + m)) at worst, far less on most graphs.
func BellmanFord[W numeric.Number](g *Graph, weights []W, sources ...int) (paths Paths[W], negativeCycle []int) {
	n := g.Len()
	p := newPaths[W](n, sources)
	queued := make([]bool, n)
	round := append([]int(nil), sources...)
	var next []int
	// A negative cycle soon shows as a cycle of parents. Looking for one
	// every n improvements adds O(1) to each.
	untilCheck := n
	for len(round) > 0 {
		for _, v := range round {
			queued[v] = false
			for _, a := range g.Arcs(v) {
				dist := p.Dist[v] + weights[a.edge]
				if dist >= p.Dist[a.to] {
					continue
				}
				if a.To() == v {
					return Paths[W]{}, []int{v}
				}
				p.Dist[a.to], p.Parent[a.to] = dist, v
				if !queued[a.to] {
					queued[a.to] = true
					next = append(next, a.To())
				}
				if untilCheck--; untilCheck == 0 {
					if cycle := parentCycle(p.Parent); cycle != nil {
						return Paths[W]{}, cycle
					}
					untilCheck = n
				}
			}
		}
		round, next = next, round[:0]
	}
	return p, nil
}

// parentCycle returns a cycle of two or more vertices, each the parent of the next, or nil.
func parentCycle(parent []int) []int {
	seenFrom := filled(len(parent), -1)
	for start := range parent {
		v := start
		for v >= 0 && seenFrom[v] < 0 {
			seenFrom[v] = start
			v = parent[v]
		}
		if v >= 0 && seenFrom[v] == start && parent[v] != v {
			cycle := []int{v}
			for u := parent[v]; u != v; u = parent[u] {
				cycle = append(cycle, u)
			}
			reverse(cycle)
			return cycle
		}
	}
	return nil
}
