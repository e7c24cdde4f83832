package ordered

import "iter"

// Len returns n, in O(1).
func (t *tree[K, V]) Len() int { return int(t.nodes[t.root].size) }

// Contains reports whether key is present, in O(log n).
func (t *tree[K, V]) Contains(key K) bool { return t.find(key) != 0 }

// Rank returns how many keys are less than key, in O(log n).
func (t *tree[K, V]) Rank(key K) int { return t.split(key, false).rank }

// At returns the key of the given rank: At(0) is the least. It requires
// 0 ≤ rank < n and takes O(log n).
func (t *tree[K, V]) At(rank int) K {
	if uint(rank) >= uint(t.Len()) {
		panic("ordered: rank out of range")
	}
	for n := &t.nodes[t.root]; ; {
		before := int(t.nodes[n.child[left]].size)
		switch {
		case rank < before:
			n = &t.nodes[n.child[left]]
		case rank > before:
			n, rank = &t.nodes[n.child[right]], rank-before-1
		default:
			return n.key
		}
	}
}

// Ceiling returns the least key ≥ key and whether there is one, in O(log n).
func (t *tree[K, V]) Ceiling(key K) (K, bool) { return t.keyOf(t.split(key, false).after) }

// Higher returns the least key > key and whether there is one, in O(log n).
func (t *tree[K, V]) Higher(key K) (K, bool) { return t.keyOf(t.split(key, true).after) }

// Floor returns the greatest key ≤ key and whether there is one, in O(log n).
func (t *tree[K, V]) Floor(key K) (K, bool) { return t.keyOf(t.split(key, true).before) }

// Lower returns the greatest key < key and whether there is one, in O(log n).
func (t *tree[K, V]) Lower(key K) (K, bool) { return t.keyOf(t.split(key, false).before) }

// Keys yields the keys in increasing order, in O(n) in all.
func (t *tree[K, V]) Keys() iter.Seq[K] {
	return func(yield func(K) bool) {
		t.walk(t.root, func(key K, _ V) bool { return yield(key) })
	}
}

// A gap is a place between two neighbouring nodes, with rank nodes before it.
type gap struct {
	rank          int
	before, after int32
}

// split finds the gap before the copies of key, or after them if pastEqual.
func (t *tree[K, V]) split(key K, pastEqual bool) gap {
	var g gap
	for i := t.root; i != 0; {
		n := &t.nodes[i]
		if c := t.compare(key, n.key); c > 0 || c == 0 && pastEqual {
			g.rank += int(n.size - t.nodes[n.child[right]].size)
			g.before, i = i, n.child[right]
		} else {
			g.after, i = i, n.child[left]
		}
	}
	return g
}

func (t *tree[K, V]) find(key K) int32 {
	i := t.root
	for i != 0 {
		c := t.compare(key, t.nodes[i].key)
		if c == 0 {
			break
		}
		i = t.nodes[i].child[sideOf(c)]
	}
	return i
}

func (t *tree[K, V]) keyOf(i int32) (K, bool) { return t.nodes[i].key, i != 0 }

func (t *tree[K, V]) walk(i int32, yield func(K, V) bool) bool {
	n := &t.nodes[i]
	return i == 0 || t.walk(n.child[left], yield) && yield(n.key, n.value) && t.walk(n.child[right], yield)
}
