//go:build conformance

package check

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/oigo-cp/oigo/judge"
)

const (
	cleanRuns   = 50
	plantedRuns = 10
	// The workload repeats its work ten times, so one more is 10% slower.
	usualRepeats = 10
	workloads    = 5
)

func TestConformanceCheckByTime(t *testing.T) {
	newExperiment(t, "go").run(50)
}

func TestConformanceCheckByInstructions(t *testing.T) {
	if _, err := exec.LookPath("g++"); err != nil || !judge.CanCountInstructions() {
		t.Skip("SKIPPED: counting instructions needs g++, and valgrind or a hardware counter")
	}
	e := newExperiment(t, "sio")
	// Counts need no long runs, and valgrind makes them slow.
	for _, kind := range []string{"arithmetic", "sorting", "hashing", "chasing", "allocating"} {
		e.write(filepath.Join("tests", kind+".in"), kind+" 5000\n")
	}
	e.run(10)
}

type experiment struct {
	*testing.T
	oigo, dir, target string
}

func newExperiment(t *testing.T, target string) *experiment {
	e := &experiment{T: t, oigo: filepath.Join(t.TempDir(), "oigo.exe"), dir: filepath.Join(t.TempDir(), "workload"), target: target}
	t.Setenv("OIGO_CACHE", t.TempDir())
	if out, err := exec.Command("go", "build", "-o", e.oigo, "github.com/oigo-cp/oigo/cmd/oigo").CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	if err := os.CopyFS(e.dir, os.DirFS("testdata/workload")); err != nil {
		t.Fatal(err)
	}
	return e
}

// run records a baseline before it adds any load, as a developer would.
func (e *experiment) run(slowdownPercent int) {
	if passed, _ := e.check("--update"); !passed {
		e.Fatal("the workload fails its own tests")
	}
	e.loadMachine()

	alarms := 0
	for run := range cleanRuns {
		e.edit(usualRepeats, run+1)
		if passed, findings := e.check(); !passed {
			alarms++
			e.Errorf("false alarm: %v", findings)
		}
	}
	caught := 0
	for run := range plantedRuns {
		e.edit(usualRepeats*(100+slowdownPercent)/100, run)
		_, findings := e.check()
		slower := 0
		for _, f := range findings {
			if f.Kind == "time regression" {
				slower++
			}
		}
		if caught += slower; slower < workloads {
			e.Errorf("a slowdown was missed; the findings are %v", findings)
		}
	}
	e.Logf("%s: %d false alarms in %d runs; a %d%% slowdown caught %d times of %d (%d runs of %d workloads)",
		e.target, alarms, cleanRuns, slowdownPercent, caught, plantedRuns*workloads, plantedRuns, workloads)
}

// edit also adds code that never runs. A file that is the recorded one would not
// be timed, and real edits move the hot loops to other addresses.
func (e *experiment) edit(repeats, idleLines int) {
	idle := strings.Repeat("\tprintln()\n", idleLines)
	e.write("edited.go", fmt.Sprintf("package main\n\nconst repeats = %d\n\n//go:noinline\nfunc complain() {\n%s}\n", repeats, idle))
}

type finding struct{ Test, Kind, Message string }

func (e *experiment) check(flags ...string) (passed bool, findings []finding) {
	cmd := exec.Command(e.oigo, append([]string{"check", "--for", e.target, "--baseline", "baseline.json", "--json"}, flags...)...)
	cmd.Dir = e.dir
	out, err := cmd.Output()
	var document struct {
		Problems []struct {
			Verdict  judge.Verdict
			Findings []finding
		}
	}
	if json.Unmarshal(out, &document) != nil || len(document.Problems) != 1 || document.Problems[0].Verdict != judge.OK {
		e.Fatalf("oigo check: %v\n%s", err, out)
	}
	return err == nil, document.Problems[0].Findings
}

func (e *experiment) write(name, text string) {
	if err := os.WriteFile(filepath.Join(e.dir, name), []byte(text), 0o600); err != nil {
		e.Fatal(err)
	}
}

// loadMachine keeps every processor busy, and its caches cold, until the test ends.
func (e *experiment) loadMachine() {
	var load sync.WaitGroup
	e.Cleanup(load.Wait)
	for range runtime.NumCPU() {
		load.Go(func() {
			memory := make([]uint64, 8<<20)
			for x := uint64(1); e.Context().Err() == nil; {
				for range 1 << 16 {
					x = x*6364136223846793005 + 1442695040888963407
					memory[x>>41] += x
				}
			}
		})
	}
}
