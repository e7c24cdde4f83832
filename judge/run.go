package judge

import (
	"context"
	"errors"
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/oigo-cp/oigo/judge/internal/sandbox"
	"github.com/oigo-cp/oigo/judge/problem"
)

// Run builds the solution at source and judges it on the problem's tests.
//
// A solution that does not compile gives a result with the verdict CE, and a
// broken program of the problem's own one with SE. An error means that there
// was nothing to judge, or no means to: no tests, no compiler, ctx cancelled.
// No process outlives the call.
func Run(ctx context.Context, p *problem.Problem, source string, opts Options) (*Result, error) {
	s, err := newSession(p, source, opts)
	if err != nil {
		return nil, err
	}
	defer s.Close()

	result, err := s.run(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if helper, ok := errors.AsType[*HelperError](err); ok {
		result.Verdict, result.Message = SE, helper.Error()
	} else if compile, ok := errors.AsType[*CompileError](err); ok {
		result.Verdict, result.Message = CE, compile.Output
	} else if err != nil {
		return nil, err
	}
	result.Warnings = s.Warnings()
	return result, nil
}

// run returns a result even with an error, for one that is a verdict.
func (s *Session) run(ctx context.Context) (*Result, error) {
	result := s.newResult()
	suite, err := s.loadSuite(ctx)
	if err != nil {
		return result, err
	}
	result.MaxScore = suite.MaxScore()
	tests, err := s.choose(suite.Tests)
	if err != nil {
		return result, err
	}
	if err := suite.Unpaired(tests); err != nil {
		return result, err
	}
	if err := s.build(ctx); err != nil {
		return result, err
	}
	s.countsBriefTests = len(tests) <= fewTests
	results := s.nameInputs(tests)
	if err := s.completeAll(ctx, tests); err != nil {
		return result, err
	}
	if err := s.judgeAll(ctx, suite, tests, results); err != nil {
		return result, err
	}
	stops, notRun := s.newStops(suite, results), map[string][]problem.Test{}
	for i, t := range tests {
		if stops.skips(i, t) {
			notRun[t.Group] = append(notRun[t.Group], t)
		}
	}
	tests, results = stops.withoutSkipped(slices.Clone(tests), results)

	result = s.newResult() // building has chosen the clock
	result.Tests = results
	if s.meter.sio {
		result.PlainScore = s.scoreUnder(problem.PlainScoring, results, suite)
		result.HalfTimeScore = s.scoreUnder(problem.OIScoring, results, suite)
	}
	s.score(result, suite)
	for i, g := range result.Groups {
		result.Groups[i].NotRun = notRun[g.Name]
	}
	s.showInputs(results, tests)
	s.warnAbout(result, suite)
	return result, nil
}

func (s *Session) loadSuite(ctx context.Context) (*problem.Suite, error) {
	var generated string
	if s.problem.Ingen != nil {
		s.report(Progress{Stage: Generating})
		var err error
		if generated, err = s.runIngen(ctx); err != nil {
			return nil, err
		}
	}
	suite, err := s.problem.Suite(s.lang, generated)
	if err != nil {
		return nil, err
	}
	for i := range suite.Tests {
		suite.Tests[i].Limits = s.override(suite.Tests[i].Limits)
	}
	for _, warning := range suite.Warnings {
		s.warn(warning)
	}
	return suite, nil
}

// choose applies Options.Only.
func (s *Session) choose(all []problem.Test) ([]problem.Test, error) {
	if len(s.opts.Only) == 0 {
		return all, nil
	}
	chosen := make([]bool, len(all))
	for _, pattern := range s.opts.Only {
		name := strings.TrimSuffix(pattern, ".in")
		// A test's own name comes first, so that test 1 does not bring all of group 1.
		matchers := []func(problem.Test) bool{
			func(t problem.Test) bool { return t.Name == name || s.problem.ID+t.Name == name },
			func(t problem.Test) bool {
				matches, _ := path.Match(name, t.Name)
				return matches || t.Group == name
			},
			// 1a for abc1a, where the problem does not know that it is abc.
			func(t problem.Test) bool { return name != "" && strings.TrimLeftFunc(t.Name, unicode.IsLetter) == name },
		}
		matcher := slices.IndexFunc(matchers, func(matches func(problem.Test) bool) bool { return slices.ContainsFunc(all, matches) })
		if matcher < 0 && len(all) == 1 {
			return nil, fmt.Errorf("%s has no test or group %q; its only test is %s", s.problem.Path, pattern, all[0].Name)
		} else if matcher < 0 {
			return nil, fmt.Errorf("%s has no test or group %q; its tests run from %s to %s", s.problem.Path, pattern, all[0].Name, all[len(all)-1].Name)
		}
		for i, t := range all {
			chosen[i] = chosen[i] || matchers[matcher](t)
		}
	}
	var tests []problem.Test
	for i, t := range all {
		if chosen[i] {
			tests = append(tests, t)
		}
	}
	return tests, nil
}

// parallelism is how many programs may run at once if each takes the given memory.
func (s *Session) parallelism(memory int64) int {
	if s.opts.Parallel > 0 {
		return s.opts.Parallel
	}
	n := runtime.GOMAXPROCS(0)
	if available := sandbox.AvailableMemory(); available > 0 {
		n = int(min(int64(n), available*3/4/memory))
	}
	return max(1, n)
}

// completeAll makes the inputs and answers that have no file, and validates every input.
func (s *Session) completeAll(ctx context.Context, tests []problem.Test) error {
	var incomplete []int
	for i, t := range tests {
		if s.isIncomplete(t) || len(s.problem.Validators) > 0 {
			incomplete = append(incomplete, i)
		}
	}
	if len(incomplete) == 0 {
		return nil
	}
	progress := Progress{Stage: Generating, Total: len(incomplete)}
	s.report(progress)
	var mu sync.Mutex
	parallel := s.parallelism(helperLimits(tests[incomplete[0]].Limits).Memory)
	named, rejections := s.nameInputs(tests), make([]*rejection, len(tests))
	err := s.forEach(ctx, len(incomplete), parallel, func(ctx context.Context, w *worker, n int) error {
		i := incomplete[n]
		if err := w.completeValid(ctx, &tests[i]); err != nil && !errors.As(err, &rejections[i]) {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		progress.Done++
		s.report(progress)
		return nil
	})
	if err != nil {
		return err
	}
	return s.badTests(tests, named, rejections)
}

func (s *Session) warnAbout(result *Result, suite *problem.Suite) {
	var assumed []string
	defaults := s.problem.Limits(s.lang)
	if suite.TimeDefaulted && s.opts.TimeLimit == 0 {
		assumed = append(assumed, "time limit is stated, so the default of "+problem.FormatTime(defaults.Time)+" applies")
	}
	if suite.MemoryDefaulted && s.opts.MemoryLimit == 0 {
		assumed = append(assumed, "memory limit is stated, so the default of "+problem.FormatMemory(defaults.Memory)+" applies")
	}
	if len(assumed) > 0 {
		s.warn("no " + strings.Join(assumed, "; no ") + " (set time and memory in problem.yml, or use --time and --memory)")
	}

	if result.MaxScore == 0 && len(s.opts.Only) == 0 {
		s.warn("only example tests were run, and they earn no points")
	}
}
