//oigo:replace

// Package sync stands in for the real one on a single thread.
package sync

import (
	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/sched"
)

// Locker is what can be locked and unlocked.
type Locker interface {
	Lock()
	Unlock()
}

// Mutex is a lock that goes to those who wait for it in turn.
type Mutex struct {
	locked  bool
	waiting sched.Queue
}

// Lock takes the lock, or waits to be handed it.
func (m *Mutex) Lock() {
	if !m.TryLock() {
		if sched.Started {
			m.waiting.Wait()
		} else {
			fatal(deadlock)
		}
	}
}

// TryLock takes the lock if it is free, and reports whether it was.
func (m *Mutex) TryLock() bool {
	if sched.Started {
		sched.Poll()
	}
	free := !m.locked
	m.locked = true
	return free
}

// Unlock releases the lock.
func (m *Mutex) Unlock() {
	if !m.locked {
		fatal("sync: unlock of unlocked mutex")
	}
	m.locked = sched.Started && m.waiting.WakeFirst()
}

const deadlock = "all goroutines are asleep - deadlock!"

func fatal(reason string) {
	println("fatal error:", reason)
	if rt.TracesPanics() {
		rt.PrintFrames()
	}
	rt.Exit(2)
}

// Once runs one function once.
type Once struct {
	done    bool
	running Mutex
}

// Do calls f if this is the first call of Do. Other calls wait until it has returned.
func (o *Once) Do(f func()) {
	if rt.HasGoroutines() {
		o.doLocked(f)
	} else if !o.done {
		o.done = true
		f()
	}
}

func (o *Once) doLocked(f func()) {
	o.running.Lock()
	defer o.running.Unlock()
	if !o.done {
		o.done = true
		f()
	}
}

// Pool keeps values for reuse.
type Pool struct {
	New  func() any
	free []any
}

// Get returns a value that was put, or else a new one, or else nil.
func (p *Pool) Get() any {
	if last := len(p.free) - 1; last >= 0 {
		x := p.free[last]
		p.free[last] = nil
		p.free = p.free[:last]
		return x
	}
	if p.New != nil {
		return p.New()
	}
	return nil
}

// Put offers x for reuse. As the collector never empties a pool, it holds only so many.
func (p *Pool) Put(x any) {
	const capacity = 256
	if x != nil && len(p.free) < capacity {
		p.free = append(p.free, x)
	}
}
