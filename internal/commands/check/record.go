package check

import (
	"context"
	"fmt"
	"time"

	"github.com/oigo-cp/oigo/internal/commands/check/baseline"
	"github.com/oigo-cp/oigo/judge"
)

// record puts the cost of every test in the baseline. One timing is enough, since a
// later one is only ever compared with a new run of the same file.
func (r *run) record(ctx context.Context) error {
	counted, err := r.countsRepeat(ctx)
	if err != nil {
		return err
	}
	record := baseline.Record{Compiler: r.entry.Compiler, Tests: map[string]baseline.Cost{}}
	if counted {
		record.CountedBy = string(r.entry.TimeSource)
	} else {
		file, err := r.job.File(ctx)
		if err != nil {
			return err
		}
		record.Reference = baseline.NewReference(file.Source)
	}
	for _, t := range r.heldTests() {
		cost := baseline.Cost{MemoryKiB: t.Memory >> 10}
		if counted {
			cost.Instructions = t.Instructions
		} else {
			cost.ScaledMS = float64(t.CPUTime/(100*time.Microsecond)+1) / 10
			record.Reference.Tests[t.Name] = baseline.Timing{InputSHA256: t.InputSHA256, ScaledMS: cost.ScaledMS}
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
	second := byName(again.Tests)
	for _, t := range r.heldTests() {
		if _, ran := second[t.Name]; !ran {
			return false, fmt.Errorf("running %s again: %s", r.job.Problem.Name, again.Message)
		}
		a, b := t.Instructions, second[t.Name].Instructions
		if steady.exceeded(float64(min(a, b)), float64(max(a, b))) {
			r.warn("test %s took %d instructions and then %d, so times are recorded in place of counts", t.Name, a, b)
			return false, nil
		}
	}
	return true, nil
}
