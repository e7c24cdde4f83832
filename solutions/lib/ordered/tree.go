package ordered

const (
	left  = 0
	right = 1
)

// tree is a weight-balanced search tree: the sizes that give ranks also keep
// it shallow. Its nodes share one slice, in which node 0 stands for no node.
type tree[K, V any] struct {
	compare func(a, b K) int
	nodes   []node[K, V]
	root    int32
	free    int32 // deleted nodes, linked by their left children
}

type node[K, V any] struct {
	value V
	key   K
	child [2]int32
	size  int32
}

func newTree[K, V any](compare func(a, b K) int) tree[K, V] {
	return tree[K, V]{compare: compare, nodes: make([]node[K, V], 1)}
}

func sideOf(comparison int) int {
	if comparison < 0 {
		return left
	}
	return right
}

// Delete removes key, or one copy of it, and reports whether it was present,
// in O(log n).
func (t *tree[K, V]) Delete(key K) bool {
	before := t.Len()
	t.root = t.remove(t.root, key)
	return t.Len() < before
}

// put reports whether it added a node.
func (t *tree[K, V]) put(key K, value V, repeat bool) bool {
	if t.free == 0 { // growing now keeps pointers to nodes valid below
		t.free = int32(len(t.nodes))
		t.nodes = append(t.nodes, node[K, V]{})
	}
	before := t.Len()
	t.root = t.insert(t.root, key, value, repeat)
	return t.Len() > before
}

// insert, like remove and the functions below, returns the subtree's new root.
func (t *tree[K, V]) insert(i int32, key K, value V, repeat bool) int32 {
	if i == 0 {
		i, t.free = t.free, t.nodes[t.free].child[left]
		t.nodes[i] = node[K, V]{value: value, key: key, size: 1}
		return i
	}
	n := &t.nodes[i]
	c := t.compare(key, n.key)
	if c == 0 && !repeat {
		n.value = value
		return i
	}
	side := sideOf(c)
	other := t.weightOpposite(n, side)
	n.child[side] = t.insert(n.child[side], key, value, repeat)
	return t.balance(i, side, other)
}

func (t *tree[K, V]) remove(i int32, key K) int32 {
	if i == 0 {
		return 0
	}
	n := &t.nodes[i]
	if c := t.compare(key, n.key); c != 0 {
		side := sideOf(c)
		other := t.weightOpposite(n, side)
		n.child[side] = t.remove(n.child[side], key)
		return t.balance(i, side, other)
	}
	lower, higher := n.child[left], n.child[right]
	*n = node[K, V]{child: [2]int32{t.free, 0}}
	t.free = i
	if higher == 0 {
		return lower
	}
	higher, next := t.detachFirst(higher)
	t.nodes[next].child = [2]int32{lower, higher}
	return t.balance(next, right, t.weight(lower))
}

func (t *tree[K, V]) detachFirst(i int32) (root, first int32) {
	n := &t.nodes[i]
	if n.child[left] == 0 {
		return n.child[right], i
	}
	other := t.weightOpposite(n, left)
	n.child[left], first = t.detachFirst(n.child[left])
	return t.balance(i, left, other), first
}

// balance repairs node i after one side gained or lost a node, given the other's
// weight. The factors 3 and 2 are the only integers for which one step suffices.
func (t *tree[K, V]) balance(i int32, side, other int) int32 {
	n := &t.nodes[i]
	changed, heavy := t.weight(n.child[side]), side
	n.size = int32(changed + other - 1)
	if other > 3*changed {
		heavy ^= 1
	} else if changed <= 3*other {
		return i
	}
	below := t.nodes[n.child[heavy]].child
	if t.weight(below[heavy^1]) >= 2*t.weight(below[heavy]) {
		n.child[heavy] = t.raise(n.child[heavy], heavy^1)
	}
	return t.raise(i, heavy)
}

// raise rotates the child on the given side above node i.
func (t *tree[K, V]) raise(i int32, side int) int32 {
	n := &t.nodes[i]
	j := n.child[side]
	up := &t.nodes[j]
	n.child[side], up.child[side^1] = up.child[side^1], i
	up.size = n.size
	n.size = t.nodes[n.child[left]].size + t.nodes[n.child[right]].size + 1
	return j
}

func (t *tree[K, V]) weight(i int32) int { return int(t.nodes[i].size) + 1 }

// weightOpposite returns the weight of n's other child without visiting it,
// which would miss the cache.
func (t *tree[K, V]) weightOpposite(n *node[K, V], side int) int {
	return int(n.size - t.nodes[n.child[side]].size)
}
