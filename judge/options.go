package judge

import (
	"context"
	"time"

	"github.com/oigo-cp/oigo/judge/problem"
)

// A Builder compiles programs: the solution, and a problem's checker,
// interactor, generators and reference solutions. Scripts never reach it.
type Builder interface {
	// Build returns the path of an executable, which must outlast the session.
	// Code that does not compile is reported as a [*CompileError].
	Build(ctx context.Context, program problem.Program) (string, error)
}

// BuilderFunc makes a function a [Builder].
type BuilderFunc func(ctx context.Context, program problem.Program) (string, error)

// Build calls f.
func (f BuilderFunc) Build(ctx context.Context, program problem.Program) (string, error) {
	return f(ctx, program)
}

// Options say how to judge. Only Builder is required.
type Options struct {
	// Builder builds the solution, with the target judge's compiler and flags.
	Builder Builder
	// HelperBuilder builds the problem's own programs. The default is Builder.
	HelperBuilder Builder

	// SIO measures a C++ solution as sio2jail does: memory is the peak of its
	// address space, forbidden system calls are RV, no file can be written, and time is
	// counted in instructions, or else [Result.TimeUnknown] is set. It has no effect on Go.
	SIO bool
	// CPUTime keeps to CPU time even where SIO could count instructions.
	CPUTime bool
	// CountInstructions times a C++ solution in instructions for any judge and on
	// every test, however brief. It is an error if nothing can count them.
	CountInstructions bool
	// Profile, with SIO, fills [TestResult.Profile] in place of judging answers. It
	// picks the source files to keep costs for. The Builder must compile with -g.
	Profile func(file string) bool

	// TimeLimit, MemoryLimit (in bytes) and Scoring replace the problem's, if set.
	TimeLimit   time.Duration
	MemoryLimit int64
	Scoring     problem.Scoring

	// Only judges just the tests that match one of these: a test's name, a
	// group's name, or a pattern such as "2*". One that matches nothing is an error.
	Only []string
	// First names tests to start with. Results keep the problem's order.
	First []string
	// StopAfter, if set, is asked of a failed test whether to leave out the rest of
	// its group. It is not asked where those could still earn points.
	StopAfter func(failed TestResult) bool
	// Parallel is how many tests run at once. The default suits the machine's
	// processors and memory.
	Parallel int
	// HashInputs fills [TestResult.InputSHA256].
	HashInputs bool

	// Env is added to the solution's environment, which is otherwise almost empty.
	Env []string
	// Writable lists existing folders, besides its scratch folder, in which the
	// solution may write, such as one for a profile.
	Writable []string
	// CacheDir keeps generated inputs and answers between runs, keyed by all
	// that went into them. Without it they are made each time.
	CacheDir string
	// KeepDir is a folder, made if need be, for the outputs of failed tests, and for
	// those of their inputs that have no file. Of each, it gets up to 200 files or 1 GiB.
	KeepDir string
	// Progress is called as work is done, never twice at once.
	Progress func(Progress)
}

// A Stage is a part of [Run].
type Stage string

// The stages, in order.
const (
	Building   Stage = "building"
	Generating Stage = "generating"
	Testing    Stage = "testing"
)

// Progress tells how far a stage has come.
type Progress struct {
	Stage       Stage
	Done, Total int
	// Test is the test that has just got its verdict, or nil.
	Test *TestResult
}
