// Package heap holds priority queues: [Heap] for any order, and the faster
// [Keyed] for values with a number or string as their priority.
package heap

// A Heap holds n values and gives up the least first.
type Heap[T any] struct {
	less  func(a, b T) bool
	items []T
}

// New returns a heap of a copy of values, in O(n). It requires that less is a
// strict weak order, such as cmp.Less.
func New[T any](less func(a, b T) bool, values ...T) *Heap[T] {
	h := &Heap[T]{less, append([]T(nil), values...)}
	for i := len(values)/2 - 1; i >= 0; i-- {
		h.sink(i, h.items[i])
	}
	return h
}

// Len returns n, in O(1).
func (h *Heap[T]) Len() int { return len(h.items) }

// Top returns the least value. It requires n > 0 and takes O(1).
func (h *Heap[T]) Top() T { return h.items[0] }

// Push adds x, in amortised O(log n).
func (h *Heap[T]) Push(x T) {
	h.items = append(h.items, x)
	h.rise(len(h.items)-1, 0, x)
}

// Pop removes and returns the least value. It requires n > 0 and takes O(log n).
func (h *Heap[T]) Pop() T {
	var zero T
	n := len(h.items) - 1
	top, last := h.items[0], h.items[n]
	h.items[n] = zero // for the garbage collector
	h.items = h.items[:n]
	if n > 0 {
		h.sink(0, last)
	}
	return top
}

// sink fills the hole at top with x. As x mostly belongs near the bottom, it
// moves the hole all the way down first, at one comparison a level.
func (h *Heap[T]) sink(top int, x T) {
	items, i := h.items, top
	for child := 2*i + 1; child < len(items); child = 2*i + 1 {
		if child+1 < len(items) && h.less(items[child+1], items[child]) {
			child++
		}
		items[i], i = items[child], child
	}
	h.rise(i, top, x)
}

// rise fills the hole at i with x, moving it no higher than top.
func (h *Heap[T]) rise(i, top int, x T) {
	items := h.items
	for i > top && h.less(x, items[(i-1)>>1]) {
		items[i], i = items[(i-1)>>1], (i-1)>>1
	}
	items[i] = x
}
