package graph

// Bridges returns, in increasing order, the edges whose removal would leave
// more components. It requires an undirected graph and takes O(n + m).
func Bridges(g *Graph) []int {
	f := search(g)
	isBridge := make([]bool, g.edges)
	for _, v := range f.order {
		if f.isBelowBridge(v) {
			isBridge[f.up[v].edge] = true
		}
	}
	return indicesOf(isBridge)
}

// CutVertices returns, in increasing order, the vertices whose removal would
// leave more components. It requires an undirected graph and takes O(n + m).
func CutVertices(g *Graph) []int {
	f := search(g)
	isCut := make([]bool, g.Len())
	for _, v := range f.order {
		// A root is cut only if it has a child besides the one that follows it.
		if p := f.up[v].to; f.startsBlock(v) && (f.up[p].to >= 0 || f.time[v] > f.time[p]+1) {
			isCut[p] = true
		}
	}
	return indicesOf(isCut)
}

// TwoEdgeComponents returns the components that remain without the bridges.
// It requires an undirected graph and takes O(n + m).
func TwoEdgeComponents(g *Graph) Components {
	f := search(g)
	c := Components{Of: make([]int, g.Len())}
	for _, v := range f.order {
		if p := f.up[v].to; p >= 0 && !f.isBelowBridge(v) {
			c.Of[v] = c.Of[p]
		} else {
			c.Of[v] = c.Count
			c.Count++
		}
	}
	return c
}

// Blocks returns the vertices of each biconnected component. A cut vertex is
// in several, and a vertex with no neighbour but itself is in none. It requires
// an undirected graph and takes O(n + m).
func Blocks(g *Graph) [][]int {
	f := search(g)
	var blocks [][]int
	blockOf := make([]int, g.Len())
	for _, v := range f.order {
		if p := f.up[v].To(); f.startsBlock(v) {
			blockOf[v] = len(blocks)
			blocks = append(blocks, []int{p, int(v)})
		} else if p >= 0 {
			blockOf[v] = blockOf[p]
			blocks[blockOf[v]] = append(blocks[blockOf[v]], int(v))
		}
	}
	return blocks
}

// A forest is the outcome of a depth-first search.
type forest struct {
	order []int32
	time  []int32 // the place in order, from 1
	low   []int32 // the least time that the subtree reaches by one edge outside the forest
	up    []Arc   // to the parent; both fields are -1 for a root
}

func (f *forest) isBelowBridge(v int32) bool { return f.up[v].to >= 0 && f.low[v] == f.time[v] }

func (f *forest) startsBlock(v int32) bool {
	return f.up[v].to >= 0 && f.low[v] >= f.time[f.up[v].to]
}

func search(g *Graph) *forest {
	if g.directed {
		panic("graph: the graph must be undirected")
	}
	n, next := g.Len(), g.cursors()
	f := &forest{make([]int32, 0, n), make([]int32, n), make([]int32, n), filled(n, Arc{-1, -1})}
	for v := range int32(n) {
		if f.time[v] != 0 {
			continue
		}
		for v >= 0 {
			if f.time[v] == 0 {
				f.order = append(f.order, v)
				f.time[v], f.low[v] = int32(len(f.order)), int32(len(f.order))
			}
			if next[v] == g.start[v+1] {
				child := v
				if v = f.up[v].to; v >= 0 {
					f.low[v] = min(f.low[v], f.low[child])
				}
				continue
			}
			a := g.arcs[next[v]]
			next[v]++
			if f.time[a.to] == 0 {
				f.up[a.to] = Arc{v, a.edge}
				v = a.to
			} else if a.edge != f.up[v].edge {
				f.low[v] = min(f.low[v], f.time[a.to])
			}
		}
	}
	return f
}

func indicesOf(flags []bool) []int {
	var indices []int
	for i, set := range flags {
		if set {
			indices = append(indices, i)
		}
	}
	return indices
}
