// Package tree answers questions about trees: ancestors, subtrees as ranges,
// paths as a few ranges, and centroids. Nothing here recurses, so a deep tree
// costs no stack.
package tree

import "github.com/oigo-cp/oigo/solutions/lib/graph"

// A Rooted tree gives each of its n vertices a position in an Euler tour that
// enters the largest child first. So every subtree is one range of positions,
// and every path is O(log n) ranges: keep data in a segment tree by position.
// Every vertex passed to a method must be in [0, n).
type Rooted struct {
	vertices []vertex
	order    []int
}

type vertex struct {
	parent, depth, size, pos int32
	head                     int32 // the top of the vertex's heavy path
}

// New roots a tree. It requires that g is a tree, either undirected or with
// every edge leading away from root, and takes O(n).
func New(g *graph.Graph, root int) *Rooted {
	n := g.Len()
	if g.EdgeCount() != n-1 {
		panic("tree: the graph is not a tree")
	}
	vs := make([]vertex, n)
	vs[root] = vertex{parent: -1, size: 1, head: int32(root)}
	topDown := append(make([]int32, 0, n), int32(root))
	for i := 0; i < len(topDown); i++ {
		v := topDown[i]
		for _, a := range g.Arcs(int(v)) {
			if vs[a.To()].size == 0 {
				vs[a.To()] = vertex{parent: v, depth: vs[v].depth + 1, size: 1}
				topDown = append(topDown, int32(a.To()))
			}
		}
	}
	if len(topDown) != n {
		panic("tree: the graph is not a tree")
	}

	heavy := make([]int32, n)
	heavySize := make([]int32, n)
	for i := n - 1; i > 0; i-- {
		v := vs[topDown[i]]
		vs[v.parent].size += v.size
		if v.size > heavySize[v.parent] {
			heavy[v.parent], heavySize[v.parent] = topDown[i], v.size
		}
	}

	order, taken := make([]int, n), heavySize // taken counts the positions given to a vertex's children
	order[0] = root
	for _, id := range topDown[1:] {
		v := &vs[id]
		if parent := vs[v.parent]; heavy[v.parent] == id {
			v.pos, v.head = parent.pos+1, parent.head
		} else {
			v.pos, v.head = parent.pos+1+taken[v.parent], id
			taken[v.parent] += v.size
		}
		order[v.pos] = int(id)
	}
	return &Rooted{vs, order}
}

// Len returns n, in O(1).
func (t *Rooted) Len() int { return len(t.order) }

// Parent returns the parent of v, or -1 for the root, in O(1).
func (t *Rooted) Parent(v int) int { return int(t.vertices[v].parent) }

// Depth returns the number of edges between v and the root, in O(1).
func (t *Rooted) Depth(v int) int { return int(t.vertices[v].depth) }

// Size returns the number of vertices in the subtree of v, in O(1).
func (t *Rooted) Size(v int) int { return int(t.vertices[v].size) }

// Pos returns the position of v, in O(1).
func (t *Rooted) Pos(v int) int { return int(t.vertices[v].pos) }

// Order returns the vertices by position, so parents come before children.
// The caller must not change it. It takes O(1).
func (t *Rooted) Order() []int { return t.order }

// Subtree returns the positions [l, r) of v and its descendants, in O(1).
func (t *Rooted) Subtree(v int) (l, r int) { return t.Pos(v), t.Pos(v) + t.Size(v) }

// IsAncestor reports whether v is in the subtree of u, or is u, in O(1).
func (t *Rooted) IsAncestor(u, v int) bool { return uint(t.Pos(v)-t.Pos(u)) < uint(t.Size(u)) }
