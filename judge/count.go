package judge

import (
	"cmp"
	"context"
	"debug/elf"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/oigo-cp/oigo/judge/internal/counting"
	"github.com/oigo-cp/oigo/judge/internal/sandbox"
)

// Without the processor's counter, a test runs twice: natively for its answer and
// its memory, and then once more only to count instructions.

// fewTests is how many a run may have and still count the briefest of them.
const fewTests = 50

// tooBriefToCount reports a run that cannot have used a tenth of its limit on SIO.
func (s *Session) tooBriefToCount(native TestResult) bool {
	// No processor does more than about 50 instructions in a nanosecond.
	const longest, sioIsSlowerBy = 2 * time.Millisecond, 50 / instructionsPerNanosecond
	return !s.countsBriefTests && !s.opts.CountInstructions && native.CPUTime < min(longest, native.TimeLimit/sioIsSlowerBy/10)
}

// count completes the measurements of a native run.
func (w *worker) count(ctx context.Context, t *trial, native TestResult) (result TestResult, err error) {
	switch result = native; {
	case native.idle || w.tooBriefToCount(native):
	case w.meter.time == SoftwareCounter:
		result, err = w.countWithCopy(ctx, t, native)
	case w.meter.time == ValgrindCount:
		result, err = w.countWithValgrind(ctx, t, native)
	}
	if result.Verdict == MLE && w.meter.memorySource() == VmPeak {
		result.MemoryParts = w.divideMemory(result)
	}
	return result, err
}

func (s *Session) countingCopyPath() string { return filepath.Join(s.tempDir, "counting") }

func (s *Session) makeCountingCopy() (*counting.Program, error) {
	if s.opts.Profile != nil {
		return counting.RewriteForProfile(s.solution.argv[0], s.countingCopyPath(), s.opts.Profile)
	}
	return counting.Rewrite(s.solution.argv[0], s.countingCopyPath())
}

// runCopy runs the counting copy, and stops it at the given time by SIO's clock.
func (w *worker) runCopy(ctx context.Context, t *trial, stopAt time.Duration) (TestResult, error) {
	program, err := w.countingCopy()
	if err != nil {
		return TestResult{}, err
	}
	cmd := w.solutionCommand(t.Limits)
	cmd.Argv, cmd.Counters = []string{w.countingCopyPath()}, program
	cmd.Limits.Instructions, cmd.Limits.CPU = instructionsIn(stopAt), longestRun(t.Limits)
	const slack = 1 << 20 // its stack and heap start elsewhere, so may end a page later
	cmd.Limits.Memory += program.Overhead + slack
	return w.runUnchecked(ctx, t, cmd)
}

// runUnchecked is attempt without a look at the output.
func (w *worker) runUnchecked(ctx context.Context, t *trial, cmd sandbox.Command) (TestResult, error) {
	if w.problem.Interactor != nil && !t.alone {
		return w.attempt(ctx, t, cmd)
	}
	result := t.newResult()
	_, run, err := w.feed(ctx, t, w.withoutInteractor(cmd))
	result.record(run)
	result.rule(w.conduct(run, t.Limits))
	return result, err
}

// countWithCopy gives a native run its time by SIO's clock.
func (w *worker) countWithCopy(ctx context.Context, t *trial, native TestResult) (TestResult, error) {
	// A run that has ended is counted to its end, to show how far over the limit it is.
	stopAt := longestRun(t.Limits)
	if native.stopped {
		stopAt = pastNearMiss(t.Limits)
	}
	counted, err := w.runCopy(ctx, t, stopAt)
	if err == nil && native.stopped && !counted.stopped && counted.Time <= t.Limits.Time && !w.watched {
		// It is slow here, waiting on memory or on a busy machine, but not on SIO.
		cmd := w.solutionCommand(t.Limits)
		cmd.Limits.CPU = longestRun(t.Limits)
		native, err = w.attempt(ctx, t, cmd)
	}
	return w.withCount(native, counted), err
}

// withCount puts a second run's count into the result of the native one.
func (s *Session) withCount(native, counted TestResult) TestResult {
	native.record(sandbox.Outcome{Instructions: counted.Instructions})
	switch {
	// An interactor's verdict stands, whatever it then took the solution to end.
	case native.Time > native.TimeLimit && (native.Verdict == OK || s.problem.Interactor == nil):
		native.Verdict, native.Message, native.Difference = TLE, tooSlow, nil
	case native.Verdict == OK && counted.Verdict != OK:
		// A run that broke off has counted only a part of the work.
		native.Verdict = SE
		native.Message = "the solution passed, but failed when it was run again to count instructions: " + cmp.Or(counted.Message, string(counted.Verdict))
	}
	return native
}

var valgrindSummary = regexp.MustCompile(`(?m)^summary: (\d+)`)

// countWithValgrind is countWithCopy for a program that cannot be rewritten.
func (w *worker) countWithValgrind(ctx context.Context, t *trial, native TestResult) (TestResult, error) {
	if native.Verdict != OK && native.Verdict != WA {
		return native, nil
	}
	const slowdown, ownMemory, report = 200, 1 << 30, "cachegrind.out"
	cpu, memory := slowdown*native.CPUTime+minHelperTime, t.Limits.Memory
	cmd := w.solution.command(sandbox.Limits{CPU: cpu, Wall: cpu, Memory: 2*memory + ownMemory, Output: max(t.Limits.Output, maxHelperOutput)})
	cmd.Argv = slices.Concat([]string{
		w.meter.valgrind, "--tool=cachegrind", "--cache-sim=no", "--branch-sim=no", "--vgdb=no", "--quiet",
		"--cachegrind-out-file=" + report,
		// Valgrind takes one large frame for a switch of stacks unless told otherwise.
		fmt.Sprint("--main-stacksize=", min(memory, 8<<30)), fmt.Sprint("--max-stackframe=", memory),
	}, cmd.Argv)
	cmd.Env, cmd.Files = slices.Concat(cmd.Env, w.opts.Env), w.solutionCommand(t.Limits).Files
	counted, err := w.runUnchecked(ctx, t, cmd)
	if err != nil {
		return native, err
	}
	for _, box := range w.solutionBoxes {
		if m := valgrindSummary.FindStringSubmatch(readEnd(filepath.Join(box.Dir(), report))); m != nil {
			count, _ := strconv.ParseInt(m[1], 10, 64) // too many digits give the largest number
			counted.Instructions = max(counted.Instructions, count)
		} else if counted.Verdict == OK {
			counted.Verdict, counted.Message = SE, "valgrind gave no count"
		}
	}
	return w.withCount(native, counted), nil
}

// profile runs only the counting copy, until it ends or its time is up.
func (w *worker) profile(ctx context.Context, t *trial) (TestResult, error) {
	result, err := w.runCopy(ctx, t, t.Limits.Time)
	if err != nil {
		return result, err
	}
	program, _ := w.countingCopy() // it has just run
	for _, box := range w.solutionBoxes {
		costs, err := program.Profile(box.Counters())
		if err != nil {
			return result, err
		}
		for _, c := range costs {
			result.Profile = append(result.Profile, LineCost{c.File, c.Number, c.Instructions, c.Bytes, c.Allocations})
		}
	}
	return result, nil
}

// divideMemory tells what a test's address space went on.
func (s *Session) divideMemory(t TestResult) *MemoryParts {
	file, err := elf.Open(s.solution.argv[0])
	if err != nil {
		return nil
	}
	defer file.Close()
	parts := &MemoryParts{Stack: t.stack}
	for _, segment := range file.Progs {
		if segment.Type == elf.PT_LOAD {
			parts.Globals += int64(segment.Memsz)
		}
	}
	parts.Heap = max(0, t.Memory-parts.Stack-parts.Globals)
	return parts
}
