// Package sched is the part of Go's runtime that runs goroutines: the scheduler, channels and select.
// The compiler calls it for those statements, and the stand-ins for sync, time and iter build on it.
//
// There is one thread. A goroutine runs until it blocks, or until Poll finds that its turn is over.
// Then the main goroutine's stack picks the next in line, so the order is the same in each run.
//
// Code behind Started or Timed is left out of a program in which nothing can set them.
package sched

import (
	"unsafe"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

var (
	// Started is set once there is a second goroutine.
	Started bool
	// Timed is set once something waits for a time.
	Timed bool
)

// Goroutine is the state of one.
type Goroutine struct {
	fiber unsafe.Pointer
	// next follows it in the one list that it may be in.
	next     *Goroutine
	isParked bool
	// deadline is when it wakes by itself, if it is among the sleepers, at position.
	deadline int64
	position int
}

// list is a queue of goroutines.
type list struct{ first, last *Goroutine }

func (l *list) push(g *Goroutine) {
	if g.next = nil; l.first == nil {
		l.first = g
	} else {
		l.last.next = g
	}
	l.last = g
}

func (l *list) pop() *Goroutine {
	g := l.first
	l.first = g.next
	return g
}

var (
	mainGoroutine Goroutine
	current       = &mainGoroutine
	ready         list
	// others counts the goroutines besides the main one.
	others      int
	mainHasLeft bool
)

// Current returns the running goroutine.
func Current() *Goroutine { return current }

// Count returns the number of goroutines.
func Count() int { return others + 1 }

// Start is the go statement.
func Start(fiber unsafe.Pointer) {
	Started = true
	others++
	ready.push(&Goroutine{fiber: fiber})
}

// Exit ends the running goroutine, whose deferred calls have been made.
func Exit() {
	if Started && current != &mainGoroutine {
		rt.EndFiber()
	}
	mainHasLeft = true
	Block()
}

// Park stops the running goroutine until Wake is called for it.
func Park() {
	current.isParked = true
	giveWay()
}

// Block stops the running goroutine for ever.
func Block() {
	if Started {
		Park()
	}
	deadlock()
}

// Wake puts g in line to run, if it is parked.
func Wake(g *Goroutine) {
	if !g.isParked {
		return
	}
	if g.isParked = false; Timed && g.deadline != 0 {
		removeSleeper(g)
	}
	ready.push(g)
}

// Yield lets the goroutines that are ready run first.
func Yield() {
	if Timed {
		wakeSleepers()
	}
	if ready.first != nil {
		ready.push(current)
		giveWay()
	}
}

// giveWay returns when the running goroutine is next in line.
func giveWay() {
	if Started && current != &mainGoroutine {
		rt.Suspend()
		return
	}
	for {
		if Timed {
			watchClock()
		}
		if ready.first == nil {
			deadlock()
		}
		if current = ready.pop(); !Started || current == &mainGoroutine {
			return
		}
		if !rt.Resume(current.fiber) {
			others--
		}
	}
}

// longestTurn is the number of polls after which a goroutine yields.
const longestTurn = 1 << 10

var pollsLeft int

// Poll is called where a goroutine may be spinning until another does something.
func Poll() {
	if pollsLeft--; pollsLeft < 0 {
		endTurn()
	}
}

func endTurn() {
	if pollsLeft = longestTurn; Timed {
		pollsLeft = pollsUntilClock()
	}
	Yield()
}

// StandAside is called when there has been no input that many times in a row. It lets
// the others run, and reports false if none of them could.
func StandAside(tries int64) bool {
	const longestPause = 1_000_000
	switch {
	case ready.first != nil:
		Yield()
	case Timed && len(sleepers) > 0:
		ParkUntil(rt.Now() + min(tries*tries*100, longestPause))
	default:
		return false
	}
	return true
}

func deadlock() {
	if mainHasLeft && others == 0 {
		Fatal("no goroutines (main called runtime.Goexit) - deadlock!")
	}
	Fatal("all goroutines are asleep - deadlock!")
}

// Fatal ends the program with no deferred calls.
func Fatal(reason string) {
	// Joining these would be an allocation, and would bring in the collector.
	rt.WriteError("fatal error: ")
	rt.WriteError(reason)
	rt.WriteError("\n")
	if rt.TracesPanics() {
		rt.PrintFrames()
	}
	rt.Exit(2)
}
