// Package check holds each of a problem's solutions to what is expected of it. The
// problem's own is also held to a budget, which is a share of each limit, and to a
// baseline of what its tests used to cost.
//
// It must not flake, so nothing fails on one timing. A cost is counted in instructions,
// or timed in turns with the recorded solution. Where neither can be done, the check
// asks for an update of the baseline.
package check

import (
	"context"
	"fmt"
	"slices"

	"github.com/oigo-cp/oigo/internal/commands/check/baseline"
	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// Options say what to hold a solution to. The zero value asks only for what is expected.
type Options struct {
	Budget   float64 // the share of each limit that a test may use; 0 for all of it
	Baseline *baseline.File
	// Update writes what the solutions get into the problem's settings, and the
	// costs of one that passes into Baseline, which the caller saves.
	Update bool
	// Exporting runs all that a sinol package will state: any model, and enough tests for [Checked.Outcome].
	Exporting bool
	// NoLimitRange spares the runs that only the range of time limits needs.
	NoLimitRange bool
	// UpdateCommand spells the command that updates Baseline for some problems. A Baseline needs it.
	UpdateCommand func(patterns ...string) string
	// Judge may set Parallel and Progress.
	Judge judge.Options
}

// A run is the check of one solution for one target.
type run struct {
	Options
	solution problem.Solution
	job      *workflow.Job
	entry    *report.Entry
	err      error
	// failing marks a solution that an update would not record, since it gets too little.
	failing bool
}

// recorded returns what the baseline has on the job.
func (r *run) recorded() (record baseline.Record, found bool) {
	record, found = r.Baseline.Find(r.job.Problem.Path, r.target())
	if !found && r.target() == "oi" && r.Baseline.Version == 1 {
		return r.Baseline.Find(r.job.Problem.Path, "sio") // the two were one target
	}
	return record, found
}

// judge runs the tests.
func (r *run) judge(ctx context.Context) (err error) {
	if r.Baseline != nil {
		record, _ := r.recorded()
		r.Judge.HashInputs = r.Update || record.Reference != nil
		r.Judge.CountInstructions = r.Judge.CountInstructions || (r.Update || record.Counted()) && r.canCount()
	}
	if !r.solution.Own || r.solution.Expected != nil {
		r.Judge.StopAfter = r.endsGroup
	}
	if r.solution.InPackage && r.job.Target.SIO && !r.job.Settings.CPUTime {
		r.Judge.Env = []string{"UNDER_SIO2JAIL=1"} // as it was when sinol-make recorded the expected scores
	}
	if r.entry, err = r.job.JudgeBriefly(ctx, r.Judge); err != nil {
		return err
	}
	if r.entry.TimeUnknown && r.entry.Verdict != judge.CE {
		return judge.ErrTimeUnknown
	}
	r.preferExpectedVerdicts()
	return nil
}

// hold adds a finding for each group that is not as expected, each missed budget and each regression.
func (r *run) hold(ctx context.Context) error {
	if err := r.checkExpectation(); err != nil {
		return err
	}
	asExpected := r.entry.Expected && r.entry.Passed()
	r.failing = !r.entry.Passed() && r.entry.Score <= r.expectedPoints()
	if !asExpected {
		r.job.Explain(ctx, r.entry, r.Judge.Progress)
	}
	r.entry.Budget = r.Budget
	if err := r.checkBudget(ctx); err != nil || r.Baseline == nil {
		return err
	}
	switch record, found := r.recorded(); {
	case r.Update && !r.entry.Passed():
		r.warn("the baseline was not updated for a solution that fails")
	case r.Update:
		return r.record(ctx)
	case !found:
		r.outOfDate("", fmt.Sprintf("%s has nothing on %s for %s", r.Baseline.Path(), r.job.Problem.Name, r.target()))
	case r.entry.Verdict == judge.OK || asExpected:
		return r.compare(ctx, record)
	}
	return nil
}

// target names the job's record. A language imposed on a judge gets its own.
func (r *run) target() string {
	target := r.job.Target
	if usual, err := preset.Lookup(target.Name); err != nil || usual.Lang != target.Lang {
		return target.Name + "/" + string(target.Lang)
	}
	return target.Name
}

func (r *run) canCount() bool {
	return r.job.Target.Lang == preset.CPP && !r.job.Settings.CPUTime && (r.job.Target.SIO || judge.CanCountInstructions())
}

const outOfDate = "baseline out of date"

func (r *run) outOfDate(test, reason string) {
	advice := "run"
	if r.failing {
		advice = "once the solution passes, run"
	}
	r.find(test, outOfDate, "%s; %s: %s", reason, advice, r.UpdateCommand(r.job.Problem.Path))
}

func (r *run) warn(format string, args ...any) {
	r.entry.Warnings = append(r.entry.Warnings, fmt.Sprintf(format, args...))
}

func (r *run) find(test, kind, format string, args ...any) {
	r.entry.Findings = append(r.entry.Findings, report.Finding{Test: test, Kind: kind, Message: fmt.Sprintf(format, args...)})
}

// retries is how often a test that costs too much gets another chance.
const retries = 3

// keepBest runs tests again while they cost too much, and returns those that still do.
// Noise only ever adds, so each keeps the best figures of its runs.
func (r *run) keepBest(ctx context.Context, tests []*judge.TestResult, tries int, opts judge.Options, tooCostly func(*judge.TestResult) bool) ([]*judge.TestResult, error) {
	for ; ; tries-- {
		tests = slices.DeleteFunc(tests, func(t *judge.TestResult) bool { return !tooCostly(t) })
		if len(tests) == 0 || tries == 0 {
			return tests, nil
		}
		var names []string
		for _, t := range tests {
			names = append(names, t.Name)
		}
		results, err := r.rerun(ctx, names, opts)
		if err != nil {
			return nil, err
		}
		again := byName(results)
		for _, best := range tests {
			if t := again[best.Name]; t.Verdict == judge.OK {
				best.Time, best.CPUTime, best.Memory = min(best.Time, t.Time), min(best.CPUTime, t.CPUTime), min(best.Memory, t.Memory)
			}
		}
	}
}

// rerun runs the named tests again, one at a time.
func (r *run) rerun(ctx context.Context, names []string, opts judge.Options) ([]judge.TestResult, error) {
	result, err := r.runAlone(ctx, r.job, names, opts)
	if err != nil {
		return nil, err
	} else if len(result.Tests) == 0 {
		return nil, fmt.Errorf("running %s again: %s", r.job.Problem.Name, result.Message)
	}
	return result.Tests, nil
}

func (r *run) runAlone(ctx context.Context, job *workflow.Job, names []string, opts judge.Options) (*judge.Result, error) {
	opts.Parallel = 1
	for _, name := range names {
		opts.Only = append(opts.Only, name+".in") // the judge drops one such ending
	}
	if opts.Progress == nil {
		opts.Progress = r.Judge.Progress
	}
	return job.Run(ctx, opts)
}
