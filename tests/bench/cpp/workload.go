package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

const defaultMemoryLimit = 256 << 20

// A workload is a problem with one test, whose answer comes from the Go build.
type workload struct {
	dir, generated, executable string
	input, answer              []byte
}

func translate(source string, memoryLimit int64) ([]byte, error) {
	bundle, err := bundler.Bundle(context.Background(), bundler.Options{Dir: source, Lang: bundler.CPP, MemoryLimit: memoryLimit})
	if err != nil {
		return nil, err
	}
	return bundle.Source, nil
}

func outputOf(input []byte, command ...string) ([]byte, error) {
	var messages bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &messages
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%v: %w\n%s", command, err, &messages)
	}
	return output, nil
}

// newWorkload prepares dir for a workload's folder, or for one Go file that reads nothing.
func newWorkload(dir, source string, memoryLimit int64) (w *workload, err error) {
	w = &workload{dir: dir, generated: filepath.Join(dir, "generated.cpp"), executable: filepath.Join(dir, "program")}
	if filepath.Ext(source) != ".go" {
		if generators, _ := filepath.Glob(filepath.Join(source, "gen.py")); len(generators) > 0 {
			if w.input, err = outputOf(nil, "python3", generators[0]); err != nil {
				return nil, err
			}
		}
		source = filepath.Join(source, "main.go")
	}
	if w.answer, err = outputOf(w.input, "go", "run", source); err != nil {
		return nil, err
	}
	file, err := translate(source, memoryLimit)
	tests := filepath.Join(dir, "tests")
	return w, errors.Join(err, os.MkdirAll(tests, 0o777), os.WriteFile(w.generated, file, 0o666),
		os.WriteFile(filepath.Join(tests, "1.in"), w.input, 0o666), os.WriteFile(filepath.Join(tests, "1.out"), w.answer, 0o666))
}

// compile makes the executable with a target's flags.
func (w *workload) compile(target string, args ...string) error {
	rules, err := preset.Lookup(target)
	if err == nil {
		_, err = outputOf(nil, slices.Concat([]string{"g++", "-o", w.executable}, rules.CPP.Flags, args)...)
	}
	return err
}

var summaryLine = regexp.MustCompile(`(?m)^summary: (\d+)`)

// instructions asks valgrind, which treats both files alike and owes nothing to oigo.
func (w *workload) instructions() (float64, error) {
	const stack = "--main-stacksize=67108864" // the most that it grants a 32-bit program
	path := filepath.Join(w.dir, "counts")
	output, err := outputOf(w.input, "valgrind", "--tool=cachegrind", "--cache-sim=no", "--vgdb=no", stack, "--cachegrind-out-file="+path, w.executable)
	if err != nil {
		return 0, err
	} else if !slices.EqualFunc(bytes.Fields(output), bytes.Fields(w.answer), bytes.Equal) {
		return 0, errors.New("it does not print what the Go build prints")
	}
	report, err := os.ReadFile(path)
	summary := summaryLine.FindSubmatch(report)
	if summary == nil {
		return 0, errors.Join(errors.New("valgrind gave no count"), err)
	}
	return strconv.ParseFloat(string(summary[1]), 64)
}

// addressSpace returns the peak as SIO counts it, and fails unless the answer is right.
func (w *workload) addressSpace() (float64, error) {
	ctx := context.Background()
	p, err := problem.Load(ctx, w.dir)
	if err != nil {
		return 0, err
	}
	defer p.Close()
	result, err := judge.Run(ctx, p, w.generated, judge.Options{
		SIO: true, CPUTime: true, TimeLimit: time.Minute, MemoryLimit: 1 << 30,
		Builder: judge.BuilderFunc(func(context.Context, problem.Program) (string, error) { return w.executable, nil }),
	})
	if err != nil {
		return 0, err
	} else if !result.Passed() {
		return 0, fmt.Errorf("it got %s", result.Verdict)
	}
	return float64(result.Tests[0].Memory), nil
}
