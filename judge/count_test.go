//go:build linux && amd64

package judge_test

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/internal/sandbox"
	"github.com/oigo-cp/oigo/judge/problem"
)

func TestSIOCountsInstructionsUnasked(t *testing.T) {
	files := cppActor(t, "time: 10s")
	opts := judge.Options{SIO: true}
	result := play(t, files, opts,
		scene{"spin 1000000", "", judge.OK, ""},
		scene{"spin 1000000", "", judge.OK, ""},
		scene{"spin 2000000", "", judge.OK, ""},
		scene{"recurse 100000", "100000", judge.OK, ""},
		scene{"reserve 300", "", judge.MLE, ""},
	)
	once, again, twice := result.Tests[0], result.Tests[1], result.Tests[2]
	if more := twice.Instructions - once.Instructions; more < 3e6 || more > 10e6 {
		t.Errorf("a million turns of a loop took %d instructions", more)
	}
	if !sandbox.HasCounter() && (result.TimeSource != judge.SoftwareCounter || (once.Instructions-again.Instructions)/1000 != 0) {
		t.Errorf("%s counted %d, then %d", result.TimeSource, once.Instructions, again.Instructions)
	}
	native := play(t, files, judge.Options{SIO: true, CPUTime: true}, scene{"spin 1000000", "", judge.OK, ""})
	if once.Time != time.Duration(once.Instructions/2) || once.Memory != native.Tests[0].Memory || native.TimeSource != judge.CPUTime || native.TimeUnknown {
		t.Errorf("counted: %+v\nnative: %+v", once, native)
	}

	// SIO would have stopped the last three before they went wrong.
	opts.TimeLimit = (once.Time + twice.Time) / 2
	play(t, files, opts,
		scene{"spin 1000000", "", judge.OK, ""},
		scene{"spin 2000000", "", judge.TLE, ""},
		scene{"spin 1000000000000000", "", judge.TLE, ""},
		scene{"spin 2000000; say 1", "2", judge.TLE, ""},
		scene{"spin 2000000; crash 0", "", judge.TLE, ""},
		scene{"spin 2000000; reserve 300", "", judge.TLE, ""},
	)

	opts.TimeLimit = once.Time * 4 / 3
	if r := play(t, files, opts, scene{"spin 1000000", "", judge.OK, ""}); r.Score != 100 || r.PlainScore != 100 || r.HalfTimeScore < 45 || r.HalfTimeScore > 55 {
		t.Errorf("at three quarters of the limit: %v points, %v plain and %v by the half-time rule", r.Score, r.PlainScore, r.HalfTimeScore)
	}
}

func TestCPUTimeIsNoLimitOnSIO(t *testing.T) {
	play(t, cppActor(t, "time: 20ms"), judge.Options{SIO: true}, scene{"stall 200; say 1", "1", judge.OK, ""}, scene{"stall 200; say 1", "2", judge.WA, ""})
}

func TestManyBriefTestsAreCountedOnlyOnRequest(t *testing.T) {
	if sandbox.HasCounter() {
		t.Skip("the processor counts them all")
	}
	scenes := append(slices.Repeat([]scene{{"say 1", "1", judge.OK, ""}}, 60), scene{"spin 100000000", "", judge.OK, ""})
	for _, asked := range []bool{false, true} {
		tests := play(t, cppActor(t, "time: 1s"), judge.Options{SIO: true, CountInstructions: asked}, scenes...).Tests
		all := !slices.ContainsFunc(tests, func(t judge.TestResult) bool { return t.Instructions == 0 })
		if all != asked || tests[60].Instructions < 3e8 {
			t.Errorf("asked: %v; all counted: %v; the long one took %d", asked, all, tests[60].Instructions)
		}
	}
}

func TestInstructionsOfAnInteractionAreCounted(t *testing.T) {
	files := cppActor(t, "processes: 2") + "\n-- interactor/main.cpp --\n"
	result := play(t, files, judge.Options{SIO: true}, scene{"connect $4 $5; say spin 1000000; verdict OK", "", judge.OK, ""})
	if got := result.Tests[0].Instructions; got < 3e6 {
		t.Errorf("a million turns of a loop in the second process took %d instructions", got)
	}
}

func TestProgramThatCannotBeRewritten(t *testing.T) {
	files := cppActor(t, "")
	if sandbox.HasCounter() {
		t.Skip("the processor counts any program")
	}
	exe := filepath.Join(t.TempDir(), "dynamic")
	if out, err := exec.Command("g++", "-O1", "-o", exe, "testdata/actor.cpp").CombinedOutput(); err != nil {
		t.Fatal(string(out))
	}
	opts := judge.Options{SIO: true, Builder: judge.BuilderFunc(func(context.Context, problem.Program) (string, error) { return exe, nil })}
	spin := scene{"spin 1000000", "", judge.OK, ""}

	t.Run("with valgrind", func(t *testing.T) {
		needTool(t, "valgrind")
		if r := play(t, files, opts, spin); r.TimeSource != judge.ValgrindCount || r.Tests[0].Instructions < 3e6 || r.TimeUnknown {
			t.Errorf("%+v", r)
		}
	})
	t.Run("with nothing", func(t *testing.T) {
		t.Setenv("PATH", t.TempDir())
		if r := play(t, files, opts, spin, scene{"say 1", "2", judge.WA, ""}); !r.TimeUnknown || r.TimeSource != judge.CPUTime {
			t.Errorf("%+v", r)
		}
		opts.CountInstructions = true
		if _, err := try(t.Context(), folder(t, files+"\n-- tests/1.in --\n-- tests/1.out --"), opts); !errors.Is(err, judge.ErrTimeUnknown) {
			t.Errorf("asked to count: %v", err)
		}
	})
}
