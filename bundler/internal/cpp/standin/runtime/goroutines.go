package runtime

import (
	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/sched"
)

// Gosched lets other goroutines run.
func Gosched() {
	if sched.Started {
		sched.Yield()
	}
}

// Goexit makes the goroutine's deferred calls, and ends it.
func Goexit() {
	rt.RunDeferred()
	sched.Exit()
}

// NumGoroutine returns the number of goroutines.
func NumGoroutine() int { return sched.Count() }

// LockOSThread does nothing, since there is one thread.
func LockOSThread() {}

// UnlockOSThread does nothing.
func UnlockOSThread() {}
