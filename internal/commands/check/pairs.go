package check

import (
	"slices"
	"time"

	"github.com/oigo-cp/oigo/internal/commands/check/baseline"
)

// A test is decided once the pairs past the tolerance outnumber those within half of it
// by this many, or the other way round. If noise turns one pair in ten, a lead of 5 is
// wrong once in 59,000 tests.
const (
	clearingLead = 5
	blamingLead  = 12
	// Long runs average the noise out themselves.
	longRunsLead = 3
	longRuns     = 3 * time.Second
)

// No test gets more than mostRounds, nor more than someRounds once its runs have taken longEnough.
const (
	someRounds, mostRounds = 8, 75
	longEnough             = 15 * time.Second
)

// pairedRuns are those of one test by the solution and by the reference, in turns. Whatever
// slows the machine slows both runs of a pair, so their ratio needs no model of it.
type pairedRuns struct {
	name        string
	was         baseline.Cost
	referenceMS float64   // the reference's recorded time
	scaled      []float64 // the solution's time by each pair
	spent       time.Duration
	latest      time.Duration // of the solution
	leastMemory int64

	referenceFailed bool
}

func (p *pairedRuns) add(solution, reference time.Duration, memory int64) {
	if len(p.scaled) == 0 || memory < p.leastMemory {
		p.leastMemory = memory
	}
	p.scaled = append(p.scaled, p.referenceMS*float64(solution)/float64(max(reference, time.Microsecond)))
	p.spent, p.latest = p.spent+solution, solution
}

// medianMS takes the lower middle, so that a tie clears.
func (p *pairedRuns) medianMS() float64 {
	return slices.Sorted(slices.Values(p.scaled))[(len(p.scaled)-1)/2]
}

func (p *pairedRuns) slower() bool { return timeTolerance.exceeded(p.was.ScaledMS, p.medianMS()) }

// decided reports whether more pairs would change nothing.
func (p *pairedRuns) decided() bool {
	if p.referenceFailed {
		return true
	}
	lead := 0
	for _, ms := range p.scaled {
		if timeTolerance.exceeded(p.was.ScaledMS, ms) {
			lead--
		} else if !timeTolerance.halved().exceeded(p.was.ScaledMS, ms) {
			lead++
		}
	}
	pairs := len(p.scaled)
	if pairs < someRounds && tookMoreMemory(p.was, p.leastMemory) {
		return false
	}
	return lead >= clearingLead || -lead >= blamingLead || lead >= longRunsLead && p.spent >= longRuns ||
		pairs >= mostRounds || pairs >= someRounds && p.spent >= longEnough
}
