// Package check holds a solution to more than its verdict: to a budget, which
// is a share of each limit, and to a baseline of what its tests used to cost.
//
// It must not flake. So nothing fails on one timing: a suspect test is run
// again alone, in turns with a calibration. That is the recorded solution where
// possible, and else a fixed workload. docs/ci.md has the rules and tolerances.
package check

import (
	"context"
	"fmt"

	"github.com/oigo-cp/oigo/internal/baseline"
	"github.com/oigo-cp/oigo/internal/preset"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/report"
)

// Options say what to hold a solution to. The zero value asks for the full score.
type Options struct {
	Budget   float64 // the share of each limit that a test may use; 0 for all of it
	Baseline *baseline.File
	// Update records the costs of a solution that passes in Baseline, in place
	// of comparing them. The caller saves it.
	Update bool
	// Judge may set Parallel and Progress.
	Judge judge.Options
}

// A run is the check of one job.
type run struct {
	Options
	job   *workflow.Job
	entry *report.Entry
}

// Run judges a job, and adds to its entry a finding for each missed budget and
// each regression.
func Run(ctx context.Context, job *workflow.Job, opts Options) (_ *report.Entry, err error) {
	r := &run{Options: opts, job: job}
	var record baseline.Record
	var recorded bool
	if r.Baseline != nil {
		record, recorded = r.Baseline.Find(job.Problem.Path, r.target())
		r.Judge.HashInputs = r.Update || record.Yardstick != nil
		if r.Judge.CountInstructions, err = r.shouldCount(record); err != nil {
			return nil, err
		}
	}
	if r.entry, err = job.Judge(ctx, r.Judge); err != nil {
		return nil, err
	}
	r.entry.Budget = r.Budget
	if err := r.checkBudget(ctx); err != nil {
		return nil, err
	}

	switch {
	case r.Baseline == nil:
	case r.Update && !r.entry.Passed():
		r.warn("the baseline was not updated for a solution that fails")
	case r.Update:
		err = r.record(ctx)
	case !recorded:
		r.warn("%s has nothing on %s for %s, so no regression can be seen; add it with --update", r.Baseline.Path(), job.Problem.Name, r.target())
	case r.entry.Verdict == judge.OK:
		err = r.compare(ctx, record)
	}
	return r.entry, err
}

// target names the job's record. A language imposed on a judge gets its own.
func (r *run) target() string {
	target := r.job.Target
	if usual, err := preset.Lookup(target.Name); err != nil || usual.Lang != target.Lang {
		return target.Name + "/" + string(target.Lang)
	}
	return target.Name
}

// shouldCount reports whether to count instructions: when recording C++ if at
// all possible, and when comparing if the record has counts.
func (r *run) shouldCount(record baseline.Record) (bool, error) {
	possible := r.job.Target.Lang == preset.CPP && !r.job.Settings.CPUTime && judge.CanCountInstructions()
	switch {
	case r.Update:
		return possible, nil
	case record.Counted() && !possible:
		return false, fmt.Errorf("%s has instruction counts for %s, which need valgrind or a hardware counter, and no --cpu-time",
			r.Baseline.Path(), r.job.Problem.Name)
	}
	return record.Counted(), nil
}

func (r *run) warn(format string, args ...any) {
	r.entry.Warnings = append(r.entry.Warnings, fmt.Sprintf(format, args...))
}

func (r *run) find(test, kind, format string, args ...any) {
	r.entry.Findings = append(r.entry.Findings, report.Finding{Test: test, Kind: kind, Message: fmt.Sprintf(format, args...)})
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
