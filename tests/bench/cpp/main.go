// Command cpp measures generated C++ against the same program's Go build and
// against a hand-written C++ twin, in CPU time and in instructions.
//
// A workload is testdata/NAME.go with its twin NAME.cpp. Arguments choose
// workloads by name, and -count=false leaves out the slow instruction counts.
package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/tests/bench/internal/ratio"
)

const (
	workloadsDir = "tests/bench/cpp/testdata"
	rounds       = 5
	targetToGo   = 0.65
	targetToTwin = 1.2
)

var countInstructions = flag.Bool("count", true, "count instructions with valgrind")

func main() {
	flag.Parse()
	ratio.Main("Generated C++", run)
}

func run(table *ratio.Table) error {
	if _, err := exec.LookPath("g++"); err != nil {
		table.Skip("everything", "g++ is not installed")
		return nil
	}
	meters := []meter{{"CPU", cpuTimes}}
	if _, err := exec.LookPath("valgrind"); err != nil {
		table.Skip("instructions", "valgrind is not installed")
	} else if *countInstructions {
		meters = append(meters, meter{"instructions", instructionCounts})
	}
	dir, err := os.MkdirTemp("", "oigo-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	workloads, err := buildWorkloads(dir)
	if err != nil {
		return err
	}
	for _, m := range meters {
		if err := m.report(table, workloads); err != nil {
			return err
		}
	}
	return nil
}

func buildWorkloads(dir string) ([]*workload, error) {
	input := filepath.Join(dir, "input")
	if err := os.WriteFile(input, millionNumbers(), 0o666); err != nil {
		return nil, err
	}
	sources, err := filepath.Glob(filepath.Join(workloadsDir, "*.go"))
	if err != nil {
		return nil, err
	}
	var workloads []*workload
	for _, source := range sources {
		w := &workload{name: strings.TrimSuffix(filepath.Base(source), ".go"), input: input}
		if flag.NArg() > 0 && !slices.Contains(flag.Args(), w.name) {
			continue
		}
		if err := w.build(dir); err != nil {
			return nil, fmt.Errorf("%s: %w", w.name, err)
		}
		workloads = append(workloads, w)
	}
	if len(workloads) == 0 {
		return nil, fmt.Errorf("no such workload in %s", workloadsDir)
	}
	return workloads, nil
}

// A meter is one way of measuring the three builds of a workload.
type meter struct {
	name    string
	measure func(*workload) ([builds]float64, error)
}

func (m meter) report(table *ratio.Table, workloads []*workload) error {
	var toGo, toTwin []float64
	for _, w := range workloads {
		costs, err := m.measure(w)
		if err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
		toGo, toTwin = append(toGo, costs[generated]/costs[goBuild]), append(toTwin, costs[generated]/costs[twin])
	}
	for _, against := range []struct {
		name   string
		ratios []float64
		target float64
	}{{"Go", toGo, targetToGo}, {"hand-written", toTwin, targetToTwin}} {
		for i, w := range workloads {
			table.Ratio(fmt.Sprintf("%s / %s: %s", m.name, against.name, w.name), against.ratios[i], ratio.Target{})
		}
		table.Ratio(fmt.Sprintf("%s / %s: geometric mean", m.name, against.name), ratio.GeometricMean(against.ratios), ratio.AtMost(against.target))
	}
	return nil
}
