//go:build unix

package judge_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/oigo-cp/oigo/judge"
)

// referee plays scenes in which the checker, or the interactor, performs the
// test's input, and the solution is fixed.
func referee(t *testing.T, role, config, solution string, scenes ...scene) *judge.Result {
	t.Helper()
	script := "obey $1"
	if role == "interactor" && !strings.Contains(config, "protocol") {
		script = "" // the test is on its standard input
	}
	files := fmt.Sprintf("-- problem.yml --\n%s\n-- main.go --\n%s\n-- %s/main.cpp --\n%s", config, solution, role, script)
	return play(t, files, judge.Options{Parallel: 4}, scenes...)
}

func group(name string, verdict judge.Verdict, score, maxScore float64, needs ...string) judge.GroupResult {
	return judge.GroupResult{Name: name, Verdict: verdict, Score: score, MaxScore: maxScore, Needs: needs}
}

func scores(result *judge.Result) (scores []float64) {
	for _, test := range result.Tests {
		scores = append(scores, test.Score)
	}
	return scores
}

func TestSinolChecker(t *testing.T) {
	result := referee(t, "checker", "", "say mine",
		scene{"load $2; say OK; say output $line", "theirs", judge.OK, "output mine"},
		scene{"load $3; say OK; say answer $line; say 40", "theirs", judge.OK, "answer theirs"},
		scene{"verdict OK||100/3", "", judge.OK, ""},
		scene{"verdict OK||7.01", "", judge.OK, ""},
		scene{"verdict OK||0", "", judge.OK, ""},
		scene{"say WRONG; say too long; exit 1", "", judge.WA, "too long"},
		scene{"say OK then", "", judge.WA, "OK then"},
		scene{"", "", judge.WA, "no verdict"},
		scene{"say OK; exit 2", "", judge.SE, "exit status 2"},
		scene{"say OK; panic oops", "", judge.SE, "panic: oops"},
		scene{"verdict OK||lots", "", judge.SE, "not a percentage"},
		scene{"verdict OK||101", "", judge.SE, "not a percentage"},
		scene{"verdict OK||1/0", "", judge.SE, "not a percentage"},
	)
	if diff := cmp.Diff([]float64{100, 40, 34, 8, 0, 0}, scores(result)[:6]); diff != "" {
		t.Error(diff)
	}
	if result.Verdict != judge.WA || !result.SystemError() {
		t.Errorf("verdict %s, system error %v", result.Verdict, result.SystemError())
	}
}

func TestTestlibChecker(t *testing.T) {
	result := referee(t, "checker", "protocol: testlib", "say mine",
		scene{"log points 12.5 close; exit 7", "", judge.OK, "close"},
		scene{"load $2; unless mine exit 1", "theirs", judge.OK, ""},
		scene{"load $3; log wrong answer $line; exit 1", "theirs", judge.WA, "wrong answer theirs"},
		scene{"exit 2", "", judge.WA, "rejected"},
		scene{"exit 4", "", judge.WA, ""},
		scene{"log FAIL; exit 3", "", judge.SE, "FAIL"},
		scene{"panic also exits with 2", "", judge.SE, "panic"},
		scene{"mumble checking...; panic mid-line", "", judge.SE, "status 2: panic: mid-line"},
		scene{"exit 7", "", judge.SE, "no points"},
	)
	if diff := cmp.Diff([]float64{12.5, 100, 0}, scores(result)[:3]); diff != "" {
		t.Error(diff)
	}
}

func TestPointsOfANeededGroupCountAsAShare(t *testing.T) {
	const config = "protocol: testlib\ngroups: {1: {points: 10}, 2: {points: 20}, 3: {points: 30, needs: 1}, 4: {points: 40, needs: 2}}"
	earns := func(points string) scene { return scene{"log points " + points + "; exit 7", "", judge.OK, ""} }
	result := referee(t, "checker", config, "say mine", earns("10"), earns("5"), earns("30"), earns("40"))
	want := []judge.GroupResult{group("1", judge.OK, 10, 10), group("2", judge.OK, 5, 20), group("3", judge.OK, 30, 30, "1"), group("4", judge.OK, 10, 40, "2")}
	if diff := cmp.Diff(want, result.Groups); diff != "" {
		t.Error(diff)
	}
}

func TestKattisValidator(t *testing.T) {
	result := referee(t, "checker", "protocol: kattis", "say mine",
		scene{"save ${3}score_multiplier.txt 0.25; exit 42", "", judge.OK, ""},
		scene{"read; if mine exit 42", "", judge.OK, ""},
		scene{"load $2; save ${3}judgemessage.txt not $line; exit 43", "theirs", judge.WA, "not theirs"},
		scene{"exit 0", "", judge.SE, "42 or 43"},
	)
	if diff := cmp.Diff([]float64{25, 100, 0, 0}, scores(result)); diff != "" {
		t.Error(diff)
	}
}

func TestCheckerThatDoesNotCompileIsSE(t *testing.T) {
	result := run(t, folder(t, "-- checker/c.cpp --\nsyntax error\n-- tests/1.in --\n-- tests/1.out --"), judge.Options{})
	if result.Verdict != judge.SE || !strings.Contains(result.Message, "c.cpp: it does not compile") {
		t.Errorf("%+v", result)
	}
}

func TestPythonChecker(t *testing.T) {
	needTool(t, "python3")
	play(t, "-- checker/check.py --\nimport sys\nprint('OK' if int(open(sys.argv[2]).read()) > 1 else 'NO')", judge.Options{},
		scene{"say 2", "", judge.OK, ""}, scene{"say 1", "", judge.WA, ""}, scene{"say x", "", judge.SE, "ValueError"})
	play(t, "-- checker/check.py --\nimport sys\n  print('OK')", judge.Options{}, scene{"", "", judge.SE, "IndentationError"})
}

// obedient is a solution that does what the interactor's first word says.
const obedient = `read
if echo say hello;read;exit 0
if crash panic
if spin burn 100000
if hang read
if spam flood 100000
if leave exit 0
if stay say hello;read;panic after the end
if chat repeat 100 say ping;read`

func TestSinolInteractor(t *testing.T) {
	t.Parallel()
	const start = "connect $2 $3; "
	result := referee(t, "interactor", "time: 200ms\noutput: 1MB", obedient,
		scene{start + "say echo; read; if hello verdict OK|well done|50", "", judge.OK, "well done"},
		scene{start + "say echo; read; say 2; verdict WRONG|no", "", judge.WA, "no"},
		scene{start + "say chat; repeat 100 read;say pong; verdict WRONG", "", judge.WA, ""},
		scene{start + "say stay; read; verdict WRONG|rejected", "", judge.WA, "rejected"},
		scene{start + "say stay; read; verdict OK", "", judge.OK, "itself got RE"},
		scene{start + "say crash; read; verdict WRONG|cut off", "", judge.WA, "cut off; the solution itself got RE"},
		scene{start + "say crash; read", "", judge.RE, "panic"},
		scene{start + "say spin; read", "", judge.TLE, ""},
		scene{start + "say hang; read; verdict WRONG", "", judge.TLE, "flush"},
		scene{start + "say spam; repeat 200000 read; verdict WRONG", "", judge.OLE, ""},
		scene{start + "say leave; read; exit 141", "", judge.WA, "ended before"},
		scene{start + "say leave; read", "", judge.SE, "without a verdict"},
		scene{start + "say echo; panic broken", "", judge.SE, "panic: broken"},
	)
	want := []judge.Exchange{{From: judge.Interactor, Text: "echo"}, {From: judge.Solution, Text: "hello"}, {From: judge.Interactor, Text: "2"}}
	if diff := cmp.Diff(want, result.Tests[1].Transcript); diff != "" || result.Tests[0].Score != 50 || result.Tests[0].Transcript != nil {
		t.Errorf("%s\n%+v", diff, result.Tests[0])
	}
	if long := result.Tests[2].Transcript; len(long) != 31 || long[10].Text != "lines left out: 171" || long[30].Text != "pong" {
		t.Errorf("%+v", long)
	}
}

func TestFailureAfterALongInteractionStillHasATranscript(t *testing.T) {
	const files = "-- main.go --\nrepeat 1000 say ping;read\n-- interactor/main.cpp --\n"
	const talk = "connect $2 $3; repeat 1000 read;say pong; "
	long := scene{talk + "verdict OK", "", judge.OK, ""}
	result := play(t, files, judge.Options{Parallel: 1}, long, long, scene{talk + "verdict WRONG|no", "", judge.WA, "no"})
	if len(result.Tests[2].Transcript) == 0 {
		t.Error("no transcript")
	}
}

// As on a busy machine, this takes far longer than the wall clock allows, but never stalls.
func TestSlowButFlowingInteractionIsNoTLE(t *testing.T) {
	t.Parallel()
	referee(t, "interactor", "time: 200ms", "repeat 30 say ping;read",
		scene{"connect $2 $3; repeat 30 read;sleep 100;say pong; verdict OK", "", judge.OK, ""})
}

func TestSinolInteractorWithTwoProcesses(t *testing.T) {
	referee(t, "interactor", "processes: 2", "read\nsay $1:$line",
		scene{"connect $2 $3; say $1; read; connect $4 $5; say $line; read; verdict OK|$line", "", judge.OK, "1:0:2"})
}

func TestTheFailedProcessWithTheLowestNumberDecides(t *testing.T) {
	referee(t, "interactor", "processes: 2", "read\nexit $line",
		scene{"connect $4 $5; say 11; read; connect $2 $3; say 10; read", "", judge.RE, "exit status 10"})
}

func TestTestlibAndKattisInteractors(t *testing.T) {
	t.Parallel()
	for protocol, exits := range map[string][2]string{"testlib": {"exit 0", "exit 1"}, "kattis": {"exit 42", "exit 43"}} {
		accept, reject := exits[0], exits[1]
		referee(t, "interactor", "time: 200ms\nprotocol: "+protocol, obedient,
			scene{"say echo; read; " + accept, "", judge.OK, ""},
			scene{"say stay; read; log no good; " + reject, "", judge.WA, "no good"},
			scene{"say spam; read; " + reject, "", judge.WA, ""},
			scene{"say stay; read; " + accept, "", judge.RE, "after the end"},
			scene{"say crash; read; say anyone?; " + reject, "", judge.RE, "panic"},
			scene{"say spin; read; " + reject, "", judge.TLE, ""},
			scene{"say leave; read; " + reject, "", judge.WA, ""},
			scene{"say echo; exit 3", "", judge.SE, ""},
		)
	}
}

func TestTestlibCheckerFollowsInteractor(t *testing.T) {
	const files = "-- problem.yml --\nprotocol: testlib\n-- main.go --\nsay 5\n-- interactor/i.cpp --\nobey $1\n-- checker/c.cpp --\nload $2\nunless 5 exit 1"
	play(t, files, judge.Options{}, scene{"read; save $2 $line", "", judge.OK, ""}, scene{"read; save $2 6", "", judge.WA, ""})
}

func TestNothingStaleIsUsed(t *testing.T) {
	dir := folder(t, `
-- problem.yml --
generate: {1: a}
-- gen/gen.cpp --
say say $2
-- model/model.cpp --
say a
-- checker/checker.cpp --
say OK`)
	opts := judge.Options{CacheDir: t.TempDir()}
	step := func(change, wantMessage string) {
		t.Helper()
		write(t, dir, change)
		if got := run(t, dir, opts).Tests[0].Message; got != wantMessage {
			t.Errorf("after %q: %q, want %q", change, got, wantMessage)
		}
	}
	step("-- problem.yml --\ngenerate: {1: b}", "")
	if err := os.RemoveAll(dir + "/checker"); err != nil {
		t.Fatal(err)
	}
	step("", `line 1: expected "a", got "b"`)
	step("-- problem.yml --\ngenerate: {1: c}", `line 1: expected "a", got "c"`)
	step("-- gen/gen.cpp --\nsay say $2$2", `line 1: expected "a", got "cc"`)
	step("-- model/model.cpp --\nread\nsay $line", `line 1: expected "say", got "cc"`)
	step("-- problem.yml --\ngenerate: {1: d}\n-- tests/1.out --\ndd", "")

	made, _ := filepath.Glob(opts.CacheDir + "/*/*/in")
	before := map[string]os.FileInfo{}
	for _, path := range made {
		before[path], _ = os.Stat(path)
	}
	step("", "")
	again, _ := filepath.Glob(opts.CacheDir + "/*/*/in")
	for _, path := range again {
		if after, _ := os.Stat(path); !os.SameFile(before[path], after) {
			t.Error("an unchanged problem generated its tests again")
		}
	}
	if len(again) == 0 {
		t.Error("nothing is cached")
	}
}

func TestScriptIsRunAgainWhenAFileBelowItChanges(t *testing.T) {
	dir := folder(t, "-- prog/abcingen.sh --\ncat \"$(dirname \"$0\")/seeds/1\" >abc1.in\n-- out/abc1.out --\n7")
	opts := judge.Options{CacheDir: t.TempDir()}
	for seed, want := range map[string]judge.Verdict{"say 7": judge.OK, "say 8": judge.WA} {
		writeFile(t, dir+"/prog/seeds/1", seed)
		if got := run(t, dir, opts); got.Verdict != want {
			t.Errorf("%q: got %s %s, want %s", seed, got.Verdict, got.Message, want)
		}
	}
}

func TestHelpersRunUnderLimits(t *testing.T) {
	for files, want := range map[string]string{
		"-- problem.yml --\ngenerate: {1: }\n-- gen/g.cpp --\nexit 3\n-- tests/1.out --": "g.cpp: making the input of test 1: exit status 3",
		"-- prog/abc.cpp --\nallocate 100000\n-- in/abc1.in --":                          "abc.cpp: making the answer of test 1: it used more than",
		"-- prog/abcingen.cpp --\nsave ../../outside.in 1\n-- config.yml --":             "abcingen.cpp: exit status 2",
	} {
		needConfinement(t)
		if result := run(t, folder(t, files), judge.Options{}); result.Verdict != judge.SE || !strings.Contains(result.Message, want) {
			t.Errorf("got %s %q, want SE %q", result.Verdict, result.Message, want)
		}
	}
}

func TestSinolPackageFromNearlyNothing(t *testing.T) {
	result := run(t, folder(t, `
-- config.yml --
scores: {1: 20, 2: 30, 3: 10, 4: 40}
subtask_dependencies: {3: [2], 4: [3]}
-- prog/abcingen.cpp --
save abc1a.in say 1
save abc2a.in say 1
save abc2b.in say 2
save abc3a.in say 1
save abc4a.in say 1
save notes.txt not a test
-- prog/abc.cpp --
say 1
-- in/abc0.in --
say 0
-- out/abc0.out --
0
-- in/abc1a.in --
say replaced by ingen`), judge.Options{})
	want := []judge.GroupResult{group("0", judge.OK, 0, 0), group("1", judge.OK, 20, 20), group("2", judge.WA, 0, 30), group("3", judge.WA, 0, 10, "2"), group("4", judge.OK, 40, 40, "3")}
	if diff := cmp.Diff(want, result.Groups); diff != "" || result.Score != 60 || result.MaxScore != 100 {
		t.Errorf("%v/%v %s\n%s", result.Score, result.MaxScore, result.Message, diff)
	}
}

func TestIngenScriptMayWriteBesideItself(t *testing.T) {
	dir := folder(t, `
-- prog/abcingen.sh --
cd "$(dirname "$0")" && cp seed ../work && cat ../work >"$OLDPWD/abc1.in"
-- prog/seed --
say 7
-- out/abc1.out --
7`)
	result := run(t, dir, judge.Options{})
	if _, err := os.Stat(dir + "/work"); !result.Passed() || err == nil {
		t.Errorf("%+v; the package itself was written to: %v", result, err == nil)
	}
}

func TestIngenScriptSavedOnWindows(t *testing.T) {
	dir := folder(t, "-- prog/abcingen.sh --\nfor i in 1; do\r\necho say 7 >abc$i.in\r\ndone\r\n-- out/abc1.out --\n7")
	if result := run(t, dir, judge.Options{}); !result.Passed() {
		t.Errorf("%+v", result)
	}
}

func TestShellCheckerSavedOnWindows(t *testing.T) {
	const checker = "\ufeffif cmp -s \"$2\" \"$(dirname \"$0\")/wanted\"; then\r\necho OK\r\nfi\r\n"
	play(t, "-- config.yml --\n-- prog/wanted --\n7\n-- prog/abcchk.sh --\n"+checker, judge.Options{},
		scene{"say 7", "", judge.OK, ""}, scene{"say 8", "", judge.WA, ""})
}

func TestScoredKattisPackage(t *testing.T) {
	files := `
-- problem.yaml --
type: scoring
-- data/secret/each/testdata.yaml --
accept_score: 2.5
-- data/secret/whole/testdata.yaml --
accept_score: 40
grader_flags: min
output_validator_flags: float_tolerance 0.1
`
	for name, says := range map[string]string{"sample/1": "YES 1", "secret/each/1": "yes 1", "secret/each/2": "yes 1.01", "secret/whole/1": "Yes 1.01"} {
		files += fmt.Sprintf("-- data/%s.in --\nsay %s\n-- data/%[1]s.ans --\nyes\n1\n", name, says)
	}
	want := []judge.GroupResult{group("0", judge.OK, 0, 0), group("each", judge.WA, 2.5, 5), group("whole", judge.OK, 40, 40)}
	if diff := cmp.Diff(want, run(t, folder(t, files+"-- data/testdata.yaml --\non_reject: continue"), judge.Options{}).Groups); diff != "" {
		t.Error(diff)
	}
	if got := run(t, folder(t, files), judge.Options{}).Score; got != 2.5 {
		t.Errorf("stopping at the failure, it earns %v", got)
	}
}
