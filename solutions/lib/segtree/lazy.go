package segtree

// A Lazy tree is an array of n values that can combine or update any range of them.
type Lazy[S, U any, A Action[S, U]] struct {
	tree   Tree[S, A]
	height int
	// Where waiting[k] is set, updates[k] is in nodes[k] but not yet in its children.
	waiting []bool
	updates []U
}

// NewLazy returns a tree of n identities. It requires n ≥ 0 and takes O(n).
// Where values carry their length, as [Stats] do, start with [LazyFrom] instead.
func NewLazy[S, U any, A Action[S, U]](action A, n int) *Lazy[S, U, A] {
	return lazyOver[S, U](New[S](action, n))
}

// LazyFrom returns a tree holding a copy of values, in O(n).
func LazyFrom[S, U any, A Action[S, U]](action A, values []S) *Lazy[S, U, A] {
	return lazyOver[S, U](From(action, values))
}

func lazyOver[S, U any, A Action[S, U]](base *Tree[S, A]) *Lazy[S, U, A] {
	return &Lazy[S, U, A]{*base, height(base.n), make([]bool, base.leaves), make([]U, base.leaves)}
}

// Len returns n, in O(1).
func (t *Lazy[S, U, A]) Len() int { return t.tree.n }

// Get returns element i. It requires 0 ≤ i < n and takes O(log n).
func (t *Lazy[S, U, A]) Get(i int) S {
	checkIndex(i, t.tree.n)
	t.pushTo(t.tree.leaves+i, 0)
	return t.tree.nodes[t.tree.leaves+i]
}

// Set replaces element i. It requires 0 ≤ i < n and takes O(log n).
func (t *Lazy[S, U, A]) Set(i int, value S) {
	checkIndex(i, t.tree.n)
	t.pushTo(t.tree.leaves+i, 0)
	t.tree.Set(i, value)
}

// All combines all the elements, in O(1).
func (t *Lazy[S, U, A]) All() S { return t.tree.nodes[1] }

// Query combines [l, r). It requires 0 ≤ l ≤ r ≤ n and takes O(log n).
func (t *Lazy[S, U, A]) Query(l, r int) S {
	checkRange(l, r, t.tree.n)
	if l < r {
		t.pushTo(l+t.tree.leaves, aligned(l+t.tree.leaves))
		t.pushTo(r+t.tree.leaves-1, aligned(r+t.tree.leaves))
	}
	return t.tree.Query(l, r)
}

// Update applies u to every element of [l, r). It requires 0 ≤ l ≤ r ≤ n and
// takes O(log n).
func (t *Lazy[S, U, A]) Update(l, r int, u U) {
	checkRange(l, r, t.tree.n)
	if l == r {
		return
	}
	l, r = l+t.tree.leaves, r+t.tree.leaves
	lowLeft, lowRight := aligned(l), aligned(r)
	t.pushTo(l, lowLeft)
	t.pushTo(r-1, lowRight)
	for i, j := l, r; i < j; i, j = (i+1)>>1, j>>1 {
		if i&1 == 1 {
			t.apply(i, u)
		}
		if j&1 == 1 {
			t.apply(j-1, u)
		}
	}
	t.tree.pullFrom(l >> lowLeft)
	t.tree.pullFrom((r - 1) >> lowRight)
}

// MaxRight returns the largest r for which ok(Query(l, r)) holds. It requires
// 0 ≤ l ≤ n and of ok what [Tree.MaxRight] does. It takes O(log n).
func (t *Lazy[S, U, A]) MaxRight(l int, ok func(S) bool) int {
	checkRange(l, t.tree.n, t.tree.n)
	if l < t.tree.n {
		t.pushTo(t.tree.leaves+l, 0)
	}
	return t.tree.maxRight(l, ok, t.push)
}

// MinLeft returns the smallest l for which ok(Query(l, r)) holds. It requires
// 0 ≤ r ≤ n and of ok what [Tree.MaxRight] does. It takes O(log n).
func (t *Lazy[S, U, A]) MinLeft(r int, ok func(S) bool) int {
	checkRange(0, r, t.tree.n)
	if r > 0 {
		t.pushTo(t.tree.leaves+r-1, 0)
	}
	return t.tree.minLeft(r, ok, t.push)
}

func (t *Lazy[S, U, A]) apply(k int, u U) {
	t.tree.nodes[k] = t.tree.monoid.Apply(u, t.tree.nodes[k])
	if k < len(t.updates) {
		if t.waiting[k] {
			u = t.tree.monoid.Compose(t.updates[k], u)
		}
		t.updates[k], t.waiting[k] = u, true
	}
}

func (t *Lazy[S, U, A]) push(k int) {
	if t.waiting[k] {
		t.waiting[k] = false
		t.apply(2*k, t.updates[k])
		t.apply(2*k+1, t.updates[k])
	}
}

// pushTo brings the ancestor of leaf at the given height up to date.
func (t *Lazy[S, U, A]) pushTo(leaf, low int) {
	for h := t.height; h > low; h-- {
		t.push(leaf >> (h & 63))
	}
}
