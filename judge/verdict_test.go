//go:build unix

package judge_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

const tightLimits = "-- problem.yml --\ntime: 300ms\nmemory: 32MB\noutput: 2MB\n"

var everyVerdict = []scene{
	{"say 1 2", "1 2\n", judge.OK, ""},
	{"log debugging; say 1 2", "1 2\n", judge.OK, ""},
	{"flood 1 stderr; say 1", "1\n", judge.OK, ""},
	{`print 1 2`, "1 2\n", judge.OK, ""},
	{`print 1 2  \r\n\r\n`, "1 2", judge.OK, ""},
	{"say 1 2", "1 2 \r\n", judge.OK, ""},
	{"say 1; say 2", "1 2\n", judge.WA, "only line breaks differ"},
	{"say 4", "5\n", judge.WA, `expected "5", got "4"`},
	{"", "5\n", judge.WA, "got no output"},
	{"say 5; exit 3", "5\n", judge.RE, "exit status 3"},
	{"panic too far", "", judge.RE, "panic: too far"},
	{"burn 100000", "", judge.TLE, "time limit"},
	{"burn 350", "", judge.TLE, "time limit"},
	{"allocate 40", "", judge.MLE, "memory limit"},
	{"reserve 500", "", judge.OK, ""},
	{"flood 1000000", "", judge.OLE, "more than 2MB"},
}

func TestVerdictsAreTheSameInParallelAndAlone(t *testing.T) {
	const limits = "-- problem.yml --\ntime: 10s\nmemory: 32MB\noutput: 2MB\ntests: {12: {time: 300ms}, 13: {time: 300ms}}"
	for _, parallel := range []int{1, 8} {
		result := play(t, limits, judge.Options{Parallel: parallel}, everyVerdict...)
		if result.Verdict != judge.WA || result.Score != 0 || result.MaxScore != 100 || result.Passed() {
			t.Errorf("got %s %v/%v, want the first failure, WA, and 0/100", result.Verdict, result.Score, result.MaxScore)
		}
		if d := result.Tests[7].Difference; d == nil || d.Expected != "5" || d.Got != "4" {
			t.Errorf("difference: %+v", d)
		}
		if got := result.Tests[1].Stderr; got != "debugging\n" {
			t.Errorf("stderr: %q", got)
		}
	}
}

func TestSleepIsStoppedByTheWallClock(t *testing.T) {
	t.Parallel()
	play(t, tightLimits, judge.Options{Parallel: 1},
		scene{"sleep 100000000", "", judge.TLE, "wall clock"},
		scene{"repeat 100000000 sleep 20", "", judge.TLE, "wall clock"})
}

func TestEndlessAllocationIsStoppedNearTheLimit(t *testing.T) {
	result := play(t, "", judge.Options{MemoryLimit: 64 << 20}, scene{"allocate 4000", "", judge.MLE, ""})
	if got := result.Tests[0].Memory; got <= 64<<20 || got > 512<<20 {
		t.Errorf("stopped at %d MiB under a limit of 64", got>>20)
	}
}

func TestAFloodOnStandardErrorIsNoFaultAndHidesNoCrash(t *testing.T) {
	needConfinement(t)
	play(t, "-- problem.yml --\ntime: 10s\noutput: 2MB", judge.Options{},
		scene{"flood 5 stderr; say 1", "1\n", judge.OK, ""},
		scene{"flood 5 stderr; panic last words", "", judge.RE, "panic: last words"})
}

func TestMemoryIsTheSolutionsOwn(t *testing.T) {
	needConfinement(t)
	ballast := slices.Repeat([]byte{1}, 100<<20)
	result := play(t, "", judge.Options{}, scene{"", "", judge.OK, ""}, scene{"allocate 20; panic", "", judge.RE, ""})
	if idle := result.Tests[0].Memory; idle < 256<<10 || idle > 12<<20 {
		t.Errorf("an idle program has %d KiB under a judge with %d", idle>>10, len(ballast)>>10)
	}
	if grown := result.Tests[1].Memory - result.Tests[0].Memory; grown < 19<<20 || grown > 28<<20 {
		t.Errorf("20 MiB more were measured as %d KiB", grown>>10)
	}
}

func TestDeepRecursion(t *testing.T) {
	play(t, "", judge.Options{}, scene{"recurse 1000000", "1000000", judge.OK, ""})
}

func TestComparisonModes(t *testing.T) {
	play(t, "-- problem.yml --\ncompare: float:1e-6", judge.Options{},
		scene{"say 1.5000001", "1.5", judge.OK, ""},
		scene{"say nan", "1.5", judge.WA, `expected "1.5", got "nan"`})
	play(t, "-- problem.yml --\ncompare: exact", judge.Options{},
		scene{"say a  b", "a b\n", judge.WA, "only white space"},
		scene{"print a", "a\n", judge.WA, ""},
		scene{"say a", "a\r\n", judge.OK, ""},
		scene{"say a", "a", judge.OK, ""},
		scene{"print a", "a", judge.OK, ""})
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "zadanie z żółwiem")
	writeFile(t, dir+"/main.go", "quote")
	writeFile(t, dir+"/Problem.YML", "\xff\xfet\x00i\x00m\x00e\x00:\x00 \x003\x00s\x00\r\x00\n\x00")
	const answer = `"1 ż\n2\n"`
	saved := map[string][2]string{
		"tests/1.in|tests/1.out":               {"1 ż\r\n2\r\n", answer + "\r\n"},
		"tests/2.IN|tests/2.ANS":               {"\ufeff1 ż\n2", "\ufeff" + answer},
		"in/3.in|out/3.out":                    {"\xff\xfe1\x00 \x00\x7c\x01\r\x00\n\x002\x00", answer},
		"tests/In/łą 4.txt|tests/Out/łą 4.txt": {"1 ż\r2\r", answer},
		"tests/5A.in.txt|tests/5a.out":         {"\xfe\xff\x001\x00 \x01\x7c\x00\n\x002\x00\n", answer},
	}
	for names, contents := range saved {
		input, output, _ := strings.Cut(names, "|")
		writeFile(t, filepath.Join(dir, input), contents[0])
		writeFile(t, filepath.Join(dir, output), contents[1])
	}
	result := run(t, dir, judge.Options{})
	if !result.Passed() || len(result.Tests) != len(saved) || result.Tests[0].TimeLimit != 3*time.Second {
		t.Errorf("%+v", result)
	}
}

func TestNeverAPassWithNothingRun(t *testing.T) {
	if _, err := try(t.Context(), folder(t, "-- tests/1.out --"), judge.Options{}); !errors.Is(err, problem.ErrNoTests) {
		t.Errorf("no tests: %v", err)
	}
	examples := folder(t, "-- in/abc0.in --\nsay 1\n-- out/abc0.out --\n1\n-- in/abc1ocen.in --\nsay 1\n-- out/abc1ocen.out --\n2")
	result := run(t, examples, judge.Options{})
	if len(result.Tests) != 2 || result.Verdict != judge.WA || result.MaxScore != 0 || result.Passed() {
		t.Errorf("only group 0: %+v", result)
	}
	wantWarning(t, result, "only example tests", true)
	if _, err := try(t.Context(), examples, judge.Options{Only: []string{"7"}}); err == nil {
		t.Error("choosing a test that is not there is no error")
	}
}

func TestCompileError(t *testing.T) {
	result := run(t, folder(t, "-- main.go --\nsyntax error here\n-- tests/1.in --\n-- tests/1.out --"), judge.Options{})
	if result.Verdict != judge.CE || result.Message != "syntax error here\n" || result.MaxScore != 100 || result.Passed() {
		t.Errorf("%+v", result)
	}
}

func TestLikeFailuresHaveOneMessageAndBoundedDetail(t *testing.T) {
	const tests = 200
	result := play(t, "", judge.Options{}, slices.Repeat([]scene{{"repeat 40 log " + strings.Repeat("x", 999) + "; panic \x1b[31mred", "", judge.RE, ""}}, tests)...)
	messages, kept := map[string]bool{}, 0
	for _, test := range result.Tests {
		messages[test.Message] = true
		kept += len(test.Stderr)
	}
	if diff := cmp.Diff(map[string]bool{`exit status 2: panic: \x1b[31mred`: true}, messages); diff != "" {
		t.Error(diff)
	}
	if kept > 4<<20 || !strings.Contains(result.Tests[0].Stderr, "goroutine 1") {
		t.Errorf("kept %d bytes of stderr, the first being %.40q", kept, result.Tests[0].Stderr)
	}
}

func TestChoosingAndOrdering(t *testing.T) {
	files := "-- problem.yml --\ngroups: {1: {}, 2: {}, 10: {}}\n"
	for _, name := range []string{"1", "1a", "2a", "2b", "10a"} {
		files += fmt.Sprintf("-- tests/%s.in --\n-- tests/%[1]s.out --\n", name)
	}
	var started, listed []string
	result := run(t, folder(t, files), judge.Options{
		Only: []string{"1", "2", "10*"}, First: []string{"10a", "gone", "2b"}, Parallel: 1,
		Progress: func(p judge.Progress) {
			if p.Test != nil {
				started = append(started, fmt.Sprint(p.Test.Name, " ", p.Done, "/", p.Total))
			}
		},
	})
	for _, test := range result.Tests {
		listed = append(listed, test.Name)
	}
	want := [][]string{{"10a 1/4", "2b 2/4", "1 3/4", "2a 4/4"}, {"1", "2a", "2b", "10a"}}
	if diff := cmp.Diff(want, [][]string{started, listed}); diff != "" {
		t.Error(diff)
	}
}

// The solution is slow only the first time, as if another test had been in its way.
func TestSlowTestIsRerunAlone(t *testing.T) {
	shared := t.TempDir()
	state := filepath.Join(shared, "state")
	writeFile(t, state, "crowded")
	script := fmt.Sprintf("load %s; save %[1]s alone; if crowded burn 350", state)
	play(t, tightLimits, judge.Options{Parallel: 2, Writable: []string{shared}}, scene{script, "", judge.OK, ""}, scene{"", "", judge.OK, ""})
}

func TestWarnings(t *testing.T) {
	dir := folder(t, "-- tests/1.in --\nburn 300\n-- tests/1.out --")
	result := run(t, dir, judge.Options{})
	wantWarning(t, result, "default of 2s", true)
	wantWarning(t, result, "default of 256MB", true)

	result = run(t, dir, judge.Options{TimeLimit: 550 * time.Millisecond, MemoryLimit: 64 << 20, Scoring: problem.OIScoring})
	wantWarning(t, result, "default", false)
	if result.Verdict != judge.OK || result.Score == 100 || result.Passed() {
		t.Errorf("%s %v after %v", result.Verdict, result.Score, result.Tests[0].Time)
	}
}

func TestSessionJudgesOtherInputs(t *testing.T) {
	dir := folder(t, "-- gen/gen.cpp --\nsay say $1\n-- brute/brute.cpp --\nsay 7")
	p, err := problem.Load(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	s, err := judge.Open(t.Context(), p, dir+"/main.go", judge.Options{Builder: judge.BuilderFunc(build)})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	t.Chdir(t.TempDir())
	for seed, want := range map[string]judge.Verdict{"7": judge.OK, "8": judge.WA} {
		err := errors.Join(s.RunHelper(t.Context(), p.Generator, []string{seed}, "", "in"), s.RunHelper(t.Context(), p.Brute, nil, "in", "out"))
		if got, testErr := s.Test(t.Context(), "in", "out"); err != nil || testErr != nil || got.Verdict != want {
			t.Errorf("seed %s: %+v, %v, %v", seed, got, err, testErr)
		}
	}
	err = s.RunHelper(t.Context(), p.Generator, nil, "", "failed")
	if _, statErr := os.Stat("failed"); statErr == nil || !errors.As(err, new(*judge.HelperError)) {
		t.Errorf("a generator that crashes gave %v, and its file %v", err, statErr)
	}
}
