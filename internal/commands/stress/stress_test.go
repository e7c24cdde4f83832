package stress

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A script stands in for a problem's programs.
type script struct {
	generate func(numbers []int) (string, error)
	verdict  func(input string) judge.Verdict
}

func (s script) RunHelper(_ context.Context, _ *problem.Program, args []string, _, output string) error {
	numbers := make([]int, len(args))
	for i, arg := range args {
		numbers[i], _ = strconv.Atoi(arg)
	}
	text, err := s.generate(numbers)
	return errors.Join(err, os.WriteFile(output, []byte(text), 0o600))
}

func (script) Validate(context.Context, string, string) error { return nil }

func (s script) Test(_ context.Context, input, _ string) (judge.TestResult, error) {
	text, err := os.ReadFile(input)
	return judge.TestResult{Verdict: s.verdict(string(text)), Message: "broken"}, err
}

func failFrom(length int, verdict judge.Verdict) func(string) judge.Verdict {
	return func(input string) judge.Verdict {
		if len(input) >= length {
			return verdict
		}
		return judge.OK
	}
}

var options = Options{Seed: 1, Runs: 100, MaxSize: 10}

func bySize(numbers []int) (string, error) { return strings.Repeat("x", numbers[1]), nil }

func TestSizesGrowUntilAFailure(t *testing.T) {
	got, err := Run(t.Context(), script{bySize, failFrom(4, judge.WA)}, options)
	if err != nil || got.Passed != 30 || !slices.Equal(got.Failure.Args, []string{"31", "4"}) {
		t.Errorf("got %+v, %+v, %v", got, got.Failure, err)
	}
	got, err = Run(t.Context(), script{bySize, failFrom(11, judge.WA)}, options)
	if err != nil || got != (Outcome{Passed: 100, Distinct: 10}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAGeneratorWithoutASizeIsShrunkByItsSeeds(t *testing.T) {
	seedOnly := func(numbers []int) (string, error) {
		if len(numbers) != 1 {
			return "", errors.New("usage: gen SEED")
		}
		return strings.Repeat("x", numbers[0]*37%50), nil
	}
	got, err := Run(t.Context(), script{seedOnly, failFrom(5, judge.RE)}, options)
	if err != nil || got.Passed != 0 || string(got.Failure.Input) != "xxxxx" {
		t.Errorf("got %+v, %+v, %v", got, got.Failure, err)
	}
}

func TestABrokenCheckerIsNoFailureOfTheSolution(t *testing.T) {
	got, err := Run(t.Context(), script{bySize, failFrom(2, judge.SE)}, options)
	if got.Failure != nil || err == nil || err.Error() != `on the test from "gen 11 2": broken` {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSaveNeitherOverwritesNorRepeats(t *testing.T) {
	p := &problem.Problem{Dir: t.TempDir()}
	for _, c := range []struct{ input, want string }{{"a", "0stress1.in"}, {"b", "0stress2.in"}, {"a", "0stress1.in"}} {
		path, err := Save(p, &Failure{Input: []byte(c.input)})
		if err != nil || filepath.Base(path) != c.want || !holds(path, []byte(c.input)) {
			t.Errorf("%q went to %s: %v", c.input, path, err)
		}
	}
}

func TestAnInputThatPassedIsNotJudgedAgain(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	judged := 0
	count := func(string) judge.Verdict { judged++; return judge.OK }
	if got, err := Run(t.Context(), script{bySize, count}, options); err != nil || got.Passed != 100 || judged != 10 {
		t.Errorf("judged %d inputs: %+v, %v", judged, got, err)
	}
}

// halfCredit accepts every output, for half of the points.
type halfCredit struct{ script }

func (halfCredit) Test(context.Context, string, string) (judge.TestResult, error) {
	return judge.TestResult{Verdict: judge.OK, Percent: new(50.0)}, nil
}

func TestPartialCreditIsAFailure(t *testing.T) {
	if got, err := Run(t.Context(), halfCredit{script{generate: bySize}}, options); err != nil || got.Failure == nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAGeneratorWithOneInputIsAnError(t *testing.T) {
	for input, want := range map[string]string{"": "prints nothing", "\n": "prints nothing", "5\n": "the same input"} {
		for _, verdict := range []judge.Verdict{judge.OK, judge.WA} {
			same := func([]int) (string, error) { return input, nil }
			if _, err := Run(t.Context(), script{same, failFrom(0, verdict)}, options); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q, %s: %v", input, verdict, err)
			}
		}
	}
}

func TestASavedTestKeepsASinolLayout(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "pla")
	// An earlier release saved 0stress1 without the task's name.
	for _, name := range []string{"pla1a", "pla2a", "0stress1"} {
		if err := errors.Join(create(filepath.Join(dir, "in", name+".in"), nil), create(filepath.Join(dir, "out", name+".out"), nil)); err != nil {
			t.Fatal(err)
		}
	}
	for _, input := range []string{"a", "b"} {
		p, err := problem.Load(t.Context(), dir)
		if err != nil {
			t.Fatal(err)
		}
		suite, err := p.Suite("cpp", "")
		if err != nil || p.Format != problem.Sinol || len(suite.Groups) != 3 || suite.Groups[2].Points != 50 {
			t.Fatalf("%s, %+v, %v", p.Format, suite, err)
		}
		if path, err := Save(p, &Failure{Input: []byte(input)}); err != nil || !strings.HasPrefix(filepath.Base(path), "pla0stress") {
			t.Errorf("saved as %s: %v", path, err)
		}
	}
}
