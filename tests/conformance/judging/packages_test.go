//go:build conformance

package judging

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	checking "github.com/oigo-cp/oigo/internal/commands/check"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

func glob(t *testing.T, elements ...string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(elements...))
	check(t, err)
	return paths
}

// The packages record what each of their solutions gets in each group, and a check holds them to that.
func TestConformanceSinolMakePackages(t *testing.T) {
	exempt := map[string]string{
		"rus": "its solution is in Rust",
		"stc": "its memory limit of 1,000 KiB is below any program's address space",
	}
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(filepath.Join(given(t, "OIGO_SINOL_MAKE"), "tests/packages"))))
	all, packages, solutions := glob(t, dir, "*"), 0, 0
	for _, path := range all {
		t.Run(filepath.Base(path), func(t *testing.T) {
			job, err := workflow.Open(t.Context(), path, workflow.Settings{})
			check(t, err)
			defer job.Close()
			if job.Problem.Format != problem.Sinol {
				t.Fatalf("it is read as %s", job.Problem.Format)
			}
			settings, err := job.Problem.SinolSettings()
			if check(t, err); settings["sinol_expected_scores"] == nil {
				t.Skip("it expects nothing")
			} else if reason := exempt[job.Problem.Name]; reason != "" {
				t.Skip(reason)
			}
			results, _, err := checking.Problem(t.Context(), job, checking.Options{NoLimitRange: true})
			check(t, err)
			packages++
			for _, r := range results {
				if !r.Entry.Passed() {
					t.Errorf("%s: %v %s", r.Solution.Name, r.Entry.Findings, firstFault(&r.Entry.Result))
				} else if !r.Entry.Skipped {
					solutions++
				}
			}
		})
	}
	t.Logf("%d solutions of %d packages get what is expected; all %d packages load", solutions, packages, len(all))
}

func TestConformanceTutorialPackages(t *testing.T) {
	root := given(t, "OIGO_TASK_EXAMPLES")
	for _, id := range []string{"kwa", "tre", "lea", "puz", "gue"} {
		t.Run(id, func(t *testing.T) {
			p := load(t, filepath.Join(root, "tutorial", id))
			if id == "gue" {
				// Its checker includes an oi.h that the package lacks.
				header, err := os.ReadFile(filepath.Join(root, "tutorial/lea/prog/oi.h"))
				dir := filepath.Join(t.TempDir(), id)
				check(t, err, p.Import(t.Context(), dir))
				write(t, filepath.Join(dir, "prog/oi.h"), string(header))
				p = load(t, dir)
			}
			source := filepath.Join(p.Dir, "prog", id+".cpp")
			if p.Model == nil {
				source = "testdata/squares.cpp"
			}
			result := run(t, p, source, options(t))
			if !result.Passed() || result.MaxScore != 100 {
				t.Errorf("the right solution gets %v/%v: %s", result.Score, result.MaxScore, firstFault(result))
			}
			// By convention, b marks a wrong solution.
			wrong := glob(t, p.Dir, "prog", id+"b*.cpp")
			for _, source := range wrong {
				if result := run(t, p, source, options(t)); result.Passed() || result.SystemError() || result.Verdict == judge.CE {
					t.Errorf("%s gets %s: %s", filepath.Base(source), result.Verdict, firstFault(result))
				}
			}
			t.Logf("%d tests; the right solution passes and %d wrong ones fail", len(result.Tests), len(wrong))
		})
	}
}

func TestConformanceOIOIOIArchives(t *testing.T) {
	files := filepath.Join(given(t, "OIGO_OIOIOI"), "oioioi/sinolpack/files")
	// OIOIOI refuses these too.
	refused := map[string]bool{"test_scores_nonexistent_fail.zip": true, "test_scores_notexhaustive_fail.zip": true, "test_inwer_failure.zip": true}
	archives := append(glob(t, files, "test_*.zip"), glob(t, files, "test_*.tgz")...)
	for _, archive := range archives {
		name := filepath.Base(archive)
		p := load(t, archive)
		if p.Format != problem.Sinol {
			t.Errorf("%s is read as %s", name, p.Format)
		}
		suite, err := p.Suite("cpp", "")
		if err == nil {
			err = suite.Unpaired(suite.Tests)
		}
		if p.Ingen == nil && (err != nil) != refused[name] {
			t.Errorf("%s: %v", name, err)
		}
	}

	judged := []struct {
		archive, source string
		want            judge.Verdict
	}{
		{"test_full_package.tgz", "sum.c", judge.OK},
		{"test_full_package_with_dependecy.tgz", "sum.c", judge.OK},
		{"test_simple_interactive.tgz", "abc.cpp", judge.OK},
		{"test_simple_interactive.tgz", "abcb.cpp", judge.RE},
		{"test_sigpipe_interactor.tgz", "abc.cpp", judge.WA},
		{"test_sigpipe_interactor.tgz", "abc1.cpp", judge.RE},
		{"test_interactor_failure.tgz", "abc.cpp", judge.SE},
	}
	for _, c := range judged {
		p := load(t, filepath.Join(files, c.archive))
		if result := run(t, p, filepath.Join(p.Dir, "prog", c.source), options(t)); result.Verdict != c.want {
			t.Errorf("%s, %s: got %s, want %s: %s", c.archive, c.source, result.Verdict, c.want, firstFault(result))
		}
	}
	t.Logf("%d archives read, %d solutions judged", len(archives), len(judged))
}

// A Kattis package files each solution under the verdict that it gets.
func TestConformanceKattisExamples(t *testing.T) {
	root := given(t, "OIGO_PROBLEMTOOLS")
	verdicts := map[string]string{"accepted": "OK", "wrong_answer": "WA", "time_limit_exceeded": "TLE", "run_time_error": "RE MLE"}
	opts := options(t)
	opts.SIO, opts.TimeLimit = false, 300*time.Millisecond
	solutions := 0
	for _, name := range []string{"hello", "different", "guess", "oddecho"} {
		p := load(t, filepath.Join(root, "examples", name))
		for folder, want := range verdicts {
			for _, source := range glob(t, p.Dir, "submissions", folder, "*.c[cp]*") {
				solutions++
				opts := opts
				if name == "hello" {
					opts.TimeLimit = 10 * time.Second // time enough to fill its memory
				}
				result := run(t, p, source, opts)
				if !strings.Contains(want, string(result.Verdict)) || want == "OK" && result.Score != 100 {
					t.Errorf("%s/%s: got %s %v, want %s: %s", name, filepath.Base(source), result.Verdict, result.Score, want, firstFault(result))
				}
			}
		}
	}
	t.Logf("%d solutions judged", solutions)
}

func TestConformanceTestlib(t *testing.T) {
	root := given(t, "OIGO_TESTLIB")
	for _, c := range []struct {
		role, program string
		tests         [][3]string // input, answer and verdict
	}{
		{"checker", "checkers/ncmp.cpp", [][3]string{{"1 2", "3", "OK"}, {"1 2", "4", "WA"}, {"2 1 2 3 4", "3", "WA"}, {"1 2", "x", "SE"}}},
		{"interactor", "interactors/interactor-a-plus-b.cpp", [][3]string{{"2 1 2 3 4", "", "OK"}, {"x", "", "SE"}}},
	} {
		dir := t.TempDir()
		write(t, filepath.Join(dir, "problem.yml"), "protocol: testlib")
		for _, file := range []string{c.program, "testlib.h"} {
			source, err := os.ReadFile(filepath.Join(root, file))
			check(t, err)
			write(t, filepath.Join(dir, c.role, filepath.Base(file)), string(source))
		}
		for i, test := range c.tests {
			write(t, filepath.Join(dir, "tests", fmt.Sprint(i, ".in")), test[0])
			write(t, filepath.Join(dir, "tests", fmt.Sprint(i, ".ans")), test[1])
		}
		result := run(t, load(t, dir), "testdata/sums.cpp", options(t))
		if len(result.Tests) != len(c.tests) {
			t.Fatal(result.Message)
		}
		for i, test := range result.Tests {
			if string(test.Verdict) != c.tests[i][2] {
				t.Errorf("%s on %q: %s %s", c.program, c.tests[i], test.Verdict, test.Message)
			}
		}
	}
}
