// Command cpp measures generated C++ as SIO does, in instructions and address space, against
// twins that are written in C++ with an expert's fast input and output.
//
// A workload is a folder with main.go, its twin native.cpp, and perhaps a gen.py that prints
// its input. Arguments name such folders; with none, all of testdata runs, and then the rest.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"

	"github.com/oigo-cp/oigo/tests/bench/internal/ratio"
)

const (
	workloadsDir = "tests/bench/cpp/testdata"
	// memoryDir has programs that fit their limit as Go or as plain C++.
	memoryDir = "tests/conformance/cpp/testdata/memory"
	// smallestCompared is the address space below which the C library's own decides the ratio.
	smallestCompared = 16 << 20
)

func main() { ratio.Main("Generated C++", run) }

func run(table *ratio.Table) error {
	for _, tool := range []string{"g++", "valgrind", "python3"} {
		if _, err := exec.LookPath(tool); err != nil {
			table.Skip("everything", tool+" is not installed")
			return nil
		}
	}
	dir, err := os.MkdirTemp("", "oigo-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if len(os.Args) > 1 {
		return compareWithTwins(table, dir, os.Args[1:])
	}
	sources, _ := filepath.Glob(workloadsDir + "/*/main.go") // the pattern is well formed
	for i, source := range sources {
		sources[i] = filepath.Dir(source)
	}
	return errors.Join(compareWithTwins(table, dir, sources), checkMemory(table, dir), measureBundling(table, dir))
}

// A comparison holds the ratios of one workload's generated file to its twin.
type comparison struct {
	instructions, instructions32 float64
	// memory is 0 if both take little.
	memory float64
}

func compareWithTwins(table *ratio.Table, dir string, sources []string) error {
	if len(sources) == 0 {
		return errors.New("no workloads in " + workloadsDir)
	}
	results := make([]comparison, len(sources))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0)) // nothing here is timed
	for i, source := range sources {
		group.Go(func() (err error) {
			if results[i], err = compare(filepath.Join(dir, strconv.Itoa(i)), source); err != nil {
				return fmt.Errorf("%s: %w", source, err)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	rows := func(title string, each, mean ratio.Target, of func(comparison) float64) {
		var ratios []float64
		for i, result := range results {
			if r := of(result); r > 0 {
				table.Ratio(title+": "+filepath.Base(sources[i]), r, each)
				ratios = append(ratios, r)
			}
		}
		if len(ratios) > 0 {
			table.Ratio(title+": geometric mean", ratio.GeometricMean(ratios), mean)
		}
	}
	rows("instructions / twin", ratio.AtMost(1.6), ratio.AtMost(1), func(c comparison) float64 { return c.instructions })
	rows("32-bit instructions / twin", ratio.Target{}, ratio.AtMost(1.1), func(c comparison) float64 { return c.instructions32 })
	rows("address space / twin", ratio.AtMost(1.15), ratio.Target{}, func(c comparison) float64 { return c.memory })
	return nil
}

func compare(dir, source string) (c comparison, err error) {
	w, err := newWorkload(dir, source, defaultMemoryLimit)
	if err != nil {
		return c, err
	}
	// The twins' reader needs C++20 as 32-bit code too.
	twin := []string{"-std=c++20", "-include", filepath.Join(workloadsDir, "fastio.h"), filepath.Join(source, "native.cpp")}
	for _, target := range []string{"sio", "szkopul"} {
		var instructions, memory [2]float64
		for i, files := range [][]string{{w.generated}, twin} {
			if err := w.compile(target, files...); err != nil {
				return c, err
			}
			if instructions[i], err = w.instructions(); err != nil {
				return c, err
			}
			if target != "sio" {
				continue
			}
			if memory[i], err = w.addressSpace(); err != nil {
				return c, err
			}
		}
		if target == "szkopul" {
			c.instructions32 = instructions[0] / instructions[1]
		} else if c.instructions = instructions[0] / instructions[1]; slices.Max(memory[:]) > smallestCompared {
			c.memory = memory[0] / memory[1]
		}
	}
	return c, nil
}

var limitLine = regexp.MustCompile(`(?m)^// The limit is (\d+) MB\.`)

func checkMemory(table *ratio.Table, dir string) error {
	sources, _ := filepath.Glob(memoryDir + "/*.go") // the pattern is well formed
	for _, source := range sources {
		text, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		match := limitLine.FindSubmatch(text)
		if match == nil {
			return fmt.Errorf("%s does not state its limit", source)
		}
		limit, _ := strconv.ParseInt(string(match[1]), 10, 64) // the pattern admits only digits
		w, err := newWorkload(filepath.Join(dir, filepath.Base(source)), source, limit<<20)
		if err == nil {
			err = w.compile("sio", w.generated)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", source, err)
		}
		peak, err := w.addressSpace()
		if err != nil {
			return fmt.Errorf("%s: %w", source, err)
		}
		table.Figure("address space: "+filepath.Base(source), peak/(1<<20), "MB", ratio.AtMost(float64(limit)))
	}
	return nil
}
