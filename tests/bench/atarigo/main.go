// This benchmark times the bundled Atari Go solution against a plain threat search in C++.
package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/oigo-cp/oigo/tests/bench/internal/ratio"
)

const (
	problem  = "solutions/atari-go"
	deepTier = problem + "/tests/14-deep"
	baseline = "tests/bench/atarigo/testdata/baseline.cpp"
)

func main() { ratio.Main("Atari Go, on the deepest tier", measure) }

func measure(table *ratio.Table) error {
	const row = "baseline.cpp / main.go"
	if _, err := exec.LookPath("g++"); err != nil {
		table.Skip(row, "g++ is not installed")
		return nil
	}
	dir, err := os.MkdirTemp("", "oigo-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	oigo, err := ratio.BuildOigo(dir)
	if err != nil {
		return err
	}

	mainGo, ours, theirs := filepath.Join(dir, "main.go"), filepath.Join(dir, "ours.exe"), filepath.Join(dir, "baseline.exe")
	for _, step := range [][]string{
		{oigo, "bundle", problem, "--for", "go", "-o", mainGo},
		{"go", "build", "-o", ours, mainGo},
		{"g++", "-O3", "-std=c++20", "-o", theirs, baseline},
	} {
		if out, err := exec.Command(step[0], step[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("%v: %w\n%s", step, err, out)
		}
	}
	// One round: the baseline takes long enough to be steady.
	times, err := ratio.Measure(1, solving(theirs, "solve"), solving(ours))
	if err != nil {
		return err
	}
	table.Times(row, times[0], times[1], ratio.AtLeast(10))
	return nil
}

// solving times a program on the tier, and fails unless all its answers are right.
func solving(program string, args ...string) ratio.Trial {
	return func() (time.Duration, error) {
		input, err := os.ReadFile(deepTier + ".in")
		if err != nil {
			return 0, err
		}
		want, err := os.ReadFile(deepTier + ".out")
		if err != nil {
			return 0, err
		}
		var got bytes.Buffer
		took, err := ratio.Command(ratio.CPU, func() *exec.Cmd {
			cmd := exec.Command(program, args...)
			cmd.Stdin, cmd.Stdout = bytes.NewReader(input), &got
			return cmd
		})()
		if err == nil && !bytes.Equal(bytes.Join(bytes.Fields(got.Bytes()), nil), bytes.Join(bytes.Fields(want), nil)) {
			err = fmt.Errorf("%s gave wrong answers", filepath.Base(program))
		}
		return took, err
	}
}
