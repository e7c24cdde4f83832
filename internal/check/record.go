package check

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/oigo-cp/oigo/internal/baseline"
	"github.com/oigo-cp/oigo/judge"
)

const (
	recordedRounds = 15
	recordedPace   = 200 * time.Millisecond

	// maxYardstick is ten times SIO's source limit.
	maxYardstick = 1 << 20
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
	if !counted {
		if record.Yardstick, err = r.newYardstick(ctx, record, taken); err != nil {
			return err
		}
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

// newYardstick keeps the judged file, if any test was long enough to be timed.
func (r *run) newYardstick(ctx context.Context, record baseline.Record, timed map[string]samples) (*baseline.Yardstick, error) {
	file, err := r.job.File(ctx)
	if err != nil || len(timed) == 0 {
		return nil, err
	}
	if len(file.Source) > maxYardstick || !utf8.Valid(file.Source) {
		r.warn("the baseline keeps only UTF-8 files of up to %d MB, so %s", maxYardstick>>20, fallingBack)
		return nil, nil
	}
	yardstick := &baseline.Yardstick{Source: string(file.Source), Tests: map[string]baseline.Mark{}}
	for _, t := range r.entry.Tests {
		if timed[t.Name] != nil {
			yardstick.Tests[t.Name] = baseline.Mark{InputSHA256: t.InputSHA256, ScaledMS: record.Tests[t.Name].ScaledMS}
		}
	}
	return yardstick, nil
}
