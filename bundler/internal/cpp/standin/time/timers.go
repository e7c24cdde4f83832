package time

import (
	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/sched"
)

// deadlineAfter returns the time of rt.Now when d will have passed.
func deadlineAfter(d Duration) int64 {
	now := rt.Now()
	return now + min(max(int64(d), 0), 1<<63-1-now)
}

// Sleep pauses the goroutine for at least d.
func Sleep(d Duration) {
	if d <= 0 {
		return
	}
	deadline := deadlineAfter(d)
	if sched.Started {
		sched.Timed = true
		sched.ParkUntil(deadline)
		return
	}
	for left := int64(d); left > 0; left = deadline - rt.Now() {
		rt.Sleep(left)
	}
}

// clock is the state of a Timer or a Ticker.
type clock struct {
	// when is 0 while it is stopped, and period 0 for a Timer.
	when, period int64
	channel      *sched.Chan[Time]
	// action is the function of AfterFunc, and sleeper the goroutine that waits to call it.
	action  func()
	sleeper *sched.Goroutine
}

// hasActions is set by AfterFunc, so that other timers need no goroutines.
var hasActions bool

func newClock(d, period Duration) (*clock, <-chan Time) {
	c := &clock{when: deadlineAfter(d), period: int64(period)}
	c.channel = sched.ForTimer[Time](c.tick)
	return c, rt.AsChannel[Time](c.channel)
}

// tick sends the time at which c was due, if that has come.
func (c *clock) tick() int64 {
	if c.when == 0 {
		return 0
	}
	if now, due := rt.Now(), c.when; now >= due {
		if c.when = 0; c.period > 0 {
			c.when = now + min(c.period-(now-due)%c.period, 1<<63-1-now)
		}
		c.channel.TrySend(Unix(0, due))
	}
	return c.when
}

// set moves c to another time, or stops it for 0. It reports whether it had yet to deliver.
func (c *clock) set(when int64) (wasActive bool) {
	wasActive, c.when = c.when != 0, when
	switch {
	case !hasActions || c.channel != nil:
		c.channel.WakeReceivers()
		return c.channel.Drain() || wasActive
	case c.sleeper != nil:
		sched.Wake(c.sleeper)
	case when != 0:
		go c.await()
	}
	return wasActive
}

// await calls the action when it is due, unless c is stopped or another goroutine is waiting to.
func (c *clock) await() {
	if c.sleeper != nil {
		return
	}
	c.sleeper = sched.Current()
	for c.when > rt.Now() {
		sched.ParkUntil(c.when)
	}
	if c.sleeper = nil; c.when != 0 {
		c.when = 0
		c.action()
	}
}

// Timer sends the time on C once, or calls a function.
type Timer struct {
	C     <-chan Time
	clock *clock
}

// NewTimer returns a timer that sends after d.
func NewTimer(d Duration) *Timer {
	t := new(Timer)
	t.clock, t.C = newClock(d, 0)
	return t
}

// AfterFunc calls f in a goroutine of its own after d.
func AfterFunc(d Duration, f func()) *Timer {
	sched.Timed, hasActions = true, true
	t := &Timer{clock: &clock{action: f}}
	t.clock.set(deadlineAfter(d))
	return t
}

// Stop keeps t from firing, and reports whether it had yet to.
func (t *Timer) Stop() bool {
	if t.clock == nil {
		panic("time: Stop called on uninitialized Timer")
	}
	return t.clock.set(0)
}

// Reset makes t fire after d, and reports whether it had yet to fire.
func (t *Timer) Reset(d Duration) bool {
	if t.clock == nil {
		panic("time: Reset called on uninitialized Timer")
	}
	return t.clock.set(deadlineAfter(d))
}

// Ticker sends the time on C again and again, and skips the ticks that nobody is ready for.
type Ticker struct {
	C     <-chan Time
	clock *clock
}

// NewTicker returns a ticker with the period d.
func NewTicker(d Duration) *Ticker {
	if d <= 0 {
		panic("non-positive interval for NewTicker")
	}
	t := new(Ticker)
	t.clock, t.C = newClock(d, d)
	return t
}

// Stop ends the ticks.
func (t *Ticker) Stop() {
	if t.clock != nil {
		t.clock.set(0)
	}
}

// Reset starts t again with the period d.
func (t *Ticker) Reset(d Duration) {
	if d <= 0 {
		panic("non-positive interval for Ticker.Reset")
	}
	if t.clock == nil {
		panic("time: Reset called on uninitialized Ticker")
	}
	t.clock.period = int64(d)
	t.clock.set(deadlineAfter(d))
}
