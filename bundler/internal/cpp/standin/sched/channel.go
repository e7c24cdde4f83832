package sched

import (
	"unsafe"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// Chan is what a channel points to.
type Chan[T any] struct {
	// The compiler sets these two for make. Values of size 0 need no buffer.
	capacity int
	buffer   []T
	// The count values that wait in the buffer, which is a ring, start at head and end before tail.
	head, tail, count int
	isClosed          bool
	// senders and receivers are rings of waiters, each given by its oldest.
	senders, receivers *waiter[T]
	spare              *waiter[T]
	// tick is set if a timer fills the channel. It sends what is due, and returns the time of the next value, or 0.
	// So a timer works only when someone looks at its channel, and one that is forgotten costs nothing.
	tick func() int64
}

// waiter is a goroutine's place in a channel's line. It is stale once the goroutine has woken for another reason.
type waiter[T any] struct {
	goroutine      *Goroutine
	previous, next *waiter[T]
	value          T
	// isServed: its operation has happened. Otherwise it was woken to look again.
	isServed bool
}

// Capacity returns the size that is given to make, if it is possible.
func Capacity[T any](size int) int {
	const mostBytes = 1<<48 - 128
	var element T
	if size < 0 || !rt.IsEmpty[T]() && uint64(size) > mostBytes/uint64(unsafe.Sizeof(element)) {
		rt.Fail("makechan: size out of range")
	}
	return size
}

// grows is set once a channel has a buffer that is shorter than its capacity.
var grows bool

// FirstBuffer returns the buffer for a channel whose capacity may be large. Such a capacity
// is often a mere bound, and SIO would count all of it.
func FirstBuffer[T any](capacity int) []T {
	const firstLength = 64
	grows = true
	return make([]T, min(capacity, firstLength))
}

// grow replaces a full buffer. Its last step is a long one, so that the old and the new
// buffer together never take much more than the capacity asks for.
func (c *Chan[T]) grow() {
	length := 2 * c.count
	if length > c.capacity/8 {
		length = c.capacity
	}
	larger := make([]T, length)
	copy(larger[copy(larger, c.buffer[c.head:]):], c.buffer[:c.head])
	c.buffer, c.head, c.tail = larger, 0, c.count
}

// ForTimer returns a channel that tick fills.
func ForTimer[T any](tick func() int64) *Chan[T] {
	Timed = true
	return &Chan[T]{capacity: 1, buffer: make([]T, 1), tick: tick}
}

// Len is len(c).
func Len[T any](c *Chan[T]) int {
	if Started {
		Poll()
	}
	if c == nil || Timed && c.tick != nil {
		return 0
	}
	return c.count
}

// Cap is cap(c).
func Cap[T any](c *Chan[T]) int {
	if c == nil || Timed && c.tick != nil {
		return 0
	}
	return c.capacity
}

// Close is close(c).
func Close[T any](c *Chan[T]) {
	if c == nil {
		rt.Fail("close of nil channel")
	}
	if c.isClosed {
		rt.Fail("close of closed channel")
	}
	if c.isClosed = true; Started {
		c.WakeReceivers()
		for waits(&c.senders) {
			wakeOldest(&c.senders)
		}
	}
}

// WakeReceivers makes them all look at the channel again.
func (c *Chan[T]) WakeReceivers() {
	for waits(&c.receivers) {
		wakeOldest(&c.receivers)
	}
}

// Send is c <- value.
func Send[T any](c *Chan[T], value T) {
	if c != nil && c.TrySend(value) {
		return
	}
	if !Started || c == nil {
		Block()
		return
	}
	w := c.enlist(&c.senders)
	w.value = value
	if Park(); !w.isServed {
		rt.Fail("send on closed channel")
	}
	c.spare = w
}

// Receive is <-c.
func Receive[T any](c *Chan[T]) T {
	value, _ := ReceiveOK(c)
	return value
}

// ReceiveOK is <-c with its second result.
func ReceiveOK[T any](c *Chan[T]) (T, bool) {
	var none T
	switch {
	case c == nil:
		Block()
	case c.count > 0 || c.isClosed || Started && waits(&c.senders):
		return c.receiveNow()
	case Timed && c.tick != nil:
		only := Receiving(c)
		Select(true, &only)
		return only.Value, only.OK
	case Started:
		w := c.enlist(&c.receivers)
		if Park(); w.isServed {
			c.spare = w
			return w.value, true
		}
	default:
		Block()
	}
	return none, false
}

// receiveNow receives from a channel that is ready.
func (c *Chan[T]) receiveNow() (T, bool) {
	var none T
	switch {
	case c.count > 0:
		return c.take(), true
	case Started && waits(&c.senders):
		return serve(&c.senders).value, true
	}
	return none, false
}

// TrySend sends value unless that would block, and reports whether it did.
func (c *Chan[T]) TrySend(value T) bool {
	switch {
	case c.isClosed:
		rt.Fail("send on closed channel")
	case (Started || Timed) && waits(&c.receivers):
		serve(&c.receivers).value = value
	case c.count < c.capacity:
		c.put(value)
	default:
		return false
	}
	return true
}

// Drain drops a value that waits in the buffer, and reports whether there was one.
func (c *Chan[T]) Drain() bool {
	if c.count == 0 {
		return false
	}
	c.take()
	return true
}

//oigo:unchecked
func (c *Chan[T]) put(value T) {
	if grows && !rt.IsEmpty[T]() && c.count == len(c.buffer) {
		c.grow()
	}
	if c.count++; !rt.IsEmpty[T]() {
		tail := c.tail
		if c.tail++; c.tail == len(c.buffer) {
			c.tail = 0
		}
		c.buffer[tail] = value
	}
}

// take returns the oldest value in the buffer, whose room goes to the oldest sender.
//
//oigo:unchecked
func (c *Chan[T]) take() T {
	var value T
	if c.count--; !rt.IsEmpty[T]() {
		head := c.head
		if c.head++; c.head == len(c.buffer) {
			c.head = 0
		}
		if rt.HasPointers[T]() {
			value, c.buffer[head] = c.buffer[head], value
		} else {
			value = c.buffer[head]
		}
	}
	if Started && waits(&c.senders) {
		c.put(serve(&c.senders).value)
	}
	return value
}

// enlist adds the running goroutine to a ring.
func (c *Chan[T]) enlist(ring **waiter[T]) *waiter[T] {
	w := c.spare
	if c.spare = nil; w == nil {
		w = new(waiter[T])
	}
	w.goroutine, w.isServed = current, false
	if oldest := *ring; oldest == nil {
		*ring, w.previous, w.next = w, w, w
	} else {
		w.previous, w.next = oldest.previous, oldest
		w.previous.next, oldest.previous = w, w
	}
	return w
}

func delist[T any](ring **waiter[T], w *waiter[T]) {
	if w.next == w {
		*ring = nil
	} else if w.previous.next, w.next.previous = w.next, w.previous; *ring == w {
		*ring = w.next
	}
	w.goroutine = nil
}

// waits drops the stale waiters at the start of a ring, and reports whether any is left.
func waits[T any](ring **waiter[T]) bool {
	for selects && *ring != nil && !(*ring).goroutine.isParked {
		delist(ring, *ring)
	}
	return *ring != nil
}

func wakeOldest[T any](ring **waiter[T]) *waiter[T] {
	w := *ring
	Wake(w.goroutine)
	delist(ring, w)
	return w
}

// serve completes the operation of the oldest waiter, but for handing over the value.
func serve[T any](ring **waiter[T]) *waiter[T] {
	w := wakeOldest(ring)
	w.isServed = true
	return w
}
