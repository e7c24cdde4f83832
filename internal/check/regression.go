package check

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/oigo-cp/oigo/internal/baseline"
	"github.com/oigo-cp/oigo/judge"
)

// A tolerance is how far a cost may rise: by a share of it, plus a little that
// covers a process's start.
type tolerance struct{ share, slack float64 }

// Each lies about halfway to the smallest slowdown that must be caught: 10% in
// instructions and 50% in time.
var (
	instructionTolerance = tolerance{0.04, 2000}
	timeTolerance        = tolerance{0.25, 1} // in scaled milliseconds
	// Busy neighbours can hold a test that waits on memory this far up for a while.
	noiseTolerance  = tolerance{0.35, 1}
	memoryTolerance = tolerance{0.25, 4096} // in KiB
)

func (t tolerance) exceeded(was, now float64) bool { return now > was*(1+t.share)+t.slack }

// halved is the margin within which a few runs suffice to clear a test.
func (t tolerance) halved() tolerance { return tolerance{t.share / 2, t.slack} }

const (
	// Shorter tests are mostly the start of a process, and are not timed again.
	shortestTimed = 8 * time.Millisecond

	recordedRounds = 15
	recordedPace   = 200 * time.Millisecond

	// A suspect may be cleared after few rounds. It is blamed after many,
	// spread over time, or once its own runs have taken long enough.
	fewRounds, someRounds, manyRounds, mostRounds = 3, 8, 25, 75
	suspectPace                                   = 500 * time.Millisecond
	longEnough                                    = 15 * time.Second
)

// record puts the cost of every test in the baseline.
func (r *run) record(ctx context.Context) error {
	counted, err := r.countsRepeat(ctx)
	if err != nil {
		return err
	}
	var timed []string
	for _, t := range r.entry.Tests {
		if !counted && t.CPUTime >= shortestTimed/2 {
			timed = append(timed, t.Name)
		}
	}
	taken := map[string]samples{}
	for len(timed) > 0 {
		if err := r.timeRound(ctx, timed, recordedPace, taken); err != nil {
			return err
		}
		timed = slices.DeleteFunc(timed, func(name string) bool { return taken[name].reach(recordedRounds) })
	}
	if !r.entry.Passed() {
		return nil
	}

	slowness := calibrate()
	record := baseline.Record{Compiler: r.entry.Compiler, Tests: map[string]baseline.Cost{}}
	if counted {
		record.CountedBy = string(r.entry.TimeSource)
	}
	for _, t := range r.entry.Tests {
		s := append(taken[t.Name], sample{t.CPUTime, slowness, t.Memory})
		var cost baseline.Cost
		_, cost.MemoryKiB = s.memoryKiB()
		if counted {
			cost.Instructions = t.Instructions
		} else {
			cost.ScaledMS = math.Ceil(10*s.scaledMS()) / 10
		}
		record.Tests[t.Name] = cost
	}
	r.Baseline.Set(r.job.Problem.Path, r.target(), record)
	return nil
}

// countsRepeat reports whether instructions were counted, and come out the same
// when counted again. They do not for a program that looks at the clock.
func (r *run) countsRepeat(ctx context.Context) (bool, error) {
	if r.entry.TimeSource == judge.CPUTime {
		return false, nil
	}
	again, err := r.job.Run(ctx, r.Judge)
	if err != nil {
		return false, err
	}
	steady := tolerance{instructionTolerance.share / 4, instructionTolerance.slack}
	for i, t := range r.entry.Tests {
		if i >= len(again.Tests) {
			return false, fmt.Errorf("running %s again: %s", r.job.Problem.Name, again.Message)
		}
		a, b := t.Instructions, again.Tests[i].Instructions
		if steady.exceeded(float64(min(a, b)), float64(max(a, b))) {
			r.warn("test %s took %d instructions and then %d, so times are recorded in place of counts", t.Name, a, b)
			return false, nil
		}
	}
	return true, nil
}

// compare adds a finding for each test that costs more than it did.
func (r *run) compare(ctx context.Context, record baseline.Record) error {
	before := len(r.entry.Findings)
	var suspects, unknown []string
	for _, t := range r.entry.Tests {
		was, ok := record.Tests[t.Name]
		switch {
		case !ok:
			unknown = append(unknown, t.Name)
		case was.Instructions > 0:
			r.compareCount(t, was)
			r.compareMemory(t.Name, was, t.Memory>>10)
		case t.CPUTime >= shortestTimed || memoryTolerance.exceeded(float64(was.MemoryKiB), float64(t.Memory>>10)):
			suspects = append(suspects, t.Name)
		}
	}
	if err := r.compareTimes(ctx, suspects, record); err != nil {
		return err
	}

	if len(unknown) > 0 {
		r.warn("%s lacks %d of the tests, %s among them; add them with --update", r.Baseline.Path(), len(unknown), unknown[0])
	}
	if len(r.entry.Findings) > before && record.Compiler != r.entry.Compiler {
		r.warn("the baseline was made with %s, and this is %s", record.Compiler, r.entry.Compiler)
	}
	if source := string(r.entry.TimeSource); record.CountedBy != "" && record.CountedBy != source {
		r.warn("the baseline's time source is %q and this run's is %q, which count some instructions differently; record it where it is checked", record.CountedBy, source)
	}
	return nil
}

// reach reports whether a test has had its rounds, or is too long for so many.
func (s samples) reach(rounds int) bool {
	return len(s) >= rounds || len(s) >= someRounds && s.total() >= longEnough
}

// settle reports whether the samples suffice to compare with what was recorded.
func (s samples) settle(was baseline.Cost) bool {
	now := s.scaledMS()
	memory, _ := s.memoryKiB()
	switch {
	case noiseTolerance.exceeded(was.ScaledMS, now):
		return s.reach(manyRounds)
	case timeTolerance.exceeded(was.ScaledMS, now):
		return s.reach(mostRounds)
	case timeTolerance.halved().exceeded(was.ScaledMS, now), memoryTolerance.exceeded(float64(was.MemoryKiB), float64(memory)):
		return len(s) >= someRounds
	}
	return len(s) >= fewRounds
}

// compareTimes times the suspects round by round, until each is settled.
func (r *run) compareTimes(ctx context.Context, suspects []string, record baseline.Record) error {
	taken := map[string]samples{}
	for round, open := 1, slices.Clone(suspects); len(open) > 0; round++ {
		var pace time.Duration
		if round > someRounds {
			pace = suspectPace
		}
		if err := r.timeRound(ctx, open, pace, taken); err != nil {
			return err
		}
		open = slices.DeleteFunc(open, func(name string) bool { return taken[name].settle(record.Tests[name]) })
	}

	for _, name := range suspects {
		was, s := record.Tests[name], taken[name]
		if now := s.scaledMS(); timeTolerance.exceeded(was.ScaledMS, now) {
			r.regression(name, "time", fmt.Sprintf("%.1f scaled ms at best in %d runs", now, len(s)), fmt.Sprintf("%.1f", was.ScaledMS), now/was.ScaledMS)
		}
		memory, _ := s.memoryKiB()
		r.compareMemory(name, was, memory)
	}
	return nil
}

func (r *run) compareCount(t judge.TestResult, was baseline.Cost) {
	if instructionTolerance.exceeded(float64(was.Instructions), float64(t.Instructions)) {
		r.regression(t.Name, "time", fmt.Sprint(t.Instructions, " instructions"), fmt.Sprint(was.Instructions), float64(t.Instructions)/float64(was.Instructions))
	}
}

func (r *run) compareMemory(test string, was baseline.Cost, kib int64) {
	if memoryTolerance.exceeded(float64(was.MemoryKiB), float64(kib)) {
		r.regression(test, "memory", fmt.Sprint(kib, " KB"), fmt.Sprint(was.MemoryKiB), float64(kib)/float64(was.MemoryKiB))
	}
}

func (r *run) regression(test, resource, now, was string, ratio float64) {
	r.find(test, resource+" regression", "%s, up %.0f%% from the baseline's %s; if that is intended, run with --update", now, 100*(ratio-1), was)
}
