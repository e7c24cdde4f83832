package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/oigo-cp/oigo/internal/commands/check/baseline"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
)

// A batch is the tests that one file runs before the other has its turn. It is
// short, so that both find the machine in the same state.
const batchLength = 100 * time.Millisecond

// compareTimed times tests in turns with the recorded solution, and asks
// for an update where it cannot.
func (r *run) compareTimed(ctx context.Context, tests []judge.TestResult, record baseline.Record) error {
	if len(tests) == 0 {
		return nil
	}
	file, err := r.job.File(ctx)
	if err != nil {
		return err
	}
	reference, source := record.Reference, file.Source
	unchanged := reference != nil && reference.Is(source)
	if reference == nil {
		err = errors.New("the baseline has no recorded solution to time it against")
	} else if !unchanged {
		source, err = reference.Source(r.job.Problem.Path)
	}
	if err != nil {
		return r.compareUnpaired(ctx, tests, record, err.Error())
	}

	var all []*pairedRuns
	var changedInputs []judge.TestResult
	for _, t := range tests {
		was, timing := record.Tests[t.Name], reference.Tests[t.Name]
		switch {
		case timing.ScaledMS <= 0 || timing.InputSHA256 != "" && timing.InputSHA256 != t.InputSHA256:
			changedInputs = append(changedInputs, t)
		case unchanged && !timeTolerance.exceeded(was.ScaledMS, timing.ScaledMS) && !tookMoreMemory(was, t.Memory):
			// A file is no slower than itself.
		default:
			all = append(all, &pairedRuns{name: t.Name, referenceMS: timing.ScaledMS, was: was, latest: t.CPUTime})
		}
	}
	if err := r.runPairs(ctx, r.job.WithFile(&workflow.File{Name: file.Name, Source: source}), all); err != nil {
		return err
	}
	for _, p := range all {
		if p.referenceFailed {
			r.outOfDate(p.name, "the recorded solution fails this test now")
			continue
		}
		if now := p.medianMS(); p.slower() {
			how := fmt.Sprintf("%.1f scaled ms, the median of %d runs in turns with the recorded solution", now, len(p.scaled))
			r.regression(p.name, "time", how, fmt.Sprintf("%.1f", p.was.ScaledMS), now/p.was.ScaledMS)
		}
		r.compareMemory(p.name, p.was, p.leastMemory>>10)
	}
	return r.compareUnpaired(ctx, changedInputs, record, "its input has changed")
}

// compareUnpaired passes only tests that turn out too short to be timed.
func (r *run) compareUnpaired(ctx context.Context, tests []judge.TestResult, record baseline.Record, reason string) error {
	var best []*judge.TestResult
	for i := range tests {
		best = append(best, &tests[i])
	}
	best, err := r.keepBest(ctx, best, retries, timingOptions(), func(t *judge.TestResult) bool { return needsTiming(t, record.Tests[t.Name]) })
	for _, t := range best {
		if t.CPUTime >= shortestTimed {
			r.outOfDate(t.Name, reason)
		}
		r.compareMemory(t.Name, record.Tests[t.Name], t.Memory>>10)
	}
	return err
}

// runPairs adds pairs of runs to each test until it is decided.
func (r *run) runPairs(ctx context.Context, reference *workflow.Job, all []*pairedRuns) error {
	for round, open := 0, slices.Clone(all); len(open) > 0; round++ {
		for _, batch := range batches(open) {
			if r.Judge.Progress != nil {
				r.Judge.Progress(judge.Progress{Stage: "timing", Done: len(all) - len(open), Total: len(all)})
			}
			// The second to run finds the input in the processor's cache, so they take turns at it.
			current, recorded, err := r.runBatch(ctx, reference, batch, round%2 == 0)
			if err != nil {
				return err
			}
			for _, p := range batch {
				now, before := current[p.name], recorded[p.name]
				// A reference that is over the time limit has still shown how slow it is.
				if p.referenceFailed = before.Verdict != judge.OK && before.Verdict != judge.TLE; p.referenceFailed {
					continue
				}
				// The time and memory of these extra runs are for the comparison to judge.
				if now.Verdict != judge.OK && now.Verdict != judge.TLE && now.Verdict != judge.MLE {
					r.find(p.name, "unsteady verdict", "it passed, and then got %s: %s", now.Verdict, now.Message)
				}
				p.add(now.CPUTime, before.CPUTime, now.Memory)
			}
		}
		open = slices.DeleteFunc(open, (*pairedRuns).decided)
	}
	return nil
}

func batches(tests []*pairedRuns) (all [][]*pairedRuns) {
	var length time.Duration
	for i, p := range tests {
		if length += p.latest; i == 0 || length > batchLength {
			all, length = append(all, nil), p.latest
		}
		all[len(all)-1] = append(all[len(all)-1], p)
	}
	return all
}

// runBatch returns each file's results by test. A reference that does not compile has none.
func (r *run) runBatch(ctx context.Context, reference *workflow.Job, batch []*pairedRuns, referenceFirst bool) (current, recorded map[string]judge.TestResult, err error) {
	var names []string
	for _, p := range batch {
		names = append(names, p.name)
	}
	for _, referencesTurn := range []bool{referenceFirst, !referenceFirst} {
		if referencesTurn {
			result, err := r.runAlone(ctx, reference, names, timingOptions())
			if err != nil {
				return nil, nil, err
			}
			recorded = byName(result.Tests)
		} else {
			tests, err := r.rerun(ctx, names, timingOptions())
			if err != nil {
				return nil, nil, err
			}
			current = byName(tests)
		}
	}
	return current, recorded, nil
}

// timingOptions are those of every run whose time is compared.
func timingOptions() judge.Options {
	return judge.Options{
		CPUTime: true,
		// With idle processors Go's collector burns time that a busy machine would not give it.
		Env:      []string{"GOMAXPROCS=1"},
		Progress: func(judge.Progress) {},
	}
}

func byName(tests []judge.TestResult) map[string]judge.TestResult {
	named := map[string]judge.TestResult{}
	for _, t := range tests {
		named[t.Name] = t
	}
	return named
}
