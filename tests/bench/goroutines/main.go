// Command goroutines measures goroutines and channels in generated C++: their time
// against Go's, and their address space as "oigo judge" counts it for SIO.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/tests/bench/internal/ratio"
)

const rounds = 5

func main() { ratio.Main("Goroutines in generated C++", run) }

// A workload is a program of testdata, built both ways and judged.
type workload struct {
	asGo, asCPP  string
	Instructions int64 `json:"instructions"`
	MemoryKiB    int64 `json:"memory_kib"`
}

func run(table *ratio.Table) error {
	if _, err := exec.LookPath("g++"); err != nil {
		table.Skip("everything", "g++ is not installed")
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
	for _, row := range []struct {
		name, title string
		target      ratio.Target
	}{
		{"recursion", "a goroutine that sends from 10⁶ levels deep", ratio.Target{}},
		{"pipeline", "a pipeline of 10,000 goroutines", ratio.Target{}},
		{"generator", "10⁷ values over a channel", ratio.AtMost(1)},
		{"pull", "10⁷ values through iter.Pull", ratio.AtMost(1)},
	} {
		w, err := prepare(oigo, filepath.Join(dir, row.name))
		if err != nil {
			return err
		}
		times, err := measure(w.asCPP, w.asGo)
		if err != nil {
			return err
		}
		table.Times("CPU / Go: "+row.title, times[0], times[1], row.target)
		table.Figure("address space: "+row.title, float64(w.MemoryKiB)/1024, "MB", ratio.AtMost(256))
	}
	return compareQueues(table, oigo, dir)
}

func compareQueues(table *ratio.Table, oigo, dir string) error {
	const about = 1.5
	channel, channelErr := prepare(oigo, filepath.Join(dir, "channel-queue"))
	slice, sliceErr := prepare(oigo, filepath.Join(dir, "slice-queue"))
	if err := errors.Join(channelErr, sliceErr); err != nil {
		return err
	}
	times, err := measure(channel.asCPP, slice.asCPP)
	if err != nil {
		return err
	}
	table.Times("CPU: a channel as a queue / a slice", times[0], times[1], ratio.AtMost(about))
	table.Ratio("instructions: a channel as a queue / a slice", float64(channel.Instructions)/float64(slice.Instructions), ratio.AtMost(about))
	return nil
}

func measure(executables ...string) ([]time.Duration, error) {
	var trials []ratio.Trial
	for _, executable := range executables {
		trials = append(trials, ratio.Command(ratio.CPU, func() *exec.Cmd { return exec.Command(executable) }))
	}
	return ratio.Measure(rounds, trials...)
}

func output(command ...string) ([]byte, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stderr = os.Stderr
	printed, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%v: %w\n%s", command, err, printed)
	}
	return printed, nil
}

// prepare makes dir a problem whose one answer is what the Go build prints.
func prepare(oigo, dir string) (*workload, error) {
	source := filepath.Join("tests/bench/goroutines/testdata", filepath.Base(dir)+".go")
	w := &workload{asGo: dir + "-go", asCPP: dir + "-cpp"}
	sio, err := preset.Lookup("sio")
	if err != nil {
		return nil, err
	}
	var answer []byte
	for _, command := range [][]string{
		{oigo, "bundle", source, "--for", "sio", "-o", dir + ".cpp"},
		append([]string{"g++", "-o", w.asCPP, dir + ".cpp"}, sio.CPP.Flags...),
		{"go", "build", "-o", w.asGo, source},
		{w.asGo},
	} {
		if answer, err = output(command...); err != nil {
			return nil, err
		}
	}
	tests := filepath.Join(dir, "tests")
	if err := errors.Join(os.MkdirAll(tests, 0o777), os.WriteFile(filepath.Join(tests, "1.in"), []byte("\n"), 0o666), os.WriteFile(filepath.Join(tests, "1.out"), answer, 0o666)); err != nil {
		return nil, err
	}
	report, err := output(oigo, "judge", dir, "--source", source, "--for", "sio", "--time", "10s", "--memory", "256MB", "--json")
	if err != nil {
		return nil, err
	}
	var judged struct{ Problems []struct{ Tests []*workload } }
	judged.Problems = []struct{ Tests []*workload }{{Tests: []*workload{w}}}
	return w, json.Unmarshal(report, &judged)
}
