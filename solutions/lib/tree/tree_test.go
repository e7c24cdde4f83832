package tree

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/oigo-cp/oigo/solutions/lib/graph"
)

// randomTree returns edges that lead away from the root; a small reach makes the tree deep.
func randomTree(rng *rand.Rand, n int) (edges []graph.Edge, root int) {
	names, reach := rng.Perm(n), 1+rng.IntN(n)
	for i := 1; i < n; i++ {
		edges = append(edges, graph.Edge{From: names[i-1-rng.IntN(min(i, reach))], To: names[i]})
	}
	rng.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	return edges, names[0]
}

func walk(rooted *Rooted, segments []Segment) (vertices []int) {
	for _, s := range segments {
		part := slices.Clone(rooted.Order()[s.L:s.R])
		if s.Up {
			slices.Reverse(part)
		}
		vertices = append(vertices, part...)
	}
	return vertices
}

func TestQueriesAgreeWithBFS(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 120 {
		n := 1 + round%30
		edges, root := randomTree(rng, n)
		g := graph.Undirected(n, edges)
		rooted, down := New([]*graph.Graph{g, graph.Directed(n, edges)}[rng.IntN(2)], root), graph.BFS(g, root)
		for u := range n {
			above := append([]int{-1}, down.To(u)...)
			ok := rooted.Len() == n && rooted.Order()[rooted.Pos(u)] == u && rooted.Depth(u) == down.Dist[u] && rooted.Parent(u) == above[len(above)-2]
			for k := range above {
				ok = ok && rooted.Ancestor(u, k) == above[len(above)-1-k]
			}
			from := graph.BFS(g, u)
			for v := range n {
				path := from.To(v)
				top := slices.MinFunc(path, func(a, b int) int { return down.Dist[a] - down.Dist[b] })
				l, r := rooted.Subtree(u)
				ok = ok && rooted.LCA(u, v) == top && rooted.Dist(u, v) == len(path)-1 &&
					rooted.IsAncestor(u, v) == (top == u) && slices.Contains(rooted.Order()[l:r], v) == (top == u) &&
					slices.Equal(walk(rooted, rooted.Path(u, v)), path) && len(rooted.Path(u, v)) <= 2*bits.Len(uint(n))
				for k, want := range slices.Concat([]int{-1}, path, []int{-1}) {
					ok = ok && rooted.Jump(u, v, k-1) == want
				}
				below := slices.DeleteFunc(path, func(x int) bool { return x == top })
				if !ok || !slices.Equal(walk(rooted, rooted.EdgePath(u, v)), below) {
					t.Fatalf("%v rooted at %d: wrong about %d and %d", edges, root, u, v)
				}
			}
		}
	}
}

func TestEveryCentroidHalvesItsPart(t *testing.T) {
	if c := Decompose(graph.Undirected(0, nil)); len(c.Order) != 0 {
		t.Errorf("the empty tree gave %v", c)
	}
	rng := rand.New(rand.NewPCG(2, 2))
	for round := range 300 {
		n := 1 + round%50
		edges, _ := randomTree(rng, n)
		g := graph.Undirected(n, edges)
		c := Decompose(g)
		parts := map[int][]int{}
		for _, v := range c.Order {
			from := graph.BFS(g, v)
			for u := range n {
				if !slices.ContainsFunc(from.To(u)[1:], func(x int) bool { return c.Level[x] <= c.Level[v] }) {
					parts[v] = append(parts[v], u)
				}
			}
			ok := len(parts[v]) == n && c.Level[v] == 0
			if p := c.Parent[v]; p >= 0 {
				ok = slices.Contains(parts[p], v) && c.Level[v] == c.Level[p]+1 && 2*len(parts[v]) <= len(parts[p])
			}
			if !ok {
				t.Fatalf("%v: %+v is wrong at %d", edges, c, v)
			}
		}
		if len(parts) != n || len(c.Order) != n {
			t.Fatalf("%v: the order is %v", edges, c.Order)
		}
	}
}
