package tree

import "github.com/oigo-cp/oigo/solutions/lib/graph"

// Centroids describes a centroid decomposition: take out a vertex that leaves
// no part larger than half, and do the same in each part. The part that v was
// taken from is what v reaches through vertices of a greater Level.
type Centroids struct {
	Order  []int // every vertex, each after its Parent
	Parent []int // the centroid of the enclosing part, or -1
	Level  []int // the number of enclosing parts, at most log₂ n
}

// Decompose returns the centroid decomposition of g. It requires an undirected
// tree and takes O(n log n).
func Decompose(g *graph.Graph) Centroids {
	if g.IsDirected() {
		panic("tree: the graph must be undirected")
	}
	n := g.Len()
	c := Centroids{make([]int, 0, n), make([]int, n), make([]int, n)}
	if n == 0 {
		return c
	}
	// Each part is rooted at the vertex in its entry of Order, and size holds
	// the subtree sizes for those roots; 0 marks a vertex that was taken out.
	rooted, size := New(g, 0), make([]int32, n)
	for v := range size {
		size[v] = int32(rooted.Size(v))
	}
	c.Order, c.Parent[0] = append(c.Order, 0), -1
	for i := 0; i < len(c.Order); i++ {
		root := c.Order[i]
		v := moveRootToCentroid(g, size, root)
		c.Order[i], c.Parent[v], c.Level[v], size[v] = v, c.Parent[root], c.Level[root], 0
		for _, a := range g.Arcs(v) {
			if next := a.To(); size[next] > 0 {
				c.Order, c.Parent[next], c.Level[next] = append(c.Order, next), v, c.Level[v]+1
			}
		}
	}
	return c
}

func moveRootToCentroid(g *graph.Graph, size []int32, root int) int {
	total := size[root]
	for moved := true; moved; {
		moved = false
		for _, a := range g.Arcs(root) {
			if child := a.To(); size[child] > total/2 {
				size[root], size[child] = total-size[child], total
				root, moved = child, true
				break
			}
		}
	}
	return root
}
