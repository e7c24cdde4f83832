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
	timeTolerance        = tolerance{0.22, 2}    // in scaled milliseconds
	memoryTolerance      = tolerance{0.25, 4096} // in KiB
)

func (t tolerance) exceeded(was, now float64) bool { return now > was*(1+t.share)+t.slack }

// halved is the margin within which a few runs suffice to clear a test.
func (t tolerance) halved() tolerance { return tolerance{t.share / 2, t.slack} }

const (
	// Shorter tests are mostly the start of a process, and are not timed again.
	shortestTimed = 8 * time.Millisecond

	recordedRounds       = 9
	minRounds, maxRounds = 3, 15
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
	for round := 0; round < recordedRounds && len(timed) > 0; round++ {
		if err := r.timeRound(ctx, timed, taken); err != nil {
			return err
		}
	}
	if !r.entry.Passed() {
		return nil
	}

	slowness := calibrate()
	record := baseline.Record{Compiler: r.entry.Compiler, Tests: map[string]baseline.Cost{}}
	for _, t := range r.entry.Tests {
		s := append(taken[t.Name], sample{t.CPUTime, slowness, slowness, t.Memory})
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
	return nil
}

// compareTimes times the suspects round by round, and lets each go as soon as
// it is clearly no worse. Only one that stays for every round can be blamed.
func (r *run) compareTimes(ctx context.Context, suspects []string, record baseline.Record) error {
	taken := map[string]samples{}
	cleared := func(name string) bool {
		was := record.Tests[name]
		memory, _ := taken[name].memoryKiB()
		return !timeTolerance.halved().exceeded(was.ScaledMS, taken[name].scaledMS()) &&
			!memoryTolerance.exceeded(float64(was.MemoryKiB), float64(memory))
	}
	for round := 1; round <= maxRounds && len(suspects) > 0; round++ {
		if err := r.timeRound(ctx, suspects, taken); err != nil {
			return err
		}
		if round >= minRounds {
			suspects = slices.DeleteFunc(suspects, cleared)
		}
	}

	for _, name := range suspects {
		was, s := record.Tests[name], taken[name]
		if now := s.scaledMS(); timeTolerance.exceeded(was.ScaledMS, now) {
			r.regression(name, "time", fmt.Sprintf("%.1f scaled ms over %d runs", now, len(s)), fmt.Sprintf("%.1f", was.ScaledMS), now/was.ScaledMS)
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
