package judge

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/oigo-cp/oigo/judge/internal/sandbox"
	"github.com/oigo-cp/oigo/judge/problem"
)

// SIO's machine does 2×10⁹ instructions a second.
const instructionsPerNanosecond = 2

// A meter is how a session measures its solution.
type meter struct {
	time     TimeSource
	sio      bool
	valgrind string // its path
}

// CanCountInstructions reports whether [Options.CountInstructions] works on this machine.
func CanCountInstructions() bool {
	_, err := exec.LookPath("valgrind")
	return err == nil || sandbox.HasCounter()
}

func (s *Session) chooseMeter() (meter, error) {
	m := meter{time: CPUTime, sio: s.opts.SIO && s.lang == "cpp"}
	switch count := s.opts.CountInstructions; {
	case count && s.lang != "cpp":
		s.warn("instruction counts of Go programs are not repeatable, so times are CPU time")
	case (count || m.sio && !s.opts.CPUTime) && sandbox.HasCounter():
		m.time = HardwareCounter
	case count:
		path, err := exec.LookPath("valgrind")
		if err != nil {
			return m, errors.New("cannot count instructions: this machine has no hardware counter, and valgrind is not on the PATH")
		}
		m.time, m.valgrind = ValgrindCount, path
	}
	return m, nil
}

func (m meter) memorySource() MemorySource {
	if m.sio && sandbox.MeasuresAddressSpace {
		return VmPeak
	}
	return PeakRSS
}

// solutionCommand returns the native run of the solution. It is let run past
// its time limit, to tell a near miss from a hopeless one.
func (s *Session) solutionCommand(limits problem.Limits) sandbox.Command {
	cmd := s.solution.command(sandbox.Limits{
		CPU:    limits.Time * 3 / 2,
		Wall:   2*limits.Time + time.Second,
		Memory: limits.Memory,
		Output: limits.Output,
	})
	cmd.Env = slices.Concat(cmd.Env, s.opts.Env)
	cmd.SIO = s.meter.sio
	// Code that waits on memory needs far longer than its instructions suggest.
	switch s.meter.time {
	case HardwareCounter:
		cmd.Limits.Instructions = instructionsPerNanosecond * int64(limits.Time)
		cmd.Limits.CPU = 64*limits.Time + time.Second
	case ValgrindCount:
		cmd.Limits.CPU = 5*limits.Time + time.Second
	}
	return cmd
}

const valgrindReport = "cachegrind.out"

// valgrindCommand returns a run that only counts instructions, of a solution
// that took the given CPU time natively.
func (s *Session) valgrindCommand(limits problem.Limits, native time.Duration) sandbox.Command {
	const slowdown, ownMemory = 200, 1 << 30
	cpu := slowdown*native + minHelperTime
	cmd := s.solution.command(sandbox.Limits{CPU: cpu, Wall: cpu, Memory: 2*limits.Memory + ownMemory, Output: max(limits.Output, maxHelperOutput)})
	cmd.Argv = slices.Concat([]string{
		s.meter.valgrind, "--tool=cachegrind", "--cache-sim=no", "--branch-sim=no", "--vgdb=no", "--quiet",
		"--cachegrind-out-file=" + valgrindReport,
		// Valgrind takes one large frame for a switch of stacks unless told otherwise.
		fmt.Sprint("--main-stacksize=", min(limits.Memory, 8<<30)), fmt.Sprint("--max-stackframe=", limits.Memory),
	}, cmd.Argv)
	cmd.Env = slices.Concat(cmd.Env, s.opts.Env)
	return cmd
}

var valgrindSummary = regexp.MustCompile(`(?m)^summary: (\d+)`)

func readValgrindCount(box *sandbox.Box) (int64, bool) {
	m := valgrindSummary.FindStringSubmatch(readEnd(filepath.Join(box.Dir(), valgrindReport)))
	if m == nil {
		return 0, false
	}
	count, err := strconv.ParseInt(m[1], 10, 64)
	return count, err == nil
}

// readEnd returns the last few kilobytes of a file that a program may have
// left, or "" if it left none or something else.
func readEnd(path string) string {
	const size = 4 << 10
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	var end [size]byte
	n, _ := file.ReadAt(end[:], max(0, info.Size()-size))
	return string(end[:n])
}

// record notes one process's use of resources. With several, the greediest counts.
func (r *TestResult) record(run sandbox.Outcome) {
	r.CPUTime, r.Memory = max(r.CPUTime, run.CPU), max(r.Memory, run.Memory)
	r.Instructions = max(r.Instructions, run.Instructions)
	r.Time = r.CPUTime
	if r.Instructions > 0 {
		r.Time = time.Duration(r.Instructions / instructionsPerNanosecond)
	}
	r.stopped = r.stopped || run.Exceeded == sandbox.Time || run.Exceeded == sandbox.Wall
	if r.Stderr == "" {
		r.Stderr = run.Stderr
	}
}

const tooSlow = "time limit exceeded"

// conduct judges how the solution ran, whatever it printed.
func (s *Session) conduct(run sandbox.Outcome, limits problem.Limits) ruling {
	switch {
	case run.Exceeded == sandbox.Rules:
		return ruling{verdict: RV, message: "the solution " + run.Violation}
	case run.Exceeded == sandbox.Memory:
		return ruling{verdict: MLE, message: "memory limit exceeded"}
	case run.Exceeded == sandbox.Output:
		return ruling{verdict: OLE, message: "the solution wrote more than " + problem.FormatMemory(limits.Output)}
	case run.Exceeded == sandbox.Wall:
		return ruling{verdict: TLE, message: "stopped by the wall clock: the solution was asleep or blocked"}
	case run.Exceeded == sandbox.Time, s.meter.time == CPUTime && run.CPU > limits.Time:
		return ruling{verdict: TLE, message: tooSlow}
	case run.Succeeded():
		return accepted
	case strings.Contains(panicLine(run.Stderr), "out of memory"), strings.Contains(run.Stderr, "instance of 'std::bad_alloc'") && !s.meter.sio:
		return ruling{verdict: MLE, message: "the solution asked for more memory than the machine has"}
	}
	return ruling{verdict: RE, message: describeCrash(run)}
}
