package sync

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/sched"

// wait parks the goroutine in q. With no other goroutine, nothing could wake it.
func wait(q *sched.Queue) {
	if sched.Started {
		q.Wait()
	} else {
		fatal(deadlock)
	}
}

// WaitGroup waits for a count to come down to zero.
type WaitGroup struct {
	count   int32
	waiting sched.Queue
}

// Add changes the count.
func (wg *WaitGroup) Add(delta int) {
	if wg.count += int32(delta); wg.count < 0 {
		panic("sync: negative WaitGroup counter")
	}
	if sched.Started && wg.count == 0 {
		wg.waiting.WakeAll()
	}
}

// Done takes one from the count.
func (wg *WaitGroup) Done() { wg.Add(-1) }

// Wait returns when the count is zero.
func (wg *WaitGroup) Wait() {
	if wg.count > 0 {
		wait(&wg.waiting)
	}
}

// Go calls f in a new goroutine, which counts until f ends.
func (wg *WaitGroup) Go(f func()) {
	wg.Add(1)
	go func() {
		defer wg.Done()
		f()
	}()
}

// RWMutex is a lock for one writer or any number of readers. A writer that waits keeps new readers out.
type RWMutex struct {
	readers                        int32
	hasWriter                      bool
	waitingReaders, waitingWriters sched.Queue
}

// RLock takes the lock for reading.
func (m *RWMutex) RLock() {
	if !m.TryRLock() {
		wait(&m.waitingReaders)
	}
}

// TryRLock takes the lock for reading if it can, and reports whether it did.
func (m *RWMutex) TryRLock() bool {
	if sched.Started {
		sched.Poll()
	}
	if m.hasWriter || m.waitingWriters != 0 {
		return false
	}
	m.readers++
	return true
}

// RUnlock undoes one RLock.
func (m *RWMutex) RUnlock() {
	if m.readers == 0 {
		fatal("sync: RUnlock of unlocked RWMutex")
	}
	if m.readers--; sched.Started && m.readers == 0 {
		m.hasWriter = m.waitingWriters.WakeFirst()
	}
}

// Lock takes the lock for writing.
func (m *RWMutex) Lock() {
	if !m.TryLock() {
		wait(&m.waitingWriters)
	}
}

// TryLock takes the lock for writing if it can, and reports whether it did.
func (m *RWMutex) TryLock() bool {
	if sched.Started {
		sched.Poll()
	}
	if m.hasWriter || m.readers > 0 {
		return false
	}
	m.hasWriter = true
	return true
}

// Unlock undoes Lock. The readers that wait go before the next writer.
func (m *RWMutex) Unlock() {
	if !m.hasWriter {
		fatal("sync: Unlock of unlocked RWMutex")
	}
	if m.hasWriter = false; sched.Started {
		m.readers = int32(m.waitingReaders.WakeAll())
		m.hasWriter = m.readers == 0 && m.waitingWriters.WakeFirst()
	}
}

// RLocker returns the lock for reading.
func (m *RWMutex) RLocker() Locker { return (*rlocker)(m) }

type rlocker RWMutex

func (r *rlocker) Lock()   { (*RWMutex)(r).RLock() }
func (r *rlocker) Unlock() { (*RWMutex)(r).RUnlock() }

// Cond is a place where goroutines wait for a change to what L guards.
type Cond struct {
	L Locker
	// A call of Wait takes the next ticket, and may return once served has passed it.
	tickets, served int
	waiting         sched.Queue
}

// NewCond returns a Cond for l.
func NewCond(l Locker) *Cond { return &Cond{L: l} }

// Wait releases L until Signal or Broadcast is called.
func (c *Cond) Wait() {
	ticket := c.tickets
	c.tickets++
	// Unlock may let others run, and one of them may signal.
	for c.L.Unlock(); ticket >= c.served; {
		wait(&c.waiting)
	}
	c.L.Lock()
}

// Signal wakes the goroutine that has waited longest.
func (c *Cond) Signal() {
	if c.served < c.tickets {
		c.served++
		c.waiting.WakeFirst()
	}
}

// Broadcast wakes all that wait.
func (c *Cond) Broadcast() {
	c.served = c.tickets
	c.waiting.WakeAll()
}
