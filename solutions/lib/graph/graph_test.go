package graph

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

const far = math.MaxInt

// A sample is a small graph in a form that suits naive algorithms.
type sample struct {
	n        int
	edges    []Edge
	weights  []int
	directed bool
}

// forSamples checks random graphs of up to 7 vertices, loops and parallel edges included.
func forSamples(t *testing.T, directed bool, check func(s sample, g *Graph) bool) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 2000 {
		s := sample{n: round % 8, directed: directed}
		for range rng.IntN(3*s.n/2 + 1) {
			s.edges, s.weights = append(s.edges, Edge{rng.IntN(s.n), rng.IntN(s.n)}), append(s.weights, rng.IntN(10))
		}
		if g := build(s.n, s.edges, directed); g.Len() != s.n || g.IsDirected() != directed || g.EdgeCount() != len(s.edges) || !check(s, g) {
			t.Fatalf("wrong on %+v", s)
		}
	}
}

// direct returns the lightest single edge between each pair, among those that keep accepts.
func (s sample) direct(keep func(i int, e Edge) bool) [][]int {
	d := make([][]int, s.n)
	for v := range d {
		d[v] = filled(s.n, far)
	}
	for i, e := range s.edges {
		if keep(i, e) {
			d[e.From][e.To] = min(d[e.From][e.To], s.weights[i])
			if !s.directed {
				d[e.To][e.From] = d[e.From][e.To]
			}
		}
	}
	return d
}

func everyEdge(int, Edge) bool { return true }

// floyd returns all the distances.
func (s sample) floyd(keep func(i int, e Edge) bool) [][]int {
	d := s.direct(keep)
	for v := range d {
		d[v][v] = min(d[v][v], 0)
	}
	for via := range d {
		for u := range d {
			for v := range d {
				if d[u][via] < far && d[via][v] < far {
					d[u][v] = min(d[u][v], d[u][via]+d[via][v])
				}
			}
		}
	}
	return d
}

func (s sample) componentCount(keep func(i int, e Edge) bool) (count int) {
	for v, row := range s.floyd(keep) {
		if slices.IndexFunc(row, func(d int) bool { return d < far }) == v {
			count++
		}
	}
	return count
}

func (s sample) weightOf(walk []int) (total int) {
	direct := s.direct(everyEdge)
	for i, v := range walk[1:] {
		if direct[walk[i]][v] == far {
			return far
		}
		total += direct[walk[i]][v]
	}
	return total
}

func (s sample) sources() []int { return []int{0, s.n / 2, 0}[:min(s.n, 1+len(s.edges)%3)] }

func (s sample) isShortest(p Paths[int]) bool {
	d := s.floyd(everyEdge)
	for v := range s.n {
		want := far
		for _, source := range s.sources() {
			want = min(want, d[source][v])
		}
		path := p.To(v)
		if p.Dist[v] != want || p.Reached(v) != (want < far) || (path != nil) != (want < far) ||
			path != nil && (!slices.Contains(s.sources(), path[0]) || path[len(path)-1] != v || s.weightOf(path) != want) {
			return false
		}
	}
	return true
}

// isPartition reports whether c joins exactly the vertices that reach each other.
func isPartition(c Components, d [][]int) bool {
	for u := range d {
		for v := range d {
			if (c.Of[u] == c.Of[v]) != (d[u][v] < far && d[v][u] < far) || slices.Contains(c.Groups()[c.Of[u]], v) != (c.Of[u] == c.Of[v]) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(c.Groups(), func(group []int) bool { return len(group) == 0 })
}

func TestShortestPathsAgreeWithFloyd(t *testing.T) {
	for _, directed := range []bool{false, true} {
		forSamples(t, directed, func(s sample, g *Graph) bool {
			ok := s.isShortest(Dijkstra(g, s.weights, s.sources()...))
			s.weights = filled(len(s.edges), 1)
			return ok && s.isShortest(BFS(g, s.sources()...))
		})
	}
}

func TestBellmanFordFindsPathsOrANegativeCycle(t *testing.T) {
	forSamples(t, true, func(s sample, g *Graph) bool {
		for i := range s.weights {
			s.weights[i] -= 3
		}
		paths, cycle := BellmanFord(g, s.weights, s.sources()...)
		d := s.floyd(everyEdge)
		reached := func(v int) bool {
			return slices.ContainsFunc(s.sources(), func(source int) bool { return d[source][v] < far })
		}
		if cycle != nil {
			return reached(cycle[0]) && s.weightOf(append(cycle, cycle[0])) < 0
		}
		for v := range d {
			if reached(v) && d[v][v] < 0 {
				return false
			}
		}
		return s.isShortest(paths)
	})
}

func TestComponentsAndOrderAgreeWithReachability(t *testing.T) {
	forSamples(t, true, func(s sample, g *Graph) bool {
		c := SCC(g)
		order, sorted := TopologicalOrder(g)
		acyclic := true
		for _, e := range s.edges {
			acyclic = acyclic && c.Of[e.From] != c.Of[e.To]
			if c.Of[e.From] > c.Of[e.To] || sorted && slices.Index(order, e.From) >= slices.Index(order, e.To) {
				return false
			}
		}
		return isPartition(c, s.floyd(everyEdge)) && sorted == acyclic && (!sorted || len(order) == s.n)
	})
}

func TestCutsAgreeWithRemoval(t *testing.T) {
	forSamples(t, false, func(s sample, g *Graph) bool {
		whole := s.componentCount(everyEdge)
		var bridges, cuts []int
		for removed := range s.edges {
			if s.componentCount(func(i int, _ Edge) bool { return i != removed }) > whole {
				bridges = append(bridges, removed)
			}
		}
		blocks := Blocks(g)
		for v := range s.n {
			// Without its edges, v leaves one more component for each of its blocks.
			gained := s.componentCount(func(_ int, e Edge) bool { return e.From != v && e.To != v }) - whole
			if gained > 1 {
				cuts = append(cuts, v)
			}
			if countHolding(blocks, v, v) != gained {
				return false
			}
		}
		for _, e := range s.edges {
			if e.From != e.To && countHolding(blocks, e.From, e.To) != 1 {
				return false
			}
		}
		return slices.Equal(Bridges(g), bridges) && slices.Equal(CutVertices(g), cuts) && SCC(g).Count == whole &&
			isPartition(TwoEdgeComponents(g), s.floyd(func(i int, _ Edge) bool { return !slices.Contains(bridges, i) }))
	})
}

func countHolding(blocks [][]int, u, v int) (count int) {
	for _, block := range blocks {
		if slices.Contains(block, u) && slices.Contains(block, v) {
			count++
		}
	}
	return count
}

func TestSpanningForestLeavesOutOnlyEdgesNotWorthTaking(t *testing.T) {
	for _, directed := range []bool{false, true} {
		forSamples(t, directed, func(s sample, g *Graph) bool {
			chosen, total := SpanningForest(g, s.weights)
			s.directed = false
			for i, e := range s.edges {
				noHeavier := func(j int, _ Edge) bool { return slices.Contains(chosen, j) && s.weights[j] <= s.weights[i] }
				if s.floyd(noHeavier)[e.From][e.To] == far {
					return false
				}
			}
			for _, i := range chosen {
				total -= s.weights[i]
			}
			return total == 0 && len(chosen) == s.n-s.componentCount(everyEdge)
		})
	}
}

func (s sample) joins(i, u, v int) bool {
	return s.edges[i] == Edge{u, v} || !s.directed && s.edges[i] == Edge{v, u}
}

// canFinish tries every way to use the remaining edges from u.
func (s sample) canFinish(u, used int, failed map[[2]int]bool) bool {
	for i, e := range s.edges {
		v := e.From + e.To - u
		if used>>i&1 == 0 && s.joins(i, u, v) && !failed[[2]int{v, used | 1<<i}] && s.canFinish(v, used|1<<i, failed) {
			return true
		}
	}
	failed[[2]int{u, used}] = true
	return used == 1<<len(s.edges)-1
}

func TestEulerPathAgreesWithTryingEveryWalk(t *testing.T) {
	for _, directed := range []bool{false, true} {
		forSamples(t, directed, func(s sample, g *Graph) bool {
			vertices, edges, ok := EulerPath(g)
			exists := len(s.edges) == 0
			for v := range s.n {
				exists = exists || s.canFinish(v, 0, map[[2]int]bool{})
			}
			used := 0
			for k, i := range edges {
				if used |= 1 << i; !s.joins(i, vertices[k], vertices[k+1]) {
					return false
				}
			}
			return ok == exists && (!ok || len(edges) == len(s.edges) && used == 1<<len(edges)-1)
		})
	}
}
