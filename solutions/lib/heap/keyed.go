package heap

import "cmp"

// A Keyed heap holds n values and gives up the one with the least key first.
// The zero value is an empty heap.
type Keyed[K cmp.Ordered, V any] struct {
	entries []entry[K, V] // four children a node: half the depth, in the same cache lines
}

type entry[K cmp.Ordered, V any] struct {
	value V
	key   K
}

// Len returns n, in O(1).
func (h *Keyed[K, V]) Len() int { return len(h.entries) }

// Top returns the least key and its value. It requires n > 0 and takes O(1).
func (h *Keyed[K, V]) Top() (K, V) { return h.entries[0].key, h.entries[0].value }

// Push adds a value. It requires that key is not NaN, and takes amortised O(log n).
func (h *Keyed[K, V]) Push(key K, value V) {
	h.entries = append(h.entries, entry[K, V]{})
	entries, i := h.entries, len(h.entries)-1
	for i > 0 && key < entries[(i-1)>>2].key {
		entries[i], i = entries[(i-1)>>2], (i-1)>>2
	}
	entries[i] = entry[K, V]{value, key}
}

// Pop removes and returns the least key and its value. It requires n > 0 and
// takes O(log n).
func (h *Keyed[K, V]) Pop() (K, V) {
	entries, n := h.entries, len(h.entries)-1
	top, last := entries[0], entries[n]
	i := 0
	for first := 1; first < n; first = 4*i + 1 {
		best, bestKey := first, entries[first].key
		for child := first + 1; child < first+4 && child < n; child++ {
			if key := entries[child].key; key < bestKey {
				best, bestKey = child, key
			}
		}
		if last.key <= bestKey {
			break
		}
		entries[i], i = entries[best], best
	}
	entries[i] = last
	entries[n] = entry[K, V]{} // for the garbage collector
	h.entries = entries[:n]
	return top.key, top.value
}
