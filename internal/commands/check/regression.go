package check

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/oigo-cp/oigo/internal/commands/check/baseline"
	"github.com/oigo-cp/oigo/judge"
)

// A tolerance is how far a cost may rise: by a share of it, plus a little that
// covers a process's start.
type tolerance struct{ share, slack float64 }

// Each lies about halfway to the smallest slowdown that must be caught: 10% in
// instructions and 50% in time.
var (
	instructionTolerance = tolerance{0.04, 2000}
	timeTolerance        = tolerance{0.25, 1}    // in scaled milliseconds
	memoryTolerance      = tolerance{0.25, 4096} // in KiB
)

func (t tolerance) exceeded(was, now float64) bool { return now > was*(1+t.share)+t.slack }

// halved is the margin within which a few runs suffice to clear a test.
func (t tolerance) halved() tolerance { return tolerance{t.share / 2, t.slack} }

// Shorter tests are mostly the start of a process, and are not timed again.
const shortestTimed = 8 * time.Millisecond

func needsTiming(t *judge.TestResult, was baseline.Cost) bool {
	return t.CPUTime >= shortestTimed || tookMoreMemory(was, t.Memory)
}

// compare adds a finding for each test that costs more than it did, or cannot be compared.
func (r *run) compare(ctx context.Context, record baseline.Record) error {
	if record.Counted() && r.entry.TimeSource == judge.CPUTime {
		return fmt.Errorf("%s has instruction counts for %s, and this run has none: leave out --cpu-time, or record times with --update",
			r.Baseline.Path(), r.job.Problem.Name)
	}
	present := byName(r.entry.Tests)
	for _, name := range slices.Sorted(maps.Keys(record.Tests)) {
		if _, ok := present[name]; !ok {
			r.outOfDate("", fmt.Sprintf("%s has test %s, which is gone", r.Baseline.Path(), name))
		}
	}
	before := len(r.entry.Findings)
	var timed []judge.TestResult
	for _, t := range r.heldTests() {
		was, ok := record.Tests[t.Name]
		switch {
		case !ok:
			r.outOfDate(t.Name, r.Baseline.Path()+" lacks this test")
		case was.Instructions > 0:
			r.compareCount(*t, was)
			r.compareMemory(t.Name, was, t.Memory>>10)
		case needsTiming(t, was):
			timed = append(timed, *t)
		}
	}
	if err := r.compareTimed(ctx, timed, record); err != nil {
		return err
	}

	if len(r.entry.Findings) > before && record.Compiler != r.entry.Compiler {
		r.warn("the baseline was made with %s, and this is %s", record.Compiler, r.entry.Compiler)
	}
	if source := string(r.entry.TimeSource); record.CountedBy != "" && record.CountedBy != source {
		r.warn("the baseline's time source is %q and this run's is %q, which count some instructions differently; record it where it is checked", record.CountedBy, source)
	}
	return nil
}

func (r *run) compareCount(t judge.TestResult, was baseline.Cost) {
	if instructionTolerance.exceeded(float64(was.Instructions), float64(t.Instructions)) {
		r.regression(t.Name, "time", fmt.Sprint(t.Instructions, " instructions"), fmt.Sprint(was.Instructions), float64(t.Instructions)/float64(was.Instructions))
	}
}

func tookMoreMemory(was baseline.Cost, bytes int64) bool {
	return memoryTolerance.exceeded(float64(was.MemoryKiB), float64(bytes>>10))
}

func (r *run) compareMemory(test string, was baseline.Cost, kib int64) {
	if memoryTolerance.exceeded(float64(was.MemoryKiB), float64(kib)) {
		r.regression(test, "memory", fmt.Sprint(kib, " KB"), fmt.Sprint(was.MemoryKiB), float64(kib)/float64(was.MemoryKiB))
	}
}

func (r *run) regression(test, resource, now, was string, ratio float64) {
	r.find(test, resource+" regression", "%s, up %.0f%% from the baseline's %s; if that is intended, run with --update", now, 100*(ratio-1), was)
}
