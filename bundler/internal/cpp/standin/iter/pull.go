// Package iter patches the real one's Pull functions, which need Go's runtime.
package iter

import (
	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/sched"
)

// coroutine runs a sequence in a goroutine that takes turns with whoever pulls.
type coroutine struct {
	// name is the function that made it, for the messages.
	name string
	// other is the one of the two that is parked. It is nil until the first pull.
	other             *sched.Goroutine
	isDone, isPulling bool
	// isLost is set if the sequence has called Goexit, or has panicked in a program that cannot recover.
	isLost     bool
	panicValue any
}

func (c *coroutine) swap() {
	sched.Wake(c.other)
	c.other = sched.Current()
	sched.Park()
}

// run is the sequence's goroutine.
func (c *coroutine) run(sequence func()) {
	defer c.finish()
	c.isLost = true
	if rt.Recovers() {
		c.catching(sequence)
	} else {
		sequence()
	}
	c.isLost = false
}

func (c *coroutine) catching(sequence func()) {
	defer func() { c.panicValue = recover() }()
	sequence()
}

func (c *coroutine) finish() {
	if c.isDone = true; c.isLost {
		c.swap()
	} else {
		sched.Wake(c.other)
	}
}

// rejoin passes on to the puller how the sequence has ended.
func (c *coroutine) rejoin() {
	if rt.Recovers() && c.panicValue != nil {
		panic(c.panicValue)
	}
	if c.isLost {
		// A panic goes on to end the program once the puller's deferred calls have run too.
		rt.RunDeferred()
		sched.Wake(c.other)
		sched.Exit()
	}
}

// next runs the sequence up to its next value, and reports whether there is one.
func (c *coroutine) next(sequence func()) bool {
	switch {
	case c.isDone:
		return false
	case c.isPulling:
		panic(c.name + ": next called again before yield")
	}
	if c.isPulling = true; c.other != nil {
		c.swap()
	} else {
		c.other = sched.Current()
		go c.run(sequence)
		sched.Park()
	}
	if c.isDone {
		c.rejoin()
	}
	return !c.isDone
}

func (c *coroutine) yield() bool {
	switch {
	case c.isDone:
		return false
	case !c.isPulling:
		panic(c.name + ": yield called again before next")
	}
	c.isPulling = false
	c.swap()
	return !c.isDone
}

func (c *coroutine) stop() {
	if c.isDone {
		return
	}
	if c.isDone = true; c.other != nil {
		c.swap()
		c.rejoin()
	}
}

// Pull turns a sequence into a function that returns its next value, and one that ends it.
func Pull[V any](seq Seq[V]) (next func() (V, bool), stop func()) {
	c := &coroutine{name: "iter.Pull"}
	var value V
	sequence := func() {
		seq(func(v V) bool {
			value = v
			return c.yield()
		})
	}
	return func() (none V, _ bool) {
		if !c.next(sequence) {
			return none, false
		}
		return value, true
	}, c.stop
}

// Pull2 is Pull for a sequence of pairs.
func Pull2[K, V any](seq Seq2[K, V]) (next func() (K, V, bool), stop func()) {
	c := &coroutine{name: "iter.Pull2"}
	var key K
	var value V
	sequence := func() {
		seq(func(k K, v V) bool {
			key, value = k, v
			return c.yield()
		})
	}
	return func() (noKey K, none V, _ bool) {
		if !c.next(sequence) {
			return noKey, none, false
		}
		return key, value, true
	}, c.stop
}
