package flow

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// valueOf returns the flow from vertex 0 to vertex 1, or -1 if the edges hold no valid flow.
func valueOf(n int, edges []Edge[int]) int {
	surplus := make([]int, n)
	for _, e := range edges {
		if e.Flow < 0 || e.Flow > e.Capacity {
			return -1
		}
		surplus[e.From] -= e.Flow
		surplus[e.To] += e.Flow
	}
	if slices.ContainsFunc(surplus[2:], func(x int) bool { return x != 0 }) {
		return -1
	}
	return surplus[1]
}

// smallestCut tries every source side, and returns the least of those with the least capacity.
func smallestCut(n int, edges []Edge[int]) (capacity, side int) {
	capacity = math.MaxInt
	for mask := 1; mask < 1<<n; mask += 4 {
		total := 0
		for _, e := range edges {
			if mask>>e.From&1 > mask>>e.To&1 {
				total += e.Capacity
			}
		}
		if total < capacity {
			capacity, side = total, mask
		}
	}
	return capacity, side
}

func TestMaxFlowEqualsTheSmallestCut(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 1000 {
		n := 2 + round%8
		g, total := NewNetwork[int](n), 0
		for range 3 {
			for range rng.IntN(2 * n) {
				i := g.AddEdge(rng.IntN(n), rng.IntN(n), rng.IntN(6))
				e := g.Edge(i / 2)
				g.SetEdge(i/2, e.Capacity+rng.IntN(2), e.Flow)
			}
			want, side := smallestCut(n, g.Edges())
			limit := rng.IntN(5)
			part := g.Send(0, 1, limit)
			ok := part == min(limit, want-total) && valueOf(n, g.Edges()) == total+part
			total += part + g.MaxFlow(0, 1)
			for v, reached := range g.MinCut(0) {
				ok = ok && reached == (side>>v&1 == 1)
			}
			if !ok || total != want || valueOf(n, g.Edges()) != want {
				t.Fatalf("%+v: sent %d, want %d", g.Edges(), total, want)
			}
		}
	}
}

func TestCapacitiesUpToTheLargestValue(t *testing.T) {
	g := NewNetwork[uint8](3)
	g.AddEdge(0, 1, 255)
	g.AddEdge(1, 0, 255)
	g.AddEdge(1, 2, 255)
	g.AddEdge(0, 2, 255)
	if first, second := g.MaxFlow(0, 2), g.MaxFlow(0, 2); first != 255 || second != 255 {
		t.Errorf("sent %d and %d", first, second)
	}
}

// cheapest tries every flow, and returns the least cost of each value.
func cheapest(g *CostNetwork) map[int]int {
	least, edges := map[int]int{}, g.Edges()
	var try func(i, cost int)
	try = func(i, cost int) {
		if i < len(edges) {
			for edges[i].Flow = 0; edges[i].Flow <= edges[i].Capacity; edges[i].Flow++ {
				try(i+1, cost+edges[i].Flow*g.Cost(i))
			}
		} else if value := valueOf(g.n, edges); value >= 0 {
			if old, ok := least[value]; !ok || cost < old {
				least[value] = cost
			}
		}
	}
	try(0, 0)
	return least
}

func TestSlopeAgreesWithTryingEveryFlow(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for round := range 1500 {
		n := 2 + round%3
		// Differences in height make costs negative, but never a cycle.
		g, height := NewCostNetwork(n), rng.Perm(n)
		for range rng.IntN(10) {
			from, to := rng.IntN(n), rng.IntN(n)
			g.AddEdge(from, to, 1+rng.IntN(2), rng.IntN(5)+round%2*3*(height[from]-height[to]))
		}
		least, limit := cheapest(g), rng.IntN(6)
		end := min(limit, len(least)-1)
		want := []Point{{0, 0}}
		for f := 1; f <= end; f++ {
			if f == end || least[f]-least[f-1] != least[f+1]-least[f] {
				want = append(want, Point{f, least[f]})
			}
		}
		got := g.Slope(0, 1, limit)
		more, moreCost := g.MaxFlow(0, 1)
		total := 0
		for i := range g.Edges() {
			total += g.Edge(i).Flow * g.Cost(i)
		}
		if most := len(least) - 1; !slices.Equal(got, want) || end+more != most || valueOf(n, g.Edges()) != most ||
			total != least[most] || least[end]+moreCost != total {
			t.Fatalf("%+v: got %v, then %d at %d; least costs %v", g, got, more, moreCost, least)
		}
	}
}

// A flow is cheapest exactly if it leaves no negative cycle, on which newSearch panics.
func TestLargerFlowsAreMaximalAndLeaveNoNegativeCycle(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for n := 2; n < 60; n++ {
		plain, priced := NewNetwork[int](n), NewCostNetwork(n)
		for range 8 * n {
			from, to, capacity := rng.IntN(n), rng.IntN(n), rng.IntN(20)
			plain.AddEdge(from, to, capacity)
			priced.AddEdge(from, to, capacity, rng.IntN(30))
		}
		got, _ := priced.MaxFlow(0, 1)
		priced.newSearch()
		if want := plain.MaxFlow(0, 1); got != want || valueOf(n, priced.Edges()) != want {
			t.Fatalf("n = %d: sent %d, want %d", n, got, want)
		}
	}
}
