package main

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/tests/bench/internal/ratio"
)

// The builds of a workload.
const (
	goBuild = iota
	generated
	twin
	builds
)

type workload struct {
	name        string
	input       string // a path; only one workload reads it
	executables [builds]string
	output      []byte // the Go build's, which every run must print
}

func millionNumbers() []byte {
	const count = 1_000_000
	random := rand.New(rand.NewPCG(1, 1))
	text := fmt.Appendln(nil, count)
	for range count {
		text = append(strconv.AppendInt(text, random.Int64N(2e9)-1e9, 10), ' ')
	}
	return text
}

func (w *workload) build(dir string) error {
	sio, err := preset.Lookup("sio")
	if err != nil {
		return err
	}
	source, stem := filepath.Join(workloadsDir, w.name), filepath.Join(dir, w.name)
	bundle, err := bundler.Bundle(context.Background(), bundler.Options{
		Dir: source + ".go", Lang: bundler.CPP, MemoryLimit: 256 << 20, SourceLimit: sio.SourceLimit,
	})
	if err != nil {
		return err
	}
	if err := os.WriteFile(stem+".cpp", bundle.Source, 0o666); err != nil {
		return err
	}
	w.executables = [builds]string{stem + "-go", stem + "-generated", stem + "-twin"}
	for _, command := range [][]string{
		{"go", "build", "-o", w.executables[goBuild], source + ".go"},
		append([]string{"g++", "-o", w.executables[generated], stem + ".cpp"}, sio.CPP.Flags...),
		append([]string{"g++", "-o", w.executables[twin], source + ".cpp"}, sio.CPP.Flags...),
	} {
		if messages, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("%v: %w\n%s", command, err, messages)
		}
	}
	_, err = w.run(nil, w.executables[goBuild])
	return err
}

// run returns the CPU time of a command that printed the right output.
func (w *workload) run(env []string, command ...string) (time.Duration, error) {
	input, err := os.Open(w.input)
	if err != nil {
		return 0, err
	}
	defer input.Close()
	// A file, as on a judge: a pipe would charge the program for waking its reader.
	output, err := os.Create(w.input + ".out")
	if err != nil {
		return 0, err
	}
	defer output.Close()
	took, err := ratio.Command(ratio.CPU, func() *exec.Cmd {
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Stdin, cmd.Stdout, cmd.Env = input, output, slices.Concat(os.Environ(), env)
		return cmd
	})()
	if err != nil {
		return 0, err
	}
	printed, err := os.ReadFile(output.Name())
	if w.output == nil {
		w.output = printed
	}
	if err == nil && !bytes.Equal(printed, w.output) {
		err = fmt.Errorf("%v does not print what the Go build prints", command)
	}
	return took, err
}

func cpuTimes(w *workload) (costs [builds]float64, err error) {
	var trials []ratio.Trial
	for _, executable := range w.executables {
		trials = append(trials, func() (time.Duration, error) { return w.run(nil, executable) })
	}
	times, err := ratio.Measure(rounds, trials...)
	for i, took := range times {
		costs[i] = took.Seconds()
	}
	return costs, err
}

var summaryLine = regexp.MustCompile(`(?m)^summary: (\d+)`)

func instructionCounts(w *workload) (costs [builds]float64, err error) {
	// Under valgrind, Go's idle threads and preemption signals would add to its count.
	quietGo := []string{"GOMAXPROCS=1", "GODEBUG=asyncpreemptoff=1"}
	for i, executable := range w.executables {
		path := executable + ".counts"
		if _, err := w.run(quietGo, "valgrind", "--tool=cachegrind", "--cache-sim=no", "--vgdb=no", "--cachegrind-out-file="+path, executable); err != nil {
			return costs, err
		}
		report, err := os.ReadFile(path)
		if err != nil {
			return costs, err
		}
		summary := summaryLine.FindSubmatch(report)
		if summary == nil {
			return costs, fmt.Errorf("valgrind's report on %s has no summary", executable)
		}
		if costs[i], err = strconv.ParseFloat(string(summary[1]), 64); err != nil {
			return costs, err
		}
	}
	return costs, nil
}
