//go:build unix

package judge_test

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/internal/sandbox"
)

// cppActor returns the files of a problem whose solution is testdata/actor.cpp.
func cppActor(t *testing.T, config string) string {
	t.Helper()
	needConfinement(t)
	needTool(t, "g++")
	source, err := os.ReadFile("testdata/actor.cpp")
	if err != nil {
		t.Fatal(err)
	}
	return "-- main.cpp --\n" + string(source) + "-- problem.yml --\n" + config
}

func TestSIOCountsAddressSpace(t *testing.T) {
	files := cppActor(t, "memory: 32MB\noutput: 1MB")
	result := play(t, files, judge.Options{SIO: true},
		scene{"say 1", "1", judge.OK, ""},
		scene{"reserve 20", "", judge.OK, ""},
		scene{"allocate 20; free 0; allocate 20", "", judge.OK, ""},
		scene{"reserve 33", "", judge.MLE, ""},
		scene{"reserve 1000000", "", judge.MLE, ""},
		scene{"allocate 1; grow 100", "", judge.MLE, ""},
		scene{"nibble 100000000", "", judge.MLE, ""},
		scene{"recurse 100000000", "", judge.MLE, ""},
		scene{"crash 0", "", judge.RE, "segmentation fault"},
		scene{"abort 0", "", judge.RE, "aborted"},
		scene{"flood 0", "", judge.OLE, ""},
	)
	if grown := result.Tests[1].Memory - result.Tests[0].Memory; grown != 20<<20 || result.MemorySource != judge.VmPeak {
		t.Errorf("20 MiB of untouched memory counted as %d KiB of %s", grown>>10, result.MemorySource)
	}
	if crashed := result.Tests[8].Memory; crashed != result.Tests[0].Memory {
		t.Errorf("memory after a crash is %d, and otherwise %d", crashed, result.Tests[0].Memory)
	}
}

func TestCPPOutsideSIOIsMeasuredByResidentMemory(t *testing.T) {
	play(t, cppActor(t, "memory: 32MB"), judge.Options{},
		scene{"reserve 1000; thread 0; fork 0", "", judge.OK, ""},
		scene{"allocate 33", "", judge.MLE, ""},
		scene{"outlive 40", "", judge.MLE, ""},
	)
}

// The frames take about 200 MB, more than the kernel leaves room for unless the limit is set before exec.
func TestStackIsBoundedOnlyByTheMemoryLimit(t *testing.T) {
	for _, sio := range []bool{false, true} {
		play(t, cppActor(t, "memory: 256MB\ntime: 20s"), judge.Options{SIO: sio}, scene{"recurse 1000000", "1000000", judge.OK, ""})
	}
}

func TestSIORules(t *testing.T) {
	files := cppActor(t, "")
	if shortfall := sandbox.SIOShortfall(); shortfall != "" {
		t.Skip(shortfall)
	}
	play(t, files, judge.Options{SIO: true},
		scene{"fork 0", "", judge.RV, "called clone"},
		scene{"thread 0", "", judge.RV, "no threads"},
		scene{"exec 0", "", judge.RV, "execve"},
		scene{"socket 0", "", judge.RV, "no network"},
		scene{"close 1", "", judge.RV, "close"},
		scene{"handler 0", "", judge.RV, "rt_sigreturn"},
		scene{"close 7; seek 0; advise 0", "1\n1", judge.OK, ""},
	)
}

// To put the rules on a program, the judge borrows some of its code and keeps it to one processor.
func TestSIORulesLeaveNoTrace(t *testing.T) {
	await := scene{fmt.Sprint("processors ", runtime.NumCPU()), "", judge.OK, ""}
	play(t, cppActor(t, ""), judge.Options{SIO: true, Parallel: 1}, scene{"intact 0", "1", judge.OK, ""}, await, await)
}

func TestCountedInstructionsAreRepeatable(t *testing.T) {
	files := cppActor(t, "time: 10s")
	if !judge.CanCountInstructions() || runtime.GOARCH != "amd64" {
		t.Skip("neither a hardware counter nor valgrind")
	}
	opts := judge.Options{SIO: true, CountInstructions: true}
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
	if result.TimeSource == judge.CPUTime || result.TimeSource == judge.ValgrindCount && once.Instructions != again.Instructions {
		t.Errorf("%s counted %d, then %d", result.TimeSource, once.Instructions, again.Instructions)
	}
	if once.Time != time.Duration(once.Instructions/2) || once.Memory > 8<<20 {
		t.Errorf("%d instructions gave %v and %d KiB", once.Instructions, once.Time, once.Memory>>10)
	}

	opts.TimeLimit = (once.Time + twice.Time) / 2
	play(t, files, opts, scene{"spin 1000000", "", judge.OK, ""}, scene{"spin 2000000", "", judge.TLE, ""})
}

func TestInstructionsOfAnInteractionAreCounted(t *testing.T) {
	files := cppActor(t, "") + "\n-- interactor/main.cpp --\n"
	if !judge.CanCountInstructions() {
		t.Skip("neither a hardware counter nor valgrind")
	}
	result := play(t, files, judge.Options{SIO: true, CountInstructions: true},
		scene{"connect $2 $3; say spin 1000000; verdict OK", "", judge.OK, ""})
	if got := result.Tests[0].Instructions; got < 3e6 {
		t.Errorf("a million turns of a loop took %d instructions", got)
	}
}

func TestCountingWithoutAnyMeansIsAnError(t *testing.T) {
	if sandbox.HasCounter() {
		t.Skip("this machine has a counter")
	}
	t.Setenv("PATH", t.TempDir())
	if _, err := try(context.Background(), folder(t, "-- main.cpp --\n-- tests/1.in --\n-- tests/1.out --"), judge.Options{CountInstructions: true}); err == nil {
		t.Error("no error")
	}
}

func TestLibraryTask(t *testing.T) {
	needTool(t, "g++")
	result := run(t, folder(t, `
-- config.yml --
extra_compilation_files: [abclib.h, abclib.cpp]
extra_compilation_args: {cpp: abclib.cpp}
-- prog/abclib.h --
int twice(int);
-- prog/abclib.cpp --
#include <stdio.h>
#include "abclib.h"
int main() { int n; scanf("%d", &n); printf("%d\n", twice(n)); }
-- prog/abc.cpp --
#include "abclib.h"
int twice(int n) { return 2 * n; }
-- main.cpp --
#include "abclib.h"
int twice(int n) { return n * n; }
-- in/abc1.in --
2
-- in/abc2.in --
3`), judge.Options{SIO: true})
	if result.Score != 50 || len(result.Tests) != 2 || result.Tests[1].Message != `line 1: expected "6", got "9"` {
		t.Errorf("%+v", result)
	}
}
