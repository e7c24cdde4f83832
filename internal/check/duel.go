package check

import (
	"slices"
	"time"

	"github.com/oigo-cp/oigo/internal/baseline"
)

// A duel ends once one side has won this many more pairs than the other. The yardstick
// wins a pair past the tolerance, and the solution one within half of it. If noise turns
// one pair in ten, a lead of 5 is wrong once in 59,000 duels.
const (
	clearingLead = 5
	blamingLead  = 12
	// Long runs average the noise out themselves.
	longRunsLead = 3
	longRuns     = 3 * time.Second
)

// A duel is one test run by the solution and by the yardstick in turns. Whatever
// slows the machine slows both runs of a pair, so their ratio needs no model of it.
type duel struct {
	name        string
	was         baseline.Cost
	markMS      float64   // the yardstick's recorded time
	scaled      []float64 // the solution's time by each pair
	spent       time.Duration
	latest      time.Duration // of the solution
	leastMemory int64
}

func (d *duel) add(solution, yardstick time.Duration, memory int64) {
	if len(d.scaled) == 0 || memory < d.leastMemory {
		d.leastMemory = memory
	}
	d.scaled = append(d.scaled, d.markMS*float64(solution)/float64(max(yardstick, time.Microsecond)))
	d.spent, d.latest = d.spent+solution, solution
}

// medianMS takes the lower middle, so that a tie clears.
func (d *duel) medianMS() float64 {
	return slices.Sorted(slices.Values(d.scaled))[(len(d.scaled)-1)/2]
}

func (d *duel) lost() bool { return timeTolerance.exceeded(d.was.ScaledMS, d.medianMS()) }

// decided reports whether more pairs would change nothing.
func (d *duel) decided() bool {
	lead := 0
	for _, ms := range d.scaled {
		if timeTolerance.exceeded(d.was.ScaledMS, ms) {
			lead--
		} else if !timeTolerance.halved().exceeded(d.was.ScaledMS, ms) {
			lead++
		}
	}
	pairs := len(d.scaled)
	if pairs < someRounds && tookMoreMemory(d.was, d.leastMemory) {
		return false
	}
	return lead >= clearingLead || -lead >= blamingLead || lead >= longRunsLead && d.spent >= longRuns ||
		pairs >= mostRounds || pairs >= someRounds && d.spent >= longEnough
}
