//go:build unix

package judge_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/internal/sandbox"
	"github.com/oigo-cp/oigo/judge/problem"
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
		scene{"allocate 1; grow 34", "", judge.MLE, ""},
		scene{"nibble 100000000", "", judge.MLE, ""},
		scene{"recurse 100000000", "", judge.MLE, ""},
		scene{"crash 0", "", judge.RE, "segmentation fault"},
		scene{"abort 0", "", judge.RE, "aborted"},
		scene{"flood 0", "", judge.OLE, ""},
	)
	if grown := result.Tests[1].Memory - result.Tests[0].Memory; grown != 20<<20 || result.MemorySource != judge.VmPeak {
		t.Errorf("20 MiB of untouched memory counted as %d KiB of %s", grown>>10, result.MemorySource)
	}
	if heap, stack := result.Tests[3].MemoryParts, result.Tests[7].MemoryParts; heap.Heap < 33<<20 || heap.Stack > 1<<20 || stack.Stack < 30<<20 || stack.Heap > 1<<20 || stack.Globals < 100<<10 {
		t.Errorf("a large mapping took %+v, and recursion %+v", heap, stack)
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
		scene{"yield 0", "", judge.RV, "sched_yield"},
		scene{"poll 0", "", judge.RV, "poll"},
		scene{"affinity 0", "", judge.RV, "sched_getaffinity"},
		scene{"close 1", "", judge.RV, "close"},
		scene{"handler 0", "", judge.RV, "rt_sigreturn"},
		scene{"create 0", "0", judge.OK, ""},
		scene{"close 7; seek 0; advise 0", "1\n1", judge.OK, ""},
	)
}

// To put the rules on a program, the judge borrows some of its code and keeps it to one processor.
func TestSIORulesLeaveNoTrace(t *testing.T) {
	await := scene{fmt.Sprint("processors ", runtime.NumCPU()), "", judge.OK, ""}
	play(t, cppActor(t, ""), judge.Options{SIO: true, Parallel: 1}, scene{"intact 0", "1", judge.OK, ""}, await, await)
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

// A new 32-bit C library calls statx for every stream, which sio2jail 1.4.4 forbids and Szkopuł's library never calls.
func TestSIORulesSpareTheLocal32BitLibrary(t *testing.T) {
	files := cppActor(t, "")
	exe := filepath.Join(t.TempDir(), "actor")
	if out, err := exec.Command("g++", "-m32", "-static", "-o", exe, "testdata/actor.cpp").CombinedOutput(); err != nil {
		t.Skipf("no 32-bit programs here: %s", out)
	}
	built := judge.BuilderFunc(func(context.Context, problem.Program) (string, error) { return exe, nil })
	play(t, files, judge.Options{SIO: true, Builder: built}, scene{"stall 5; say 1", "1", judge.OK, ""}, scene{"yield 0", "", judge.RV, "sched_yield"})
}

// SIO's wall clock allows 64 limits and a second.
func TestSleepIsFreeOnSIO(t *testing.T) {
	t.Parallel()
	files := cppActor(t, "time: 30ms")
	play(t, files, judge.Options{SIO: true}, scene{"sleep 1800; say 1", "1", judge.OK, ""}, scene{"sleep 100000", "", judge.TLE, "wall clock"})
}

func TestSIOLimitsNoOutputToAnInteractor(t *testing.T) {
	files := cppActor(t, "output: 1KB\n-- interactor/main.cpp --\n")
	play(t, files, judge.Options{SIO: true},
		scene{"connect $2 $3; repeat 200 say say 123456789; say end; say now; repeat 200 read; verdict OK", "", judge.OK, ""})
}

func TestAPackagesCheckerHas256MiBOnSIO(t *testing.T) {
	files := cppActor(t, "\n-- config.yml --\n-- prog/abcchk.cpp --\nallocate 300\nsay OK")
	play(t, files, judge.Options{SIO: true}, scene{"", "", judge.SE, "more than 256MB"})
	play(t, files, judge.Options{}, scene{"", "", judge.OK, ""})
}
