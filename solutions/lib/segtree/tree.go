package segtree

// A Tree is an array of n values that can combine any range of them.
type Tree[S any, M Monoid[S]] struct {
	monoid   M
	identity S
	n        int
	leaves   int // a power of two; element i is nodes[leaves+i]
	nodes    []S // nodes[k] combines nodes[2k] and nodes[2k+1]
}

// New returns a tree of n identities. It requires n ≥ 0 and takes O(n).
func New[S any, M Monoid[S]](monoid M, n int) *Tree[S, M] {
	leaves, identity := 1<<height(n), monoid.Identity()
	nodes := make([]S, 2*leaves)
	for k := range nodes {
		nodes[k] = identity
	}
	return &Tree[S, M]{monoid, identity, n, leaves, nodes}
}

// From returns a tree holding a copy of values, in O(n).
func From[S any, M Monoid[S]](monoid M, values []S) *Tree[S, M] {
	t := New[S](monoid, len(values))
	copy(t.nodes[t.leaves:], values)
	for k := t.leaves - 1; k > 0; k-- {
		t.nodes[k] = monoid.Combine(t.nodes[2*k], t.nodes[2*k+1])
	}
	return t
}

// Len returns n, in O(1).
func (t *Tree[S, M]) Len() int { return t.n }

// Get returns element i. It requires 0 ≤ i < n and takes O(1).
func (t *Tree[S, M]) Get(i int) S {
	checkIndex(i, t.n)
	return t.nodes[t.leaves+i]
}

// Set replaces element i. It requires 0 ≤ i < n and takes O(log n).
func (t *Tree[S, M]) Set(i int, value S) {
	checkIndex(i, t.n)
	t.nodes[t.leaves+i] = value
	t.pullFrom(t.leaves + i)
}

// pullFrom recomputes the ancestors of node k.
func (t *Tree[S, M]) pullFrom(k int) {
	nodes := t.nodes
	for ; k > 1; k >>= 1 {
		nodes[k>>1] = t.monoid.Combine(nodes[k&^1], nodes[k|1])
	}
}

// All combines all the elements, in O(1).
func (t *Tree[S, M]) All() S { return t.nodes[1] }

// Query combines [l, r). It requires 0 ≤ l ≤ r ≤ n and takes O(log n).
func (t *Tree[S, M]) Query(l, r int) S {
	checkRange(l, r, t.n)
	nodes, left, right := t.nodes, t.identity, t.identity
	for l, r = l+t.leaves, r+t.leaves; l < r; l, r = (l+1)>>1, r>>1 {
		if l&1 == 1 {
			left = t.monoid.Combine(left, nodes[l])
		}
		if r&1 == 1 {
			right = t.monoid.Combine(nodes[r-1], right)
		}
	}
	return t.monoid.Combine(left, right)
}

// MaxRight returns the largest r for which ok(Query(l, r)) holds. It requires
// 0 ≤ l ≤ n, that ok holds for the identity, and that ok stays false once a
// growing range makes it false. It takes O(log n).
func (t *Tree[S, M]) MaxRight(l int, ok func(S) bool) int {
	checkRange(l, t.n, t.n)
	return t.maxRight(l, ok, nil)
}

// maxRight takes ever larger nodes until one fails, then descends into that
// one. It calls open, if given, on a node before it reads the node's children.
func (t *Tree[S, M]) maxRight(l int, ok func(S) bool, open func(k int)) int {
	total := t.identity
	k, width := t.leaves+l, 1
	for growing := true; l < t.n && width > 0; {
		for growing && k&1 == 0 {
			k, width = k>>1, width<<1
		}
		if next := t.monoid.Combine(total, t.nodes[k]); ok(next) {
			total, l, k = next, l+width, k+1
		} else {
			growing = false
		}
		if !growing {
			if open != nil && width > 1 {
				open(k)
			}
			k, width = k<<1, width>>1
		}
	}
	return min(l, t.n)
}

// MinLeft returns the smallest l for which ok(Query(l, r)) holds. It requires
// 0 ≤ r ≤ n and of ok what [Tree.MaxRight] does. It takes O(log n).
func (t *Tree[S, M]) MinLeft(r int, ok func(S) bool) int {
	checkRange(0, r, t.n)
	return t.minLeft(r, ok, nil)
}

// minLeft is the mirror image of maxRight.
func (t *Tree[S, M]) minLeft(r int, ok func(S) bool, open func(k int)) int {
	total := t.identity
	k, width := t.leaves+r-1, 1
	for growing := true; r > 0 && width > 0; {
		for growing && k&1 == 1 && k > 1 {
			k, width = k>>1, width<<1
		}
		if next := t.monoid.Combine(t.nodes[k], total); ok(next) {
			total, r, k = next, r-width, k-1
		} else {
			growing = false
		}
		if !growing {
			if open != nil && width > 1 {
				open(k)
			}
			k, width = k<<1|1, width>>1
		}
	}
	return r
}
