//go:build unix

package judge_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/oigo-cp/oigo/judge"
)

// sinolPackage has a checker that performs each test's input.
func sinolPackage(t *testing.T, config string, tests map[string]string) string {
	files := "-- main.go --\nsay 1\n-- config.yml --\n" + config + "\n-- prog/abcchk.cpp --\nobey $1\n"
	for name, script := range tests {
		files += fmt.Sprintf("-- in/abc%s.in --\n%s\n-- out/abc%[1]s.out --\n", name, script)
	}
	return folder(t, files)
}

func TestSinolScores(t *testing.T) {
	const ok, wrong, part = "say OK", "say WRONG", "verdict OK||28"
	for _, c := range []struct {
		config string
		tests  map[string]string
		want   string
	}{
		{"scores: {1: 25, 2: 50, 3: 25}", map[string]string{"1a": part, "2a": part, "3a": part}, "31/100"},
		// What carries over is rounded exactly: 28% of 50 is 14 there.
		{"scores: {1: 25, 2: 50}\nsubtask_dependencies: {2: [1]}", map[string]string{"1a": part, "2a": ok}, "22/75"},
		{"sinol_total_score: 40", map[string]string{"1a": ok, "2a": wrong}, "20/40"},
		{"sinol_contest_type: icpc", map[string]string{"0": ok, "1a": ok, "2a": wrong}, "0/1"},
		{"sinol_contest_type: ICPC", map[string]string{"0": ok, "1a": ok, "2a": ok}, "1/1"},
	} {
		if result := run(t, sinolPackage(t, c.config, c.tests), judge.Options{}); fmt.Sprint(result.Score, "/", result.MaxScore) != c.want {
			t.Errorf("%s: got %v/%v, want %s", c.config, result.Score, result.MaxScore, c.want)
		}
	}
}

func TestTestlibPartialCredit(t *testing.T) {
	result := referee(t, "checker", "protocol: testlib", "say mine",
		scene{"log partially correct (0) none; exit 0", "", judge.OK, "none"},
		scene{"log partially correct (1) x; exit 1", "", judge.OK, ""},
		scene{"log partially correct (42) x; exit 42", "", judge.OK, ""},
		scene{"log partially correct (30) x; exit 80", "", judge.OK, ""},
		scene{"log points points_info=12 x; exit 7", "", judge.OK, ""},
		scene{"log points points_info=half x; exit 7", "", judge.OK, "half"},
		scene{"log checking; log points 3 x; exit 7", "", judge.OK, ""},
		scene{"log partially correct (200) x; exit 200", "", judge.SE, "not a percentage"},
	)
	if diff := cmp.Diff([]float64{0, 1, 42, 30, 12, 0, 3, 0}, scores(result)); diff != "" {
		t.Error(diff)
	}
}

func TestTheWrongProtocolIsNamed(t *testing.T) {
	referee(t, "checker", "protocol: testlib", "say mine",
		scene{"say WRONG", "", judge.SE, `"protocol: sinol"`},
		scene{"verdict OK||50", "", judge.SE, `"protocol: sinol"`},
		scene{"exit 42", "", judge.SE, `"protocol: kattis"`},
		scene{"say OK", "", judge.OK, ""},
		scene{"say DEBUG; log ok 1 number", "", judge.OK, ""})
	referee(t, "checker", "", "say mine",
		scene{"log ok 1 number", "", judge.SE, `"protocol: testlib"`},
		scene{"exit 43", "", judge.SE, `"protocol: kattis"`},
		scene{"log ok so far; say OK", "", judge.OK, ""})
	referee(t, "checker", "protocol: kattis", "say mine", scene{"say OK", "", judge.SE, `"protocol: sinol"`})
}

func TestASinolInteractorsVerdictBeatsItsExitStatus(t *testing.T) {
	referee(t, "interactor", "", "say hello",
		scene{"verdict WRONG|no; exit 2", "", judge.WA, "no"},
		scene{"verdict OK; exit 3", "", judge.OK, ""},
		scene{"exit 2", "", judge.SE, "exit status 2"})
}

func TestASolutionThatAsksForEverIsStopped(t *testing.T) {
	t.Parallel()
	dir := folder(t, "-- main.go --\nrepeat 100000000 say ping;read\n-- interactor/i.cpp --\n-- tests/1.in --\nconnect $2 $3\nrepeat 100000000 read;sleep 10;say pong")
	got := run(t, dir, judge.Options{TimeLimit: 200 * time.Millisecond, Parallel: 1}).Tests[0]
	if got.Verdict != judge.TLE || !strings.Contains(got.Message, "kept on asking") {
		t.Errorf("%s %s", got.Verdict, got.Message)
	}
}

func TestAGeneratorIsRunAgainWhenWhatItReadsChanges(t *testing.T) {
	needTool(t, "python3")
	const header = "import os, random, subprocess, sys\ncommon = os.path.join(os.path.dirname(__file__), '../../common')\nsys.path.insert(0, common)\n"
	for script, isCached := range map[string]bool{
		"import util\nprint(util.test)":                                                       true,
		"exec(open(common + '/util.py').read())\nprint(test)":                                 true,
		"subprocess.run([sys.executable, '-c', 'import util; print(util.test)'], cwd=common)": false,
	} {
		dir := folder(t, "-- problem.yml --\ngenerate: {1: }\n-- tests/1.out --\n7\n-- gen/gen.py --\n"+header+script+"\nprint('log', random.random())")
		opts := judge.Options{CacheDir: t.TempDir()}
		for _, c := range []struct {
			says string
			want judge.Verdict
		}{{"7", judge.OK}, {"88", judge.WA}} {
			writeFile(t, dir+"/../common/util.py", "test = 'say "+c.says+"'")
			first, second := run(t, dir, opts), run(t, dir, opts)
			if first.Verdict != c.want || second.Verdict != c.want || (first.Tests[0].Stderr == second.Tests[0].Stderr) != isCached {
				t.Errorf("%s, saying %s: %+v, then %+v", script, c.says, first, second)
			}
		}
	}
}

func TestAPackagesBytesAreNotCleaned(t *testing.T) {
	dir := folder(t, "-- main.go --\nquote\n-- config.yml --\n-- in/abc1.in --\n1\r\n-- out/abc1.out --\n\"1\\r\\n\"\n-- tests/0.in --\n1\r\n-- tests/0.out --\n\"1\\n\"")
	if result := run(t, dir, judge.Options{}); !result.Passed() || len(result.Tests) != 2 {
		t.Errorf("%+v", result)
	}
}
