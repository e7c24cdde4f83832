package check

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/oigo-cp/oigo/internal/base/atomicfile"
	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A Checked is one solution's part of a problem's check, for one target.
type Checked struct {
	Solution problem.Solution
	Job      *workflow.Job
	Entry    *report.Entry
	// Err is why the solution could not be judged. Entry then says the same.
	Err error
}

// Problem checks the problem's own solution for each target, and every other one
// for SIO or else the first. It also returns the settings files that an update has
// rewritten. An error is the whole problem's; a solution's own is in its result.
func Problem(ctx context.Context, first *workflow.Job, opts Options) (results []Checked, updated []string, err error) {
	all, err := first.Problem.Solutions()
	if err == nil && !opts.Update {
		err = first.Problem.Unmatched(all)
	}
	if err != nil {
		return nil, nil, err
	}
	chosen := choose(all, opts.Exporting)
	var runs []*run
	outcomes := map[string]problem.Outcome{}
	for _, s := range chosen {
		own, err := judgeSolution(ctx, first, s, opts, len(chosen) > 1)
		if err != nil {
			return nil, nil, err
		}
		if outcome, changed := revise(own); changed {
			outcomes[s.Name] = outcome
		}
		for _, r := range own {
			r.attempt(func() error { return r.hold(ctx) })
		}
		if runs = append(runs, own...); ctx.Err() != nil {
			return nil, nil, ctx.Err()
		} else if slices.ContainsFunc(own, (*run).blamesProblem) {
			break
		}
	}
	if len(chosen) > 1 && !opts.NoLimitRange {
		if err := addLimitRange(ctx, runs); err != nil {
			return nil, nil, err
		}
	}
	for _, r := range runs {
		if len(chosen) > 1 {
			r.entry.Source = r.solution.Name
		}
		results = append(results, Checked{r.solution, r.job, r.entry, r.err})
	}
	if opts.Update {
		updated, err = saveExpectations(first.Problem, all, outcomes)
	}
	return results, updated, err
}

// choose leaves out a model/ that only makes the answers for a lone solution,
// as that may be slow. Where there is no solution, judging one says so.
func choose(all []problem.Solution, exporting bool) []problem.Solution {
	if len(all) == 2 && all[1].Name == problem.ModelSolution && all[1].Expected == nil && !exporting {
		return all[:1]
	} else if !slices.ContainsFunc(all, problem.Solution.IsGoOrCPP) {
		return []problem.Solution{{Name: problem.MainSolution, Own: true}}
	}
	return all
}

// judgeSolution runs the tests for each of a solution's targets.
func judgeSolution(ctx context.Context, first *workflow.Job, s problem.Solution, opts Options, several bool) (runs []*run, err error) {
	if !s.Own {
		opts.Budget, opts.Baseline = 0, nil
	}
	job := first
	if s.Path != "" && !s.IsGoOrCPP() {
		skipped := &report.Entry{Result: judge.Result{Name: first.Problem.Name, Message: "oigo judges Go and C++"}, Path: first.Problem.Path, Skipped: true}
		return []*run{{Options: opts, solution: s, job: job, entry: skipped}}, nil
	} else if s.Path != "" {
		if job, err = first.Of(s); err != nil {
			return nil, err
		}
	}
	jobs := job.All()
	if !s.Own {
		job, _ = job.ForSIO()
		jobs = []*workflow.Job{job}
	}
	for _, job := range jobs {
		r := &run{Options: opts, solution: s, job: job}
		// The range of time limits needs the briefest tests counted too.
		r.Judge.CountInstructions = several && job.Target.SIO && r.canCount() && judge.CanCountInstructions()
		r.attempt(func() error { return r.judge(ctx) })
		runs = append(runs, r)
	}
	return runs, nil
}

// attempt takes the next step of a run that has met no error so far.
func (r *run) attempt(step func() error) {
	if r.err != nil || r.entry != nil && r.entry.Skipped {
		return
	}
	if r.err = step(); r.err != nil {
		r.entry = workflow.Unjudged(r.job.Problem.Path, r.job, r.err)
	}
}

// blamesProblem reports a failure that every other solution would meet too, such as a bad test.
func (r *run) blamesProblem() bool {
	return r.entry.Verdict == judge.SE && len(r.entry.Tests) == 0 && (r.solution.Own || r.err == nil) && !errors.Is(r.err, errBadExpectation)
}

func saveExpectations(p *problem.Problem, all []problem.Solution, outcomes map[string]problem.Outcome) (updated []string, err error) {
	files, err := p.Expecting(all, outcomes)
	if err == nil && len(files) > 0 && p.Archive {
		err = fmt.Errorf("%s: expectations cannot be written into an archive; unpack it with oigo import", p.Path)
	}
	if err != nil {
		return nil, err
	}
	for path, text := range files {
		if err := atomicfile.Write(path, text); err != nil {
			return updated, err
		}
		updated = append(updated, p.Shown(path))
	}
	slices.Sort(updated)
	return updated, nil
}
