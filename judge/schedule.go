package judge

import (
	"context"
	"os"
	"slices"
	"sync"

	"github.com/oigo-cp/oigo/judge/problem"
)

// judgeAll fills in results, which already name their inputs. It takes a second
// round if a test that ended its group has passed when it was run alone.
func (s *Session) judgeAll(ctx context.Context, suite *problem.Suite, tests []problem.Test, results []TestResult) error {
	for order := s.startingOrder(tests); len(order) > 0; {
		if err := s.judgeRound(ctx, suite, tests, results, order); err != nil {
			return err
		}
		stops := s.newStops(suite, results)
		order = slices.DeleteFunc(order, func(i int) bool { return results[i].Verdict != "" || stops.skips(i, tests[i]) })
	}
	return nil
}

// judgeRound runs tests in parallel, and then alone those whose verdict or
// score the company of others may have changed.
func (s *Session) judgeRound(ctx context.Context, suite *problem.Suite, tests []problem.Test, results []TestResult, order []int) error {
	progress := Progress{Stage: Testing, Total: len(order)}
	s.report(progress)
	var (
		stops    = s.newStops(suite, results)
		mu       sync.Mutex
		doubtful []int
		details  detailBudget
	)
	judge := func(ctx context.Context, w *worker, i int) (err error) {
		earlier := results[i]
		if earlier.Output != "" {
			_ = os.Remove(earlier.Output) // at worst a file too many is kept
		}
		results[i], err = w.judge(ctx, tests[i])
		results[i].Input, results[i].Generator = earlier.Input, earlier.Generator
		return err
	}
	publish := func(i int) {
		progress.Done++
		progress.Test = &results[i]
		s.report(progress)
	}

	var memory int64
	for _, t := range tests {
		memory = max(memory, t.Limits.Memory*int64(s.problem.Processes))
	}
	isSpared := func(i int) bool {
		mu.Lock()
		defer mu.Unlock()
		skipped := stops.skips(i, tests[i])
		if skipped {
			progress.Total--
		}
		return skipped
	}
	parallel := min(len(order), s.parallelism(memory))
	err := s.forEach(ctx, len(order), parallel, func(ctx context.Context, w *worker, n int) error {
		i := order[n]
		if isSpared(i) {
			return nil
		}
		if err := judge(ctx, w, i); err != nil {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		details.charge(&results[i])
		stops.note(i, results[i])
		if parallel > 1 && s.isDoubtful(results[i]) {
			doubtful = append(doubtful, i)
		} else {
			publish(i)
		}
		return nil
	})
	if err != nil {
		return err
	}

	slices.Sort(doubtful)
	// Once a test that had to be stopped is stopped alone too, crowding is not
	// to blame, and fifty endless loops need not all be sat through again.
	confirmed := false
	stops = s.newStops(suite, nil)
	return s.forEach(ctx, len(doubtful), 1, func(ctx context.Context, w *worker, n int) error {
		i := doubtful[n]
		if isSpared(i) {
			return nil
		}
		if wasStopped := results[i].stopped; !wasStopped || !confirmed {
			if err := judge(ctx, w, i); err != nil {
				return err
			}
			confirmed = confirmed || wasStopped && results[i].stopped
			details.charge(&results[i])
		}
		stops.note(i, results[i])
		publish(i)
		return nil
	})
}

func (s *Session) startingOrder(tests []problem.Test) []int {
	rank := map[string]int{}
	for i, name := range slices.Backward(s.opts.First) {
		rank[name] = i - len(s.opts.First)
	}
	order := make([]int, len(tests))
	for i := range order {
		order[i] = i
	}
	if len(rank) > 0 {
		slices.SortStableFunc(order, func(a, b int) int { return rank[tests[a].Name] - rank[tests[b].Name] })
	}
	return order
}

// isDoubtful reports whether shared caches and cores may have cost a test anything.
func (s *Session) isDoubtful(t TestResult) bool {
	if s.meter.time != CPUTime {
		return t.stopped && t.Instructions <= instructionsIn(t.TimeLimit)
	}
	return t.stopped || t.Time > t.TimeLimit || t.Verdict == OK && s.opts.Scoring == problem.OIScoring && 2*t.Time > t.TimeLimit
}

// A detailBudget keeps a run's memory flat however much its tests print.
type detailBudget struct{ passed, failed int }

func (b *detailBudget) charge(t *TestResult) {
	used, limit := &b.failed, 4<<20
	if t.Verdict == OK {
		used, limit = &b.passed, 1<<20
	}
	*used += len(t.Stderr) + len(t.Transcript)*maxLineKept
	if d := t.Difference; d != nil {
		*used += len(d.Message) + len(d.Expected) + len(d.Got)*(1+len(d.Before))
		for _, pair := range d.Lines {
			*used += len(pair.Expected) + len(pair.Got)
		}
	}
	if *used > limit {
		t.Stderr, t.Transcript, t.Difference = "", nil, nil
	}
}
