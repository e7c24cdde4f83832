package tree

// LCA returns the lowest common ancestor of u and v, in O(log n).
func (t *Rooted) LCA(u, v int) int {
	vs := t.vertices
	for {
		if vs[u].pos > vs[v].pos {
			u, v = v, u
		}
		if vs[u].head == vs[v].head {
			return u
		}
		v = int(vs[vs[v].head].parent)
	}
}

// Dist returns the number of edges between u and v, in O(log n).
func (t *Rooted) Dist(u, v int) int { return t.Depth(u) + t.Depth(v) - 2*t.Depth(t.LCA(u, v)) }

// Ancestor returns the vertex k edges above v, or -1 if there is none, in O(log n).
func (t *Rooted) Ancestor(v, k int) int {
	if k < 0 || k > t.Depth(v) {
		return -1
	}
	depth := t.Depth(v) - k
	for t.Depth(t.head(v)) > depth {
		v = t.Parent(t.head(v))
	}
	return t.order[t.Pos(v)-(t.Depth(v)-depth)]
}

// Jump returns the vertex k edges along the path from u to v, or -1 if there is
// none, in O(log n).
func (t *Rooted) Jump(u, v, k int) int {
	top := t.Depth(t.LCA(u, v))
	up, down := t.Depth(u)-top, t.Depth(v)-top
	if k <= up {
		return t.Ancestor(u, k)
	}
	return t.Ancestor(v, up+down-k)
}

// A Segment is a part of a path, with the positions [L, R).
type Segment struct {
	L, R int
	Up   bool // the path runs from position R-1 to L, towards the root
}

// Path returns the vertices from u to v, both included, as segments in the
// order of travel. It takes O(log n).
func (t *Rooted) Path(u, v int) []Segment { return t.path(u, v, 0) }

// EdgePath is like [Rooted.Path] for data on edges, each kept at the position
// of its lower end: it leaves out the lowest common ancestor.
func (t *Rooted) EdgePath(u, v int) []Segment { return t.path(u, v, 1) }

func (t *Rooted) path(u, v, skipTop int) []Segment {
	top := t.Pos(t.LCA(u, v))
	segments := t.climb(make([]Segment, 0, 8), u, top+skipTop, true)
	turn := len(segments)
	segments = t.climb(segments, v, top+1, false)
	for i, j := turn, len(segments)-1; i < j; i, j = i+1, j-1 {
		segments[i], segments[j] = segments[j], segments[i]
	}
	return segments
}

// climb appends the segments of v and its ancestors whose positions are at least first.
func (t *Rooted) climb(segments []Segment, v, first int, up bool) []Segment {
	for ; v >= 0 && t.Pos(v) >= first; v = t.Parent(t.head(v)) {
		segments = append(segments, Segment{max(t.Pos(t.head(v)), first), t.Pos(v) + 1, up})
	}
	return segments
}

func (t *Rooted) head(v int) int { return int(t.vertices[v].head) }
