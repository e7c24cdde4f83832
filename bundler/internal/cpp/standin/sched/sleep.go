package sched

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"

// sleepers is a binary heap of the goroutines that have a deadline, the earliest first.
var sleepers []*Goroutine

// ParkUntil is Park, but ends by itself at a time of rt.Now, unless that is 0.
func ParkUntil(deadline int64) {
	if deadline != 0 {
		current.deadline = deadline
		sleepers = append(sleepers, current)
		place(current, len(sleepers)-1)
	}
	Park()
}

func removeSleeper(g *Goroutine) {
	last := sleepers[len(sleepers)-1]
	sleepers, g.deadline = sleepers[:len(sleepers)-1], 0
	if last != g {
		place(last, g.position)
	}
}

// place fills the hole at i with g, after moving the hole up or down to where g belongs.
//
//oigo:unchecked
func place(g *Goroutine, i int) {
	for {
		next := 2*i + 1
		if next+1 < len(sleepers) && sleepers[next+1].deadline < sleepers[next].deadline {
			next++
		}
		if i > 0 && g.deadline < sleepers[(i-1)/2].deadline {
			next = (i - 1) / 2
		} else if next >= len(sleepers) || sleepers[next].deadline >= g.deadline {
			sleepers[i], g.position = g, i
			return
		}
		sleepers[i], sleepers[next].position = sleepers[next], i
		i = next
	}
}

func wakeSleepers() {
	if len(sleepers) == 0 {
		return
	}
	for now := rt.Now(); len(sleepers) > 0 && sleepers[0].deadline <= now; {
		Wake(sleepers[0])
	}
}

// watchClock comes before each switch. It wakes sleepers now and then, and waits for one if nothing else can run.
func watchClock() {
	if pollsLeft--; pollsLeft < 0 {
		pollsLeft = pollsUntilClock()
		wakeSleepers()
	}
	for ready.first == nil && len(sleepers) > 0 {
		if left := sleepers[0].deadline - rt.Now(); left > 0 {
			rt.Sleep(left)
		}
		wakeSleepers()
	}
}

var (
	lastLook int64
	turn     int
)

// pollsUntilClock returns the length of the next turn, so that the clock is read about once a millisecond.
func pollsUntilClock() int {
	const millisecond = 1_000_000
	if len(sleepers) == 0 {
		turn = 0
		return longestTurn / 16
	}
	now := rt.Now()
	if turn = min(2*turn+1, longestTurn); now-lastLook > millisecond {
		turn /= 8
	}
	lastLook = now
	return turn
}
