package stress

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// Programs are vetted on a few tests that are small enough for a brute force.
const (
	maxVettingTests = 5
	maxVettingBytes = 1 << 10
)

// VetBrute returns an error if the brute force gives a wrong answer to one of
// the problem's own small tests. Its answers must then not become tests.
func VetBrute(ctx context.Context, p *problem.Problem) error {
	var small []string
	for _, test := range smallTests(p) {
		small = append(small, test.Name)
	}
	if len(small) == 0 {
		return nil
	}
	// A brute force that cannot be judged as a solution, such as a script, gets the benefit of the doubt.
	job, err := workflow.Open(ctx, p.Path, workflow.Settings{Source: p.Brute.Path, For: preset.Default, AllowFiles: true})
	if err != nil {
		return ctx.Err()
	}
	defer job.Close()
	result, err := job.Run(ctx, judge.Options{Only: small})
	if err != nil {
		return ctx.Err()
	}
	i := slices.IndexFunc(result.Tests, func(t judge.TestResult) bool { return t.Verdict == judge.WA })
	if i < 0 {
		return nil
	}
	return fmt.Errorf("%s is itself wrong, so no test was saved; on test %s: %s",
		p.Shown(p.Brute.Path), result.Tests[i].Name, result.Tests[i].Message)
}

// VetChecker returns an error if the checker rejects, for want of an answer, an
// output that it accepts on one of the problem's own small tests. Every input
// would then fail, and become a test that nothing can pass.
func VetChecker(ctx context.Context, runner Runner, p *problem.Problem) error {
	empty, err := os.CreateTemp("", "oigo-stress-")
	if err != nil {
		return err
	}
	defer os.Remove(empty.Name())
	empty.Close()
	for _, test := range smallTests(p) {
		without, err := runner.Test(ctx, test.Input, empty.Name())
		if err != nil || without.Verdict != judge.WA && without.Verdict != judge.SE {
			continue
		}
		if with, err := runner.Test(ctx, test.Input, test.Answer); err == nil && with.Verdict == judge.OK {
			return fmt.Errorf("%s needs answers, and nothing makes them; add a brute force with: oigo new %s --brute",
				p.Shown(p.Checker.Path), p.Path)
		}
	}
	return ctx.Err()
}

func smallTests(p *problem.Problem) (small []problem.Test) {
	suite, err := p.Suite(string(preset.Go), "")
	if err != nil {
		return nil
	}
	for _, test := range suite.Tests {
		info, err := os.Stat(test.Input)
		if err == nil && info.Size() <= maxVettingBytes && test.Answer != "" && !strings.Contains(test.Name, "stress") {
			small = append(small, test)
		}
	}
	return small[:min(len(small), maxVettingTests)]
}
