package workflow

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/internal/target/compile"
	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/internal/workflow/profile"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// allocationHook only has to be called: the judge reads its argument.
const allocationHook = `
#line 1 "hook"
extern "C" __attribute__((noipa)) void oigo_allocated(decltype(sizeof 0)) {}
`

// generatesCPP reports whether the judged file is C++ that was made from Go.
func (j *Job) generatesCPP() bool { return j.Target.Lang == preset.CPP && j.source != cppFile }

// trace runs a test again, and returns what each Go line of generated C++ spent.
// A test that was stopped gets twice as long, so that more than its reading shows.
func (j *Job) trace(ctx context.Context, test judge.TestResult) ([]report.SourceCost, error) {
	opts, err := j.complete(judge.Options{
		Only:      []string{test.Name},
		TimeLimit: 2 * max(test.TimeLimit, test.Time),
		Builder:   judge.BuilderFunc(j.buildTraced),
		Profile:   func(file string) bool { return strings.HasSuffix(file, ".go") },
	})
	if err != nil {
		return nil, err
	}
	// Another judge limits only resident memory, and its time says little of instructions.
	if !opts.SIO {
		opts.SIO, opts.MemoryLimit = true, roomFor(test).MemoryLimit
	}
	if test.Instructions == 0 {
		opts.TimeLimit *= 2
	}
	result, err := judge.Run(ctx, j.Problem, j.judgedName(), opts)
	if err != nil {
		return nil, err
	} else if len(result.Tests) == 0 {
		return nil, fmt.Errorf("no profile: %s", result.Message)
	}
	return profile.Describe(result.Tests[0].Profile), nil
}

func (j *Job) buildTraced(ctx context.Context, program problem.Program) (string, error) {
	options := j.bundleOptions()
	options.Trace = true
	file, err := bundle(ctx, options)
	if err != nil {
		return "", err
	}
	file.Name, file.Source = j.fileName(), append(file.Source, allocationHook...)
	rules := compile.CPPRules{Flags: slices.Concat(j.Target.CPP.Flags, []string{"-g1", "-static", "-DOIGO_TRACE_ALLOCATIONS"})}
	return j.builds.cpp(ctx, file, program, rules, "")
}

// costliest explains the first test that lost points to time, and the first that ran out of memory.
// What cannot be traced goes unexplained.
func (j *Job) costliest(ctx context.Context, result *judge.Result) []report.Costliest {
	const shown = 3
	if !j.generatesCPP() {
		return nil
	}
	var all []report.Costliest
	if i := slices.IndexFunc(result.Tests, j.lostToTime); i >= 0 {
		costs, _ := j.trace(ctx, result.Tests[i])
		c := report.Costliest{Test: result.Tests[i].Name}
		for _, cost := range costs {
			c.Total += cost.Instructions
		}
		c.Lines = largest(costs, shown, c.Total/100, func(c report.SourceCost) int64 { return c.Instructions })
		all = append(all, c)
	}
	if i := slices.IndexFunc(result.Tests, func(t judge.TestResult) bool { return t.Verdict == judge.MLE }); i >= 0 {
		test := result.Tests[i]
		costs, _ := j.trace(ctx, test)
		all = append(all, report.Costliest{Test: test.Name, Lines: largest(costs, shown, test.MemoryLimit/100, func(c report.SourceCost) int64 { return c.Bytes })})
	}
	return all
}

// lostToTime leaves out a test that was stopped asleep, since no line was busy.
func (j *Job) lostToTime(t judge.TestResult) bool {
	return 2*t.Time > t.TimeLimit && (t.Verdict == judge.TLE || j.HalfTime() && t.Verdict == judge.OK && t.Score < t.MaxScore)
}

// largest returns up to n of the user's lines that cost more than least.
func largest(costs []report.SourceCost, n int, least int64, amount func(report.SourceCost) int64) []report.SourceCost {
	costs = slices.DeleteFunc(costs, func(c report.SourceCost) bool { return c.File == "" || amount(c) <= least })
	slices.SortStableFunc(costs, func(a, b report.SourceCost) int { return cmp.Compare(amount(b), amount(a)) })
	costs = costs[:min(n, len(costs))]
	for i := range costs {
		costs[i].File = shortPath(costs[i].File)
	}
	return costs
}
