// Package ordered holds a set, a multiset and a map that keep their n keys
// sorted, and find a key by its rank or a rank by its key.
//
// All three require n < 2^31, and that nothing is added or deleted during an
// iteration. Costs count a comparison as O(1).
package ordered

import (
	"cmp"
	"iter"
)

// A Set holds distinct keys.
type Set[K any] struct{ tree[K, struct{}] }

// NewSet returns an empty set in the natural order of K, in O(1).
func NewSet[K cmp.Ordered]() *Set[K] { return NewSetFunc(cmp.Compare[K]) }

// NewSetFunc returns an empty set ordered by compare, in O(1).
func NewSetFunc[K any](compare func(a, b K) int) *Set[K] {
	return &Set[K]{newTree[K, struct{}](compare)}
}

// Add adds key and reports whether it was absent, in amortised O(log n).
func (s *Set[K]) Add(key K) bool { return s.put(key, struct{}{}, false) }

// A Multiset holds keys that may repeat. Each copy has a rank of its own.
type Multiset[K any] struct{ tree[K, struct{}] }

// NewMultiset returns an empty multiset in the natural order of K, in O(1).
func NewMultiset[K cmp.Ordered]() *Multiset[K] { return NewMultisetFunc(cmp.Compare[K]) }

// NewMultisetFunc returns an empty multiset ordered by compare, in O(1).
func NewMultisetFunc[K any](compare func(a, b K) int) *Multiset[K] {
	return &Multiset[K]{newTree[K, struct{}](compare)}
}

// Add adds one copy of key, in amortised O(log n).
func (s *Multiset[K]) Add(key K) { s.put(key, struct{}{}, true) }

// Count returns the number of copies of key, in O(log n).
func (s *Multiset[K]) Count(key K) int { return s.split(key, true).rank - s.Rank(key) }

// A Map holds a value for each of its distinct keys.
type Map[K, V any] struct{ tree[K, V] }

// NewMap returns an empty map in the natural order of K, in O(1).
func NewMap[K cmp.Ordered, V any]() *Map[K, V] { return NewMapFunc[K, V](cmp.Compare[K]) }

// NewMapFunc returns an empty map ordered by compare, in O(1).
func NewMapFunc[K, V any](compare func(a, b K) int) *Map[K, V] {
	return &Map[K, V]{newTree[K, V](compare)}
}

// Set gives key a value and reports whether key was absent, in amortised O(log n).
func (m *Map[K, V]) Set(key K, value V) bool { return m.put(key, value, false) }

// Get returns the value of key, or zero and false if it is absent, in O(log n).
func (m *Map[K, V]) Get(key K) (V, bool) {
	i := m.find(key)
	return m.nodes[i].value, i != 0
}

// All yields the keys in increasing order with their values, in O(n) in all.
func (m *Map[K, V]) All() iter.Seq2[K, V] {
	return func(yield func(K, V) bool) { m.walk(m.root, yield) }
}
