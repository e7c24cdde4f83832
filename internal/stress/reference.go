package stress

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/internal/preset"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A brute force is tried on a few tests that are small enough for it.
const (
	maxVettingTests = 5
	maxVettingBytes = 1 << 10
)

// VetBrute returns an error if the brute force gives a wrong answer to one of
// the problem's own small tests. Its answers must then not become tests.
func VetBrute(ctx context.Context, p *problem.Problem) error {
	small := smallTests(p)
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

func smallTests(p *problem.Problem) (names []string) {
	suite, err := p.Suite(string(preset.Go), "")
	if err != nil {
		return nil
	}
	for _, test := range suite.Tests {
		info, err := os.Stat(test.Input)
		if err == nil && info.Size() <= maxVettingBytes && test.Answer != "" && !strings.Contains(test.Name, "stress") {
			names = append(names, test.Name)
		}
	}
	return names[:min(len(names), maxVettingTests)]
}
