//oigo:replace

// Package sync stands in for the real one in a program with a single goroutine.
package sync

import "github.com/oigo-cp/oigo/bundler/cpp/internal/standin/rt"

// Locker is what can be locked and unlocked.
type Locker interface {
	Lock()
	Unlock()
}

// Mutex is a lock that nobody contends for.
type Mutex struct{ locked bool }

// Lock takes the lock. If it is held, nobody is left to release it.
func (m *Mutex) Lock() {
	if !m.TryLock() {
		fatal("all goroutines are asleep - deadlock!")
	}
}

// TryLock takes the lock if it is free, and reports whether it was.
func (m *Mutex) TryLock() bool {
	free := !m.locked
	m.locked = true
	return free
}

// Unlock releases the lock.
func (m *Mutex) Unlock() {
	if !m.locked {
		fatal("sync: unlock of unlocked mutex")
	}
	m.locked = false
}

func fatal(reason string) {
	println("fatal error:", reason)
	rt.Exit(2)
}

// Once runs one function once.
type Once struct{ done bool }

// Do calls f if this is the first call of Do.
func (o *Once) Do(f func()) {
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
