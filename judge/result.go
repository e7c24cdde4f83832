package judge

import (
	"errors"
	"slices"
	"time"

	"github.com/oigo-cp/oigo/judge/compare"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A Verdict is one of SIO's.
type Verdict string

// The verdicts.
const (
	OK  Verdict = "OK"
	WA  Verdict = "WA"  // wrong answer
	TLE Verdict = "TLE" // time limit exceeded
	MLE Verdict = "MLE" // memory limit exceeded
	OLE Verdict = "OLE" // output limit exceeded
	RE  Verdict = "RE"  // runtime error
	RV  Verdict = "RV"  // rule violation
	CE  Verdict = "CE"  // compile error
	SE  Verdict = "SE"  // system error: the problem's own programs failed
)

// A TimeSource says what a result's times are.
type TimeSource string

// The sources of time. All counts take 2×10⁹ instructions for a second.
const (
	CPUTime         TimeSource = "cpu" // user and system, over all threads
	HardwareCounter TimeSource = "instructions"
	SoftwareCounter TimeSource = "software" // a copy of the executable that counts its own instructions
	ValgrindCount   TimeSource = "valgrind"
)

// ErrTimeUnknown is for a caller that cannot go on if [Result.TimeUnknown] is set.
var ErrTimeUnknown = errors.New("SIO's time is unknown, because nothing here can count the solution's instructions; " +
	"judge on x86-64 Linux, install valgrind, or ask for CPU time with --cpu-time")

// ErrNoProfile is the error for [Options.Profile] where it does not work.
var ErrNoProfile = errors.New("instructions can be profiled only in a static executable on x86-64 Linux")

// A MemorySource says what a result's memory figures are.
type MemorySource string

// The sources of memory figures.
const (
	PeakRSS MemorySource = "rss"    // resident memory
	VmPeak  MemorySource = "vmpeak" // address space, as on SIO
)

// A Result is the outcome of judging one solution of one problem.
type Result struct {
	Name         string // the problem's
	Lang         string // "go" or "cpp"
	TimeSource   TimeSource
	MemorySource MemorySource
	// TimeUnknown is set if SIO would count instructions and nothing here can.
	// Times are then CPU time, and Score is only what the answers would earn.
	TimeUnknown bool
	// Verdict is that of the first failed test, or CE or SE if no test could run.
	Verdict Verdict
	// Message says why no test could run. It is a compiler's raw output, or a
	// [HelperError]'s text, and may have many lines.
	Message string
	// Score and MaxScore cover the groups of which any test was run. They are
	// whole numbers, unless a Kattis package says otherwise.
	Score, MaxScore float64
	// PlainScore and HalfTimeScore are what Score is without OI's half-time rule
	// and with it, under [Options.SIO].
	PlainScore, HalfTimeScore float64
	Groups                    []GroupResult
	Tests                     []TestResult
	Warnings                  []string
}

// Passed reports whether every test is OK and no point was lost.
func (r *Result) Passed() bool {
	return r.Verdict == OK && r.Score >= r.MaxScore
}

// SystemError reports an SE anywhere, even behind an earlier failed test.
func (r *Result) SystemError() bool {
	return r.Verdict == SE || slices.ContainsFunc(r.Tests, func(t TestResult) bool { return t.Verdict == SE })
}

// A GroupResult is the outcome of a group, with the groups that it depends on.
type GroupResult struct {
	Name            string
	Verdict         Verdict
	Score, MaxScore float64
	Needs           []string
	// NotRun are the tests that [Options.StopAfter] left out.
	NotRun []problem.Test
}

// A TestResult is the outcome of one test. Message is one printable line.
// Stderr, Transcript and Difference's excerpts are raw bytes from programs.
type TestResult struct {
	Name, Group string
	Verdict     Verdict
	Message     string
	// Input is the test's file as the user knows it. A generated test has one only
	// if it failed and was kept.
	Input string
	// Generator is the command that made the input, such as "gen 17 path 200000".
	Generator string
	// InputText is all of a failed test's input, if that is short.
	InputText string
	// Output is the file in [Options.KeepDir] with what a failed test printed.
	Output string
	// InputSHA256 is the hexadecimal hash of the input as the solution got it,
	// under [Options.HashInputs].
	InputSHA256 string
	// Score is what the test earns of the MaxScore that it could.
	Score, MaxScore float64
	// Percent is the checker's share of the points, if it accepts with less than all.
	// Unlike Score, it also tells of an example, which is worth nothing.
	Percent *float64

	Time, TimeLimit time.Duration
	// CPUTime is of the native run, whatever the source of Time.
	CPUTime time.Duration
	// Instructions is zero unless they were counted.
	Instructions        int64
	Memory, MemoryLimit int64 // in bytes
	// MemoryParts is set for an MLE under [Options.SIO].
	MemoryParts *MemoryParts
	// Profile is set under [Options.Profile], in no order.
	Profile []LineCost

	// Difference is set for a WA that comparison gave.
	Difference *compare.Difference
	// Transcript is how a failed interaction began and ended.
	Transcript []Exchange
	// Stderr is the beginning and the end of the solution's standard error.
	// A run keeps a few megabytes of these three, and after that leaves them empty.
	Stderr string

	credit  credit
	stopped bool
	// idle is set if it was the wall clock that stopped the solution.
	idle  bool
	stack int64 // of Memory
}

// Stopped reports whether the solution was killed for its time, so that Time is only a lower bound.
func (t *TestResult) Stopped() bool { return t.stopped }

// MemoryParts divide a program's address space, in bytes.
type MemoryParts struct {
	Heap, Stack int64
	Globals     int64 // with the code
}

// A LineCost is what one line of the source spent, with the library code that it called.
type LineCost struct {
	// File is empty for what no line led to, such as starting up.
	File         string
	Line         int
	Instructions int64
	// Bytes and Allocations sum up the calls of the program's function
	// extern "C" void oigo_allocated(size_t bytes), if it has one.
	Bytes, Allocations int64
}

// An Exchange is one line of an interaction.
type Exchange struct {
	From Speaker
	// Process is the copy of the solution that speaks or is spoken to, from 0.
	Process int
	Text    string
}

// A Speaker is a side of an interaction.
type Speaker string

// The speakers. The Narrator only says how many lines are left out.
const (
	Solution   Speaker = "solution"
	Interactor Speaker = "interactor"
	Narrator   Speaker = "…"
)

// A CompileError is code that does not compile.
type CompileError struct {
	Output string // the compiler's
}

func (e *CompileError) Error() string { return e.Output }

// A HelperError is a failure of one of the problem's own programs, and no fault of the solution.
type HelperError struct {
	Program string // its path, as the user knows it
	Reason  string
}

func (e *HelperError) Error() string { return e.Program + ": " + e.Reason }
