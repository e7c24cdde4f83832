package flow

import (
	"math"

	"github.com/oigo-cp/oigo/solutions/lib/graph"
	"github.com/oigo-cp/oigo/solutions/lib/heap"
)

// A CostNetwork has edges with a capacity and a cost for each unit of flow.
// Costs may be negative, but no cycle with room in it may cost less than zero.
// The total flow, the total cost and 4n times any cost must fit an int.
type CostNetwork struct {
	n     int
	edges []Edge[int]
	costs []int
}

// A Point is an amount of flow with its least cost.
type Point struct{ Flow, Cost int }

// NewCostNetwork returns a network with no edges. It requires n ≥ 0 and takes O(1).
func NewCostNetwork(n int) *CostNetwork { return &CostNetwork{n: n} }

// AddEdge adds an edge and returns its number. It requires ends in [0, n) and
// capacity ≥ 0, and takes amortised O(1).
func (g *CostNetwork) AddEdge(from, to, capacity, cost int) int {
	g.edges, g.costs = append(g.edges, newEdge(g.n, from, to, capacity, 0)), append(g.costs, cost)
	return len(g.edges) - 1
}

// Edge returns edge i. It requires 0 ≤ i < m and takes O(1).
func (g *CostNetwork) Edge(i int) Edge[int] { return g.edges[i] }

// Edges returns a copy of all the edges, in O(m).
func (g *CostNetwork) Edges() []Edge[int] { return append([]Edge[int](nil), g.edges...) }

// Cost returns the cost of a unit of flow on edge i. It requires 0 ≤ i < m and takes O(1).
func (g *CostNetwork) Cost(i int) int { return g.costs[i] }

// MaxFlow sends all that fits from source to sink at the least cost. It requires
// two different vertices. For a flow of f it takes O(f·(n + m) log m), and up
// to O(nm) more if a cost is negative or the network already has flow.
func (g *CostNetwork) MaxFlow(source, sink int) (flow, cost int) {
	return g.Send(source, sink, math.MaxInt)
}

// Send is like [CostNetwork.MaxFlow], but stops at limit.
func (g *CostNetwork) Send(source, sink, limit int) (flow, cost int) {
	points := g.Slope(source, sink, limit)
	last := points[len(points)-1]
	return last.Flow, last.Cost
}

// Slope does what [CostNetwork.Send] does, and returns the least cost as a
// function of the flow. That is convex and piecewise linear; the points are its
// corners, from {0, 0} to the flow that was sent.
func (g *CostNetwork) Slope(source, sink, limit int) []Point {
	checkEnds(g.n, source, sink)
	s := g.newSearch()
	points := []Point{{0, 0}}
	lastPrice := 0
	for now := points[0]; now.Flow < limit && s.findPath(source, sink); {
		amount, price := s.augment(source, sink, limit-now.Flow), s.potential[sink]-s.potential[source]
		if now.Flow > 0 && price == lastPrice {
			points = points[:len(points)-1]
		}
		now = Point{now.Flow + amount, now.Cost + amount*price}
		points, lastPrice = append(points, now), price
	}
	s.store(g.edges)
	return points
}

// A pathSearch finds cheapest paths by Dijkstra's algorithm, with potentials
// that keep cost + potential[from] - potential[to] ≥ 0 on every arc with room.
type pathSearch struct {
	residual[int]
	cost      []int // of each arc
	potential []int
	dist      []int
	via       []int32 // the arc back along the path
}

func (g *CostNetwork) newSearch() *pathSearch {
	s := &pathSearch{newResidual(g.n, g.edges), make([]int, 2*len(g.edges)), make([]int, g.n), make([]int, g.n), make([]int32, g.n)}
	negative := false
	for i, a := range s.forward {
		s.cost[a], s.cost[s.arcs[a].twin] = g.costs[i], -g.costs[i]
		negative = negative || g.costs[i] < 0 || g.edges[i].Flow > 0
	}
	if negative {
		s.potential = s.distancesFromAll()
	}
	return s
}

func (s *pathSearch) distancesFromAll() []int {
	var edges []graph.Edge
	var costs []int
	all := make([]int, len(s.dist))
	for v := range all {
		all[v] = v
		for i := s.start[v]; i < s.start[v+1]; i++ {
			if s.arcs[i].room > 0 {
				edges, costs = append(edges, graph.Edge{From: v, To: int(s.arcs[i].to)}), append(costs, s.cost[i])
			}
		}
	}
	paths, cycle := graph.BellmanFord(graph.Directed(len(all), edges), costs, all...)
	if cycle != nil {
		panic("flow: cycle of negative cost")
	}
	return paths.Dist
}

func (s *pathSearch) findPath(source, sink int) bool {
	dist, potential, arcs := s.dist, s.potential, s.arcs
	for v := range dist {
		dist[v] = math.MaxInt
	}
	dist[source] = 0
	var far heap.Keyed[int, int32]
	near := []int32{int32(source)} // at distance now; most vertices never enter the heap
	for now := 0; dist[sink] > now; {
		if len(near) == 0 {
			if far.Len() == 0 {
				return false
			}
			if d, v := far.Pop(); d == dist[v] {
				now, near = d, append(near, v)
			}
			continue
		}
		v := near[len(near)-1]
		near = near[:len(near)-1]
		for i, end, base := s.start[v], s.start[v+1], now+potential[v]; i < end; i++ {
			a := arcs[i]
			if a.room == 0 {
				continue
			}
			if d := base + s.cost[i] - potential[a.to]; d < dist[a.to] {
				dist[a.to], s.via[a.to] = d, a.twin
				if d == now {
					near = append(near, a.to)
				} else {
					far.Push(d, a.to)
				}
			}
		}
	}
	for v, d := range dist {
		potential[v] += min(d, dist[sink])
	}
	return true
}

// augment sends up to limit along the path just found, and returns how much.
func (s *pathSearch) augment(source, sink, limit int) int {
	for v := sink; v != source; v = int(s.arcs[s.via[v]].to) {
		limit = min(limit, s.arcs[s.arcs[s.via[v]].twin].room)
	}
	for v := sink; v != source; v = int(s.arcs[s.via[v]].to) {
		back := &s.arcs[s.via[v]]
		back.room += limit
		s.arcs[back.twin].room -= limit
	}
	return limit
}
