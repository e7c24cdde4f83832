package ratio

import (
	"bytes"
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"
)

// A Clock is a way of telling how long something took.
type Clock int

const (
	CPU  Clock = iota // user and system time, with that of finished children
	Wall              // time that passed
)

// A Trial does some work once and says how long it took.
type Trial func() (time.Duration, error)

// Command times the command that prepare returns. Preparing is not timed, so
// it may edit files or rewind an input.
func Command(clock Clock, prepare func() *exec.Cmd) Trial {
	return func() (time.Duration, error) {
		cmd := prepare()
		var stderr bytes.Buffer
		if cmd.Stderr == nil {
			cmd.Stderr = &stderr
		}
		start := time.Now()
		if err := cmd.Run(); err != nil {
			return 0, fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
		}
		if clock == Wall {
			return time.Since(start), nil
		}
		return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), nil
	}
}

// Func times work done by this process and the children it waits for.
func Func(clock Clock, work func() error) Trial {
	return func() (time.Duration, error) {
		runtime.GC() // so that one trial does not pay for another's garbage
		start, startCPU := time.Now(), processCPU()
		err := work()
		if clock == Wall {
			return time.Since(start), err
		}
		return processCPU() - startCPU, err
	}
}

// Measure runs the trials in turn, rounds times over, and returns the median
// of each. With more than one round, an uncounted round first warms the caches.
func Measure(rounds int, trials ...Trial) ([]time.Duration, error) {
	warmUp := 0
	if rounds > 1 {
		warmUp = 1
	}
	samples := make([][]time.Duration, len(trials))
	for round := range warmUp + max(rounds, 1) {
		for turn := range trials {
			// Each round starts with another trial, so none always goes first.
			i := (turn + round) % len(trials)
			took, err := trials[i]()
			if err != nil {
				return nil, err
			}
			if round >= warmUp {
				samples[i] = append(samples[i], took)
			}
		}
	}
	medians := make([]time.Duration, len(trials))
	for i, times := range samples {
		slices.Sort(times)
		medians[i] = (times[(len(times)-1)/2] + times[len(times)/2]) / 2
	}
	return medians, nil
}

// GeometricMean is the fair average of ratios.
func GeometricMean(ratios []float64) float64 {
	sum := 0.0
	for _, r := range ratios {
		sum += math.Log(r)
	}
	return math.Exp(sum / float64(len(ratios)))
}

// BuildOigo builds the command into dir and returns its path. Like every
// benchmark, it expects to run from the root of the repository.
func BuildOigo(dir string) (string, error) {
	path := filepath.Join(dir, "oigo")
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "./cmd/oigo").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building oigo: %w\n%s", err, out)
	}
	return path, nil
}
