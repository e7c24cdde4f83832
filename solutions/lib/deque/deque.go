// Package deque holds a double-ended queue with access by index.
package deque

// A Deque is a sequence of n values. The zero value is an empty one.
type Deque[T any] struct {
	ring []T // its length is zero or a power of two
	head int
	n    int
}

// Len returns n, in O(1).
func (d *Deque[T]) Len() int { return d.n }

// Get returns value i, counted from the front. It requires 0 ≤ i < n and takes O(1).
func (d *Deque[T]) Get(i int) T { return d.ring[d.slot(i)] }

// Set replaces value i. It requires 0 ≤ i < n and takes O(1).
func (d *Deque[T]) Set(i int, x T) { d.ring[d.slot(i)] = x }

// Front returns the first value. It requires n > 0 and takes O(1).
func (d *Deque[T]) Front() T { return d.Get(0) }

// Back returns the last value. It requires n > 0 and takes O(1).
func (d *Deque[T]) Back() T { return d.Get(d.n - 1) }

// PushFront adds x before the first value, in amortised O(1).
func (d *Deque[T]) PushFront(x T) {
	d.grow()
	d.head--
	d.Set(0, x)
}

// PushBack adds x after the last value, in amortised O(1).
func (d *Deque[T]) PushBack(x T) {
	d.grow()
	d.Set(d.n-1, x)
}

// PopFront removes and returns the first value. It requires n > 0 and takes O(1).
func (d *Deque[T]) PopFront() T {
	x := d.take(0)
	d.head++
	return x
}

// PopBack removes and returns the last value. It requires n > 0 and takes O(1).
func (d *Deque[T]) PopBack() T { return d.take(d.n - 1) }

func (d *Deque[T]) slot(i int) int {
	if uint(i) >= uint(d.n) {
		panic("deque: index out of range")
	}
	return (d.head + i) & (len(d.ring) - 1)
}

func (d *Deque[T]) take(i int) T {
	var x T
	slot := d.slot(i)
	x, d.ring[slot] = d.ring[slot], x
	d.n--
	return x
}

func (d *Deque[T]) grow() {
	if d.n == len(d.ring) {
		ring := make([]T, max(2*d.n, 4))
		for i := 0; i < d.n; i++ {
			ring[i] = d.Get(i)
		}
		d.ring, d.head = ring, 0
	}
	d.n++
}
