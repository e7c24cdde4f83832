package problem

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func TestKattisScoresInEachVersion(t *testing.T) {
	const (
		legacy = "type: scoring"
		draft  = legacy + "\nproblem_format_version: 2023-07-draft"
		final  = legacy + "\nproblem_format_version: 2025-09"
	)
	for _, c := range []struct {
		name, problem, file string
		// settings has a line for each folder of data/secret that has a file.
		settings, tests, want, warning string
	}{
		{"the draft's map", draft, "testdata.yaml",
			"a {scoring: {score: 20}}\nb {scoring: {score: 80, aggregation: sum, require-pass: secret/a}}", "a/1 a/2 b/1 b/2",
			"a: worst of 2 for 20; b: each of 2 for 80 after [a]", ""},
		{"the map in a later version", final, "test_group.yaml",
			"a {scoring: {score: 30, aggregation: min}}\nb {scoring: {score: 70}}", "a/1 b/1",
			"a: worst of 1 for 30; b: worst of 1 for 70", ""},
		{"the draft's defaults", draft, "", "", "1 a/1 a/2 b/1 c/1",
			"secret: each of 1 for 25; a: worst of 2 for 25; b: worst of 1 for 25; c: worst of 1 for 25", ""},
		{"nested groups share their parent's points", draft, "testdata.yaml",
			". {scoring: {score: 50}}\na {scoring: {score: 40, aggregation: sum}}\na/x {scoring: {score: 10}}", "a/x/1 a/y/1 b/x/1 b/y/1",
			"a/x: worst of 1 for 10; a/y: worst of 1 for 30; b: worst of 2 for 10", ""},
		{"a draft with legacy keys", draft, "testdata.yaml", "a {accept_score: 7, grader_flags: min}", "a/1 a/2 b/1 b/2",
			"a: worst of 2 for 7; b: each of 2 for 2", ""},
		{"folders without settings are no groups", final, "", "", "a/1 b/1 b/2", "secret: each of 3 for 100", ""},
		{"nor are folders in a group", final, "test_group.yaml", "a {max_score: 100, score_aggregation: sum}", "a/1 a/big/1", "a: each of 2 for 100", ""},
		{"a group worth nothing", final, "test_group.yaml", "0 {max_score: 0}\n1 {}", "0/1 1/1", "secret/0: worst of 1 for 0; 1: worst of 1 for 100", ""},
		{"all or nothing", final, "test_group.yaml", ". {score_aggregation: pass-fail}\na {max_score: 1}\nb {max_score: 2}", "a/1 b/1", "secret: worst of 2 for 100", ""},
		{"needs are transitive, and those of secret are everyone's", final, "test_group.yaml",
			". {require_pass: sample}\na {max_score: 1}\nb {max_score: 2, require_pass: secret/a}\nc {max_score: 97, require_pass: [secret/b]}", "../sample/1 a/1 b/1 c/1",
			"0: worst of 1 for 0; a: worst of 1 for 1 after [0]; b: worst of 1 for 2 after [0 a]; c: worst of 1 for 97 after [0 a b]", ""},
		{"a legacy minimum covers sub-groups", legacy, "testdata.yaml", "a {accept_score: 9, grader_flags: min}", "a/x/1 a/y/1", "a: worst of 2 for 9", ""},
		{"the last of the grader's modes counts", legacy, "testdata.yaml", ". {accept_score: 60, grader_flags: min avg}", "a/1 a/2 b/1", "secret: mean of 3 for 60", ""},
		{"a minimum of sums", final, "test_group.yaml", ". {score_aggregation: min}\na {max_score: 100, score_aggregation: sum}", "a/1 a/2", "secret: worst of 2 for 100", ""},
		{"the best test", legacy, "testdata.yaml", "a {accept_score: 5, grader_flags: max}", "a/1 a/2", "a: best of 2 for 5", ""},
		{"no maximum", final, "test_group.yaml", ". {max_score: unbounded}", "1", "secret: each of 1 for 100", "no maximum"},
		{"no maximum but the groups' own", final, "test_group.yaml", ". {max_score: unbounded}\na {max_score: 500}", "a/1", "a: worst of 1 for 500", ""},
		{"a custom grader", legacy, "testdata.yaml", ". {grading: custom}", "1", "1: worst of 1 for 100", "testdata.yaml:1: grading: oigo runs no grader, so the problem is judged as pass or fail"},
	} {
		files := "-- abc/problem.yaml --\n" + c.problem + "\n"
		for line := range strings.Lines(c.settings) {
			dir, settings, _ := strings.Cut(strings.TrimSpace(line), " ")
			files += fmt.Sprintf("-- abc/data/secret/%s/%s --\n%s\n", dir, c.file, settings)
		}
		enter(t, files, "abc/data/secret/.keep", tests("abc/data/secret/%s.%s", strings.Fields(c.tests)...))
		_, s := load(t, "abc", "go")
		if got := describeGroups(s); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
		if got := filepath.ToSlash(strings.Join(s.Warnings, "\n")); !strings.Contains(got, c.warning) || c.warning == "" && got != "" {
			t.Errorf("%s: warned %q, want %q", c.name, got, c.warning)
		}
	}
}

func describeGroups(s *Suite) string {
	sizes := map[string]int{}
	for _, t := range s.Tests {
		sizes[t.Group]++
	}
	var lines []string
	for _, g := range s.Groups {
		how := map[Combine]string{Sum: "each", Worst: "worst", Best: "best", Mean: "mean"}[g.Rule.Combine]
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s: %s of %d for %v after %v", g.Name, how, sizes[g.Name], g.Points, g.Needs), " after []"))
	}
	return strings.Join(lines, "; ")
}

func TestAMinimumOfSumsIsExact(t *testing.T) {
	enter(t, kattis+"type: scoring\n-- abc/data/secret/testdata.yaml --\n{accept_score: 10, grader_flags: min}\n"+
		"-- abc/data/secret/a/testdata.yaml --\ngrader_flags: sum\n-- abc/data/secret/b/testdata.yaml --\ngrader_flags: sum",
		tests("abc/data/secret/%s.%s", "a/1", "a/2", "a/3", "b/1", "b/2"))
	_, s := load(t, "abc", "go")
	earned := map[string]float64{"secret/a/1": 10, "secret/b/1": 10, "secret/b/2": 10}
	if got := s.Groups[0].Rule.Score(earned); got != 10 || s.MaxScore() != 20 {
		t.Errorf("%v of %v", got, s.MaxScore())
	}
}

func TestWhatWouldChangeAVerdictIsRefused(t *testing.T) {
	kattisTest, sinolTest := tests("abc/data/secret/%s.%s", "1"), tests(sinolTests, "1")
	const group = "-- abc/data/secret/test_group.yaml --\n"
	for _, c := range [][3]string{
		{kattis, kattisTest + "abc/include/cpp/driver.cpp", "abc/include/cpp: oigo cannot run"},
		{kattis, kattisTest + "abc/include/java/Driver.java", ""},
		{kattis + "constants: {n: 5}\n-- abc/output_validator/v.py --\n{{n}}", kattisTest, "constants: oigo does not put them"},
		{kattis + "constants: {n: 5}", kattisTest + "abc/output_validator/v.py", ""},
		{kattis, kattisTest + "abc/data/secret/1.files/words.in", "1.files: oigo cannot run"},
		{kattis + group + "args: [-v]", kattisTest, "args: oigo cannot run"},
		{kattis + "type: scoring\n" + group + "require_pass: secret/z", kattisTest, `test_group.yaml:1: require_pass: "secret/z" is no folder`},
		{"-- abc/config.yml --\nextra_execution_args: {cpp: -v}", sinolTest, "config.yml:1: extra_execution_args.cpp: oigo cannot run"},
		{"-- abc/config.yml --\nextra_execution_files: {py: [lib.py], cpp: []}\nfake_time: zero", sinolTest, ""},
	} {
		enter(t, c[0], c[1])
		p, err := Load(t.Context(), "abc")
		check(t, err)
		if _, err := judgeable(p); (err == nil) != (c[2] == "") || !strings.Contains(filepath.ToSlash(fmt.Sprint(err)), c[2]) {
			t.Errorf("%q, %s: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}

func TestAFolderThatBreaksOnAFailure(t *testing.T) {
	for _, c := range []struct{ secret, a, failed, want string }{
		{"on_reject: continue", "on_reject: break", "a/10", "a/2"},
		{"on_reject: continue", "on_reject: break", "a/2", ""},
		{"on_reject: break", "", "a/1", "a/10 a/2 b/1"},
		{"", "", "a/1", "a/10 a/2 b/1"},
		{"on_reject: continue", "", "a/1", ""},
		{"on_reject: break", "on_reject: continue", "a/1", "b/1"},
		{"on_reject: break", "grader_flags: accept_if_any_accepted", "a/10", "a/2"},
		{"on_reject: break", "grader_flags: accept_if_any_accepted", "a/1", "a/10 a/2 b/1"},
		{"on_reject: break", "grader_flags: always_accept", "a/1", "a/10 a/2"},
	} {
		enter(t, fmt.Sprintf("-- abc/problem.yaml --\ntype: scoring\n-- abc/data/secret/testdata.yaml --\n%s\n-- abc/data/secret/a/testdata.yaml --\n%s", c.secret, c.a),
			tests("abc/data/secret/%s.%s", "a/1", "a/2", "a/10", "b/1"))
		_, s := load(t, "abc", "go")
		unreached := s.Unreached(func(test string) bool { return test == "secret/"+c.failed })
		if got := strings.ReplaceAll(strings.Join(unreached, " "), "secret/", ""); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestUnreachedTestsAreLeftOutOfTheScore(t *testing.T) {
	for _, c := range []struct {
		problem, flags string
		want           float64
	}{
		{"", "sum", 12},
		{"", "min", 12},
		{"", "avg", 12},
		{"grading: {on_reject: grade}", "sum", 36},
		{"grading: {on_reject: grade}", "avg", 18},
	} {
		enter(t, fmt.Sprintf("-- abc/problem.yaml --\ntype: scoring\n%s\n-- abc/data/secret/testdata.yaml --\n{accept_score: 12, grader_flags: %s}\n", c.problem, c.flags)+
			"-- abc/data/secret/a/testdata.yaml --\ngrader_flags: sum", tests("abc/data/secret/%s.%s", "a/1", "a/2", "a/3", "b/1"))
		_, s := load(t, "abc", "go")
		earned := map[string]float64{"secret/a/1": 12, "secret/a/2": 0, "secret/a/3": 12, "secret/b/1": 12}
		for _, name := range s.Unreached(func(test string) bool { return earned[test] == 0 }) {
			delete(earned, name)
		}
		got := 0.0
		for _, g := range s.Groups {
			got += g.Rule.Score(earned)
		}
		if got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
