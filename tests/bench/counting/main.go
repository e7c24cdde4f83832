// Command counting compares the judge's count of instructions with valgrind's, and
// measures what counting costs, for 64-bit and 32-bit code.
//
// A workload is a folder with a main.go, and a gen.py that prints its input if it reads any.
// Arguments name workloads; the default is those of the C++ benchmark.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
	"github.com/oigo-cp/oigo/tests/bench/internal/ratio"
)

const (
	workloadsDir   = "tests/bench/cpp/testdata"
	memoryLimit    = 512 << 20
	valgrindStack  = 64 << 20 // the most that it grants a 32-bit program
	valgrindMemory = 3 << 30  // so that a runaway workload spares the machine
	rounds         = 3
)

// plainCopying makes the C library copy and clear memory in loops. Valgrind counts
// each turn of a rep prefix, where the processor and the judge count one instruction,
// and it hides AVX-512 from the program.
const plainCopying = "GLIBC_TUNABLES=glibc.cpu.x86_rep_movsb_threshold=2000000000:glibc.cpu.x86_rep_stosb_threshold=2000000000:" +
	"glibc.cpu.x86_non_temporal_threshold=2000000000:glibc.cpu.hwcaps=-AVX512F,-AVX512VL,-ERMS,-FSRM"

func main() {
	ratio.Main("Counting instructions", func(table *ratio.Table) error {
		for _, tool := range []string{"g++", "valgrind"} {
			if _, err := exec.LookPath(tool); err != nil {
				table.Skip("everything", tool+" is not installed")
				return nil
			}
		}
		sources := os.Args[1:]
		if len(sources) == 0 {
			folders, _ := filepath.Glob(workloadsDir + "/*/main.go")
			if len(folders) == 0 {
				return errors.New("no workloads in " + workloadsDir)
			}
			for _, main := range folders {
				sources = append(sources, filepath.Dir(main))
			}
		}
		for _, source := range sources {
			if err := measure(table, source); err != nil {
				return fmt.Errorf("%s: %w", source, err)
			}
		}
		return nil
	})
}

// A workload is a problem with one test, and its solution's executable.
type workload struct{ dir, exe string }

func (w workload) test(extension string) string { return filepath.Join(w.dir, "tests", "1"+extension) }

func measure(table *ratio.Table, source string) error {
	dir, err := os.MkdirTemp("", "oigo-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	w, cpp := workload{dir, filepath.Join(dir, "program")}, filepath.Join(dir, "program.cpp")
	bundle, err := bundler.Bundle(context.Background(), bundler.Options{Dir: source, Lang: bundler.CPP, MemoryLimit: memoryLimit})
	if err != nil {
		return err
	}
	input, err := inputOf(source)
	if err := errors.Join(err, os.Mkdir(filepath.Dir(w.test("")), 0o777), os.WriteFile(w.test(".in"), input, 0o666), os.WriteFile(cpp, bundle.Source, 0o666)); err != nil {
		return err
	}
	for _, target := range []string{"sio", "szkopul"} {
		name := filepath.Base(source) + " for " + target
		rules, err := preset.Lookup(target)
		if err != nil {
			return err
		}
		if out, err := exec.Command("g++", slices.Concat(rules.CPP.Flags, []string{"-o", w.exe, cpp})...).CombinedOutput(); err != nil {
			first, _, _ := strings.Cut(string(out), "\n")
			table.Skip(name, "g++: "+first)
		} else if err := w.compare(table, name); err != nil {
			return err
		}
	}
	return nil
}

func inputOf(source string) ([]byte, error) {
	generator := filepath.Join(source, "gen.py")
	if _, err := os.Stat(generator); errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	return exec.Command("python3", generator).Output()
}

func (w workload) compare(table *ratio.Table, name string) error {
	// Its output is also the test's answer.
	total, repeated, err := w.countWithValgrind()
	if err != nil {
		return err
	}
	alike, err := w.judge(judge.Options{Env: []string{plainCopying}})
	if err != nil {
		return err
	}
	// The processor counts anything from none of the repeated part to all of it.
	gap := max(0, alike.Instructions-total, total-repeated-alike.Instructions)
	table.Figure(name+": distance from valgrind's count", 100*float64(gap)/float64(total), "%", ratio.AtMost(5))

	trial := func(opts judge.Options) ratio.Trial {
		return ratio.Func(ratio.CPU, func() error {
			_, err := w.judge(opts)
			return err
		})
	}
	times, err := ratio.Measure(rounds, trial(judge.Options{}), trial(judge.Options{CPUTime: true}))
	if err == nil {
		table.Times(name+": rewriting and counting / native run", times[0]-times[1], times[1], ratio.AtMost(3))
	}
	return err
}

func (w workload) judge(opts judge.Options) (judge.TestResult, error) {
	ctx := context.Background()
	p, err := problem.Load(ctx, w.dir)
	if err != nil {
		return judge.TestResult{}, err
	}
	defer p.Close()
	opts.SIO, opts.TimeLimit, opts.MemoryLimit = true, time.Minute, memoryLimit
	opts.Builder = judge.BuilderFunc(func(context.Context, problem.Program) (string, error) { return w.exe, nil })
	result, err := judge.Run(ctx, p, "program.cpp", opts)
	if err != nil {
		return judge.TestResult{}, err
	} else if !result.Passed() {
		return judge.TestResult{}, fmt.Errorf("it got %s", result.Verdict)
	}
	return result.Tests[0], nil
}

// countWithValgrind also returns the part that fell in the 32-bit C library's
// memcpy, which is a rep prefix whatever plainCopying says.
func (w workload) countWithValgrind() (total, repeated int64, err error) {
	input, err := os.Open(w.test(".in"))
	if err != nil {
		return 0, 0, err
	}
	defer input.Close()
	path := filepath.Join(w.dir, "counts")
	limited := fmt.Sprintf(`ulimit -v %d && exec valgrind "$@"`, valgrindMemory>>10)
	cmd := exec.Command("sh", "-c", limited, "sh", "--tool=cachegrind", "--cache-sim=no", "--vgdb=no", "--cachegrind-out-file="+path, fmt.Sprint("--main-stacksize=", valgrindStack), w.exe)
	cmd.Stdin, cmd.Env = input, append(os.Environ(), plainCopying)
	output, err := cmd.Output()
	if err := errors.Join(err, os.WriteFile(w.test(".out"), output, 0o666)); err != nil {
		return 0, 0, fmt.Errorf("valgrind: %w", err)
	}
	report, err := os.ReadFile(path)
	var function string
	for line := range strings.Lines(string(report)) {
		var place, count int64
		if name, ok := strings.CutPrefix(line, "fn="); ok {
			function = strings.TrimSpace(name)
		} else if _, err := fmt.Sscan(line, &place, &count); err == nil {
			if total += count; function == "memcpy" {
				repeated += count
			}
		}
	}
	if total == 0 {
		return 0, 0, errors.Join(errors.New("valgrind gave no count"), err)
	}
	return total, repeated, nil
}
