package judge

import (
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/oigo-cp/oigo/judge/internal/counting"
	"github.com/oigo-cp/oigo/judge/internal/sandbox"
	"github.com/oigo-cp/oigo/judge/problem"
)

// SIO's machine does 2×10⁹ instructions a second.
const instructionsPerNanosecond = 2

// A meter is how a session measures its solution.
type meter struct {
	time TimeSource
	sio  bool
	// unknown is set if time is CPUTime only because nothing can count.
	unknown  bool
	valgrind string // its path
}

// CanCountInstructions reports whether [Options.CountInstructions] works on this
// machine for any C++ program, whatever its judge.
func CanCountInstructions() bool {
	_, err := exec.LookPath("valgrind")
	return err == nil || sandbox.HasCounter()
}

// chooseClock picks the best source of time for the solution, once that is built.
func (s *Session) chooseClock() error {
	m, asked := &s.meter, s.opts.CountInstructions
	// SIO's rules leave a program the one thread that a counting copy needs.
	rewritable := func() bool { return m.sio && counting.CanRewrite(s.solution.argv[0]) }
	switch valgrind, _ := exec.LookPath("valgrind"); {
	case s.opts.Profile != nil && !rewritable():
		return ErrNoProfile
	case s.opts.Profile != nil:
		m.time = SoftwareCounter
	case asked && s.lang != "cpp":
		s.warn("instruction counts of Go programs are not repeatable, so times are CPU time")
	case !asked && (!m.sio || s.opts.CPUTime):
	case sandbox.HasCounter():
		m.time = HardwareCounter
	case rewritable():
		m.time = SoftwareCounter
	case valgrind != "":
		m.time, m.valgrind = ValgrindCount, valgrind
	case asked && m.sio:
		return ErrTimeUnknown
	case asked:
		return errors.New("cannot count instructions: this machine has no hardware counter, and valgrind is not on the PATH")
	default:
		m.unknown = true
	}
	return nil
}

func instructionsIn(d time.Duration) int64 { return instructionsPerNanosecond * int64(d) }

// longestRun is when SIO gives up on a program that is still within its
// instructions. Code that waits on memory needs far longer than they suggest.
func longestRun(limits problem.Limits) time.Duration { return 64*limits.Time + time.Second }

func (m meter) memorySource() MemorySource {
	if m.sio && sandbox.MeasuresAddressSpace {
		return VmPeak
	}
	return PeakRSS
}

// pastNearMiss is when a solution is stopped. It runs past its limit, to tell a near miss from a hopeless one.
func pastNearMiss(limits problem.Limits) time.Duration { return limits.Time * 3 / 2 }

// solutionCommand returns the native run of the solution.
func (s *Session) solutionCommand(limits problem.Limits) sandbox.Command {
	cmd := s.solution.command(sandbox.Limits{
		CPU:    pastNearMiss(limits),
		Wall:   2*limits.Time + time.Second,
		Memory: limits.Memory,
		Output: limits.Output,
	})
	cmd.Env = slices.Concat(cmd.Env, s.opts.Env)
	cmd.SIO, cmd.Files = s.meter.sio, sandbox.Files{Input: s.problem.InputFile, Output: s.problem.OutputFile}
	// Sleep costs no instructions. An interaction is cut short sooner: see talkTime.
	if s.meter.sio && !s.opts.CPUTime && s.problem.Interactor == nil {
		cmd.Limits.Wall = longestRun(limits)
	}
	switch s.meter.time {
	case HardwareCounter:
		cmd.Limits.Instructions, cmd.Limits.CPU = instructionsIn(limits.Time), longestRun(limits)
	case ValgrindCount: // it tells nothing until the end, so an endless loop must be stopped here
		cmd.Limits.CPU = 5*limits.Time + time.Second
	}
	return cmd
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
	if run.Memory > r.Memory {
		r.stack = run.Stack
	}
	r.CPUTime, r.Memory = max(r.CPUTime, run.CPU), max(r.Memory, run.Memory)
	r.Instructions = max(r.Instructions, run.Instructions)
	r.Time = r.CPUTime
	if r.Instructions > 0 {
		r.Time = time.Duration(r.Instructions / instructionsPerNanosecond)
	}
	r.stopped = r.stopped || run.Exceeded == sandbox.Time || run.Exceeded == sandbox.Wall
	r.idle = r.idle || run.Exceeded == sandbox.Wall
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
	case run.Exceeded == sandbox.Time, s.meter.time == CPUTime && run.CPU > limits.Time,
		s.meter.time == HardwareCounter && run.Instructions > instructionsIn(limits.Time):
		return ruling{verdict: TLE, message: tooSlow}
	case run.Succeeded():
		return accepted
	case strings.Contains(panicLine(run.Stderr), "out of memory"), strings.Contains(run.Stderr, "instance of 'std::bad_alloc'") && !s.meter.sio:
		return ruling{verdict: MLE, message: "the solution asked for more memory than the machine has"}
	}
	return ruling{verdict: RE, message: describeCrash(run)}
}
