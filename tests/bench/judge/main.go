// Command judge measures what the judge adds to the cost of a trivial test, and
// how that and its memory grow with the number of tests.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
	"github.com/oigo-cp/oigo/tests/bench/internal/ratio"
)

const (
	sources   = "tests/bench/judge/testdata/"
	few, many = 500, 10_000
	rounds    = 7
)

func main() {
	ratio.Main("Judging", func(table *ratio.Table) error {
		dir, err := os.MkdirTemp("", "oigo-bench-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		small, large := filepath.Join(dir, "small"), filepath.Join(dir, "large")
		inGo := solution{"Go", "sum.go", filepath.Join(dir, "go.exe")}
		inCPP := solution{"C++ under SIO's rules", "sum.cpp", filepath.Join(dir, "cpp.exe")}
		if err := errors.Join(writeProblem(small, few), compile("go", "build", "-o", inGo.exe, "./"+sources+"sum")); err != nil {
			return err
		}
		if err := inGo.costPerTest(table, small); err != nil {
			return err
		}
		if err := compile("g++", "-O2", "-static", "-o", inCPP.exe, sources+"sum.cpp"); err != nil {
			table.Skip(inCPP.name, "g++ cannot build it here")
		} else if err := inCPP.costPerTest(table, small); err != nil {
			return err
		}
		return errors.Join(writeProblem(large, many), inGo.growth(table, small, large))
	})
}

func compile(name string, args ...string) error {
	if out, err := exec.Command(name, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", name, err, out)
	}
	return nil
}

func testPath(dir string, i int) string { return filepath.Join(dir, "tests", fmt.Sprint(i)) }

func writeProblem(dir string, tests int) error {
	err := os.MkdirAll(filepath.Join(dir, "tests"), 0o777)
	for i := 0; i < tests && err == nil; i++ {
		err = errors.Join(os.WriteFile(testPath(dir, i)+".in", fmt.Appendln(nil, i, 1), 0o666), os.WriteFile(testPath(dir, i)+".out", fmt.Appendln(nil, i+1), 0o666))
	}
	return err
}

type solution struct{ name, source, exe string }

// judge does all that a user's run does but compile: it loads the problem, and
// runs, measures, confines and checks each test, one at a time.
func (s solution) judge(dir string, progress func(judge.Progress)) error {
	ctx := context.Background()
	p, err := problem.Load(ctx, dir)
	if err != nil {
		return err
	}
	defer p.Close()
	built := judge.BuilderFunc(func(context.Context, problem.Program) (string, error) { return s.exe, nil })
	result, err := judge.Run(ctx, p, s.source, judge.Options{Builder: built, SIO: true, Parallel: 1, Progress: progress})
	if err == nil && !result.Passed() {
		return fmt.Errorf("%s got %s", s.name, result.Verdict)
	}
	return err
}

// runBare is the least that a loop over the tests could do. It checks nothing.
func (s solution) runBare(dir string) error {
	for i := range few {
		input, err := os.Open(testPath(dir, i) + ".in")
		if err != nil {
			return err
		}
		cmd := exec.Command(s.exe)
		cmd.Env = []string{"GOMAXPROCS=1"} // as under the judge, so it starts as few threads
		cmd.Stdin, cmd.Stdout = input, new(bytes.Buffer)
		if err := errors.Join(cmd.Run(), input.Close()); err != nil {
			return err
		}
	}
	return nil
}

func (s solution) costPerTest(table *ratio.Table, dir string) error {
	judged, bare := func() error { return s.judge(dir, nil) }, func() error { return s.runBare(dir) }
	times, err := ratio.Measure(rounds, ratio.Func(ratio.CPU, judged), ratio.Func(ratio.CPU, bare), ratio.Func(ratio.Wall, judged), ratio.Func(ratio.Wall, bare))
	if err != nil {
		return err
	}
	table.Times(s.name+": judged test / bare run, CPU", times[0]/few, times[1]/few, ratio.AtMost(2))
	table.Times(s.name+": judged test / bare run, wall", times[2]/few, times[3]/few, ratio.AtMost(2))
	return nil
}

func (s solution) growth(table *ratio.Table, small, large string) error {
	// heap holds the live heap after a few tests and after the last.
	var heap []uint64
	sample := func(p judge.Progress) {
		if p.Test != nil && (p.Done == few || p.Done == many) {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			heap = append(heap, stats.HeapAlloc)
		}
	}
	short := ratio.Func(ratio.CPU, func() error { return s.judge(small, nil) })
	times, err := ratio.Measure(1, short, ratio.Func(ratio.CPU, func() error { return s.judge(large, sample) }), short)
	if err != nil {
		return err
	}
	table.Times("cost of a test among 10,000 / among 500", times[1]/many, (times[0]+times[2])/(2*few), ratio.AtMost(1.25))
	table.Ratio("live heap after 10,000 tests / after the first 500", float64(heap[1])/float64(heap[0]), ratio.AtMost(1.25))
	table.Figure("live heap with 10,000 tests and results", float64(heap[1])/(1<<20), "MiB", ratio.Target{})
	return nil
}
