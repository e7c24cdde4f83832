package problem

import (
	"archive/zip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// enter moves to a new folder with the files of a txtar, and empty files of the other names.
func enter(t *testing.T, files string, empty ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	archive := txtar.Parse([]byte(files))
	for _, name := range strings.Fields(strings.Join(empty, " ")) {
		archive.Files = append(archive.Files, txtar.File{Name: name})
	}
	for _, f := range archive.Files {
		check(t, os.MkdirAll(filepath.Dir(f.Name), 0o777), os.WriteFile(f.Name, f.Data, 0o666))
	}
}

// tests names the input and answer of each test, from a pattern with one %s for the name and one for "in" or "out".
func tests(pattern string, names ...string) (files string) {
	for _, name := range names {
		files += fmt.Sprintf(pattern+" ", name, "in") + fmt.Sprintf(pattern+" ", name, "out")
	}
	return files
}

const (
	ownTests   = "abc/tests/%s.%s"
	sinolTests = "abc/%[2]s/abc%[1]s.%[2]s"
)

func load(t *testing.T, path, lang string) (*Problem, *Suite) {
	t.Helper()
	p, err := Load(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { p.Close() })
	s, err := p.Suite(lang, "")
	check(t, err)
	return p, s
}

// judgeable returns the suite if all of it can be judged.
func judgeable(p *Problem) (*Suite, error) {
	s, err := p.Suite("cpp", "")
	if err != nil {
		return nil, err
	}
	return s, s.Unpaired(s.Tests)
}

func summary(s *Suite) (lines []string) {
	for _, t := range s.Tests {
		lines = append(lines, fmt.Sprintf("%s in %s: %s %s", t.Name, t.Group, FormatTime(t.Limits.Time), FormatMemory(t.Limits.Memory)))
	}
	for _, g := range s.Groups {
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s worth %v %v", g.Name, g.Points, g.Needs), " []"))
	}
	return lines
}

func want(t *testing.T, s *Suite, lines ...string) {
	t.Helper()
	if diff := cmp.Diff(lines, summary(s)); diff != "" {
		t.Error(diff)
	}
}

func TestUnits(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"500 msec": 500e6, "0,5 s": 500e6, "0,500s": 500e6, ".5S": 500e6, "2 seconds": 2e9, "1\u00a0500 ms": 1500e6, "1 min": 60e9, "2 sek.": 2e9,
	} {
		if got, err := ParseTime(text); got != want || err != nil {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]int64{"32 mb": 32 << 20, "32MiB": 32 << 20, "1,5 GB": 1536 << 20, "66000 KB": 66000 << 10, "256 megabytes": 256 << 20} {
		if got, err := ParseMemory(text); got != want || err != nil {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"2": "needs a unit", "2 MB": "unknown unit", "-1s": "positive", "0s": "between", "1,500 ms": "write 1500 or 1.500", "1e3s": "positive", "99999999999999999999s": "between",
	} {
		if _, err := ParseTime(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzUnits(f *testing.F) {
	f.Add("0,5 s")
	f.Add("1.3 kb")
	f.Fuzz(func(t *testing.T, text string) {
		if d, err := ParseTime(text); err == nil {
			if again, err := ParseTime(FormatTime(d)); again != d || err != nil {
				t.Errorf("%v came back as %v, %v", d, again, err)
			}
		}
		if size, err := ParseMemory(text); err == nil {
			if again, err := ParseMemory(FormatMemory(size)); again != size || err != nil {
				t.Errorf("%v came back as %v, %v", size, again, err)
			}
		}
	})
}

const fullConfig = `title: Głosowanie
id: glo
for: [go, sio]
time: "0,5 s"
compare: float:1e-6
scoring: oi
library: lib
groups:
  1: {points: 40, memory: 16MB}
  2: {time: 5s, needs: [1]}
  10:
tests:
  2b: {time: 7s}
generate:
  2a: path 200000
`

func FuzzConfig(f *testing.F) {
	f.Add([]byte(fullConfig))
	f.Add([]byte("a: &a [*a]\nscores: {1: 2}\noverride_limits: {cpp: {time_limits: {1: 5}}}\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		keys, file, err := decodeYAML[configKeys]("problem.yml", data, onlyKnownKeys)
		if err == nil {
			_, err = parseConfig(keys, file)
		}
		if keys, file, sinolErr := decodeYAML[sinolKeys]("problem.yml", data, anyKeys); sinolErr == nil {
			err = errors.Join(err, (&Problem{sinol: &sinolConfig{}}).parseSinolConfig(keys, file, folder{}))
		}
		if keys, file, kattisErr := decodeYAML[kattisKeys]("problem.yml", data, anyKeys); kattisErr == nil {
			kattisTitle(file, keys.Name)
		}
		if err != nil && !strings.HasPrefix(err.Error(), "problem.yml") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}

func TestOwnFormat(t *testing.T) {
	enter(t, "-- oigo.yml --\ntime: 9s\nmemory: 64MB\nfor: atcoder\n-- abc/problem.yml --\n"+fullConfig+
		"-- abc/gen/main.go --\npackage main\n-- abc/brute/main.go --\npackage main\n-- abc/model/model.go --\npackage model",
		tests(ownTests, "10a", "2b", "glo1a1", "1ocen", "stress-7"), "abc/lib/lib.h abc/lib/lib.cpp abc/tests/._1.in abc/tests/README.md")
	p, s := load(t, "abc", "go")
	want(t, s, "1ocen in 0: 500ms 64MB", "2a in 2: 5s 64MB", "2b in 2: 7s 64MB", "10a in 10: 500ms 64MB", "glo1a1 in 1: 500ms 16MB", "stress-7 in 0: 500ms 64MB",
		"0 worth 0", "1 worth 40", "2 worth 30 [1]", "10 worth 30")
	got := fmt.Sprint(p.Format, " ", p.Title, p.For, p.Scoring, " ", p.Compare.Absolute, p.Library.Args, s.Tests[1].Args, p.MemoryLimit("go")>>20, p.Model, s.TimeDefaulted, s.Warnings)
	if want := "oigo Głosowanie[go sio]oi 1e-06 [lib.cpp] [path 200000] 16 <nil> false []"; got != want || p.AnswerSource(s.Tests[1]) != p.Brute {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNoConfigIsOneGroup(t *testing.T) {
	enter(t, "", tests("abc/%[2]s/%[1]s.%[2]s", "0", "test2", "test10"))
	p, s := load(t, "abc", "go")
	want(t, s, "0 in 1: 2s 256MB", "test2 in 1: 2s 256MB", "test10 in 1: 2s 256MB", "1 worth 100")
	if p.Format != Native || len(p.For) > 0 || !s.TimeDefaulted || !s.MemoryDefaulted {
		t.Errorf("%+v\n%+v", p, s)
	}
}

func TestMemoryLimitIsNotInventedForMereCode(t *testing.T) {
	enter(t, "", "code/main.go abc/tests/1.in")
	for dir, want := range map[string]int64{"code": 0, "abc": 256 << 20} {
		if p, err := Load(t.Context(), dir); err != nil || p.MemoryLimit("go") != want {
			t.Errorf("%s: %+v, %v", dir, p, err)
		}
	}
}

func TestBadInputNamesFileAndCause(t *testing.T) {
	const config = "-- abc/problem.yml --\n"
	for files, want := range map[string]string{
		config + "time: 1s\nmemroy: 1MB":                         `abc/problem.yml:2: unknown key "memroy"; did you mean "memory"?`,
		config + "time_limit: 1s":                                `did you mean "time"?`,
		config + "colour: red":                                   `unknown key "colour"; the keys are compare,`,
		config + "groups:\n  1: {ponits: 5}":                     `abc/problem.yml:2: unknown key "ponits"; did you mean "points"?`,
		config + "memory: 32 parsecs":                            `abc/problem.yml:1: memory: unknown unit "parsecs"`,
		config + "memory: 256":                                   "needs a unit",
		config + "compare: float:1e6":                            "did you mean float:1e-6?",
		config + "time: 1s\ntime: 2s":                            "problem.yml:2: time: already given on line 1",
		config + "time: [1s]":                                    "expected a single value",
		config + "time:1s":                                       "a space after the colon",
		config + "groups:\n\t1: {}":                              "spaces, not tabs",
		config + "time: 1s\n---\ntime: 2s":                       "second document",
		config + "\ntitle: G\xb3osowanie":                        "problem.yml:2: the file is not in UTF-8",
		config + "files: {input: ../x}":                          "not a file's name",
		config + "files: {inptu: x}":                             `did you mean "input"?`,
		config + "files: {input: x}\n-- abc/interactor/i.cpp --": "remove files",
		config + "skip: maybe":                                   "not one of true",
		config + "tests: {7: {time: 1s}}":                        "tests.7: there is no such test",
		config + "id: ../x":                                      "not a short name",
		config + "library: ../x":                                 "not inside",
		config + "library: x":                                    "abc/x: no such folder",
		config + "groups: {1: {}, 2: {}}":                        "groups.2: no test is in group 2",
		config + "groups: {1: {needs: 3}}":                       "depends on group 3",
		config + "groups: {1: {points: -5}}":                     "not a number from 0",
		config + "groups: {easy: {}}":                            "not a group",
		config + "groups: {0: {}}":                               "test 1 is in group 1, which has no points",
		config + "generate: {2: x}":                              "no program in gen/",
		config + "generate: {1: x}\n-- abc/gen/g.cpp --":         "a test of the same name",
		config + "generate: {2: x}\n-- abc/gen/g.cpp --":         "the generated test 2 has no answer",
		"-- oigo.yml --\ntmie: 1s":                               `oigo.yml:1: unknown key "tmie"; did you mean "time"?`,
		"-- abc/problem.yaml --":                                 "rename it to problem.yml",
		"-- abc/tests/2.in --\n-- abc/tests/3.in --":             "abc/tests/2.in has no answer; add 2.out or 2.ans (and 1 more like it)",
		"-- abc/tests/1.ans --":                                  "are both the answer of test 1",
		"-- abc/checker/Check.java --":                           "abc/checker holds no program",
		"-- abc/config.yml --\ntime_limit: 1s\n" + prog:          "abc/config.yml:1: time_limit:",
		"-- abc/config.yml --\nscores: {2: 5}\n" + prog:          "no test is in group 2",
		sinolArgs("-wrapper sh"):                                 "does not pass \"-wrapper\"",
		sinolArgs("-o ../x"):                                     "does not pass \"-o\"",
		sinolArgs("@options"):                                    "does not pass",
		sinolArgs("-Wl,-o,x"):                                    "does not pass",
		sinolArgs("-fplugin=./x.so"):                             "does not pass",
		kattis + "type: multi-pass":                              "cannot judge multi-pass",
		kattis + "type: scorng":                                  `type: "scorng" is not one of pass-fail, scoring`,
		kattis + "validation: Custom":                            "holds none",
		kattis + "validator_flags: float_tolerance":              "incomplete flag",
		"-- abc/config.yml --\nextra_compilation_files: [../config.yml]\n" + prog: "prog/ has no file",
	} {
		enter(t, files, tests(ownTests, "1"))
		p, err := Load(t.Context(), "abc")
		if err == nil {
			_, err = judgeable(p)
		}
		if err == nil || !strings.Contains(filepath.ToSlash(err.Error()), want) {
			t.Errorf("%q:\n got %v\nwant %s", files, err, want)
		}
	}
	if _, err := Load(t.Context(), "missing"); !errors.Is(err, os.ErrNotExist) || err.Error() != "missing: no such folder or file" {
		t.Errorf("a missing folder: %v", err)
	}
}

const (
	prog   = "-- abc/prog/oi.h --"
	kattis = "-- abc/data/secret/.keep --\n-- abc/problem.yaml --\n"
)

func sinolArgs(args string) string {
	return fmt.Sprintf("-- abc/config.yml --\nextra_compilation_args: {cpp: %q}\n%s", args, prog)
}

func TestSinolLimitsAndScores(t *testing.T) {
	enter(t, `-- abc/config.yml --
time_limits: {1: 100, "1b": 200, "2": 300}
memory_limits: {2: 1024}
override_limits:
  cpp: {time_limit: 400, time_limits: {1: 1}, memory_limits: {3: 2048}}
sinol_expected_scores: {}
-- abc/doc/abczad.tex --
% \RAM{1}
\title{Tytuł}
\RAM{64}`, tests(sinolTests, "0", "1a1", "1b", "1ocen", "2", "3", "4", "5", "10"))
	p, s := load(t, "abc", "go")
	want(t, s, "0 in 0: 10s 66000KB", "1a1 in 1: 100ms 66000KB", "1b in 1: 200ms 66000KB", "1ocen in 0: 100ms 66000KB", "2 in 2: 300ms 1MB",
		"3 in 3: 10s 66000KB", "4 in 4: 10s 66000KB", "5 in 5: 10s 66000KB", "10 in 10: 10s 66000KB",
		"0 worth 0", "1 worth 16", "2 worth 16", "3 worth 17", "4 worth 17", "5 worth 17", "10 worth 17")
	if got := fmt.Sprint(p.Format, p.For, p.ID, " ", p.Title, " ", s.TimeDefaulted, s.MemoryDefaulted); got != "sinol[sio]abc Tytuł true false" {
		t.Error(got)
	}
	_, s = load(t, "abc", "cpp")
	if got := summary(s); got[2] != "1b in 1: 400ms 66000KB" || got[5] != "3 in 3: 400ms 2MB" {
		t.Error(got)
	}
}

func TestSinolOddities(t *testing.T) {
	enter(t, "-- abc/config.yml --\n-- abc/doc/abczad.tex --\n\\RAM{64}\n\\RAM{32}", tests(sinolTests, "00", "01", "00ocen"))
	_, s := load(t, "abc", "cpp")
	want(t, s, "00 in 00: 10s 33000KB", "00ocen in 0: 10s 33000KB", "01 in 1: 10s 33000KB", "0 worth 0", "00 worth 50", "1 worth 50")
}

func TestRecentKattisScores(t *testing.T) {
	enter(t, kattis+`problem_format_version: 2025-09
type: [scoring]
limits: {time_limit: 1.5, memory: 64}
-- abc/data/secret/a/test_group.yaml --
max_score: 30
-- abc/data/secret/b/test_group.yaml --
require_pass: [sample, secret/a]
score_aggregation: sum`, tests("abc/data/%s.%s", "sample/1", "secret/a/1", "secret/b/1"))
	_, s := load(t, "abc", "go")
	want(t, s, "sample/1 in 0: 1.5s 64MB", "secret/a/1 in a: 1.5s 64MB", "secret/b/1 in b: 1.5s 64MB", "0 worth 0", "a worth 30", "b worth 70 [0 a]")
	if s.Groups[1].Rule.Combine != Worst || s.Groups[2].Rule.Combine != Sum {
		t.Errorf("%+v", s.Groups)
	}
}

func zipFolder(t *testing.T, archive, dir string) {
	file, err := os.Create(archive)
	check(t, err)
	w := zip.NewWriter(file)
	check(t, w.AddFS(os.DirFS(dir)), w.Close(), file.Close())
}

func TestArchivesAndImport(t *testing.T) {
	for name, files := range map[string][2]string{
		"sinol":  {"-- abc/config.yml --\ntitle: 'a: b'\ntime_limit: 1500\nscores: {1: 30, 2: 70}", tests(sinolTests, "1a", "2a") + "abc/prog/abcchk.cpp"},
		"groups": {"-- abc/config.yml --\ntime_limit: 1500\ntime_limits: {2: 3000}", tests(sinolTests, "1a", "2a")},
		"bare":   {"", tests(sinolTests, "1", "2")},
		"ocen":   {"", tests(sinolTests, "0", "1ocen") + "__MACOSX/abc/in/._abc0.in"},
		"kattis": {"-- abc/.timelimit --\n1.5\n" + kattis + "name: {sv: A, en: B}\nlimits: {memory: 512}", "abc/data/sample/1.in abc/data/sample/1.ans abc/data/secret/1.in abc/data/secret/1.ans"},
	} {
		enter(t, files[0], files[1])
		archive := filepath.Join(t.TempDir(), "Pobrane żółwie.ZIP")
		zipFolder(t, archive, ".")
		inFolder, folderSuite := load(t, "abc", "cpp")
		packed, packedSuite := load(t, archive, "cpp")
		check(t, packed.Import(t.Context(), "new/renamed"), packed.Close())
		imported, importedSuite := load(t, "new/renamed", "cpp")

		describe := func(p *Problem, s *Suite) string {
			return fmt.Sprint(p.Format, p.Title, p.ID, p.For, p.Checker != nil, s.TimeDefaulted, summary(s))
		}
		if a, b, c := describe(inFolder, folderSuite), describe(packed, packedSuite), describe(imported, importedSuite); a != b || a != c {
			t.Errorf("%s:\n  folder %s\n archive %s\nimported %s", name, a, b, c)
		}
		if _, err := os.Stat(packed.Dir); err == nil || packed.Name != "abc" {
			t.Errorf("%s: %s is still there", name, packed.Dir)
		}
		if err := inFolder.Import(t.Context(), "new"); err == nil {
			t.Errorf("%s: imported over other files", name)
		}
	}
}

func TestFind(t *testing.T) {
	enter(t, "", "oigo.yml tests/e2e.go s/p10/tests/1.in s/p2/problem.yml s/p2/inner/problem.yml s/deep/abc/in/x s/lib/lib.go s/.oigo/tests/x s/k/data/secret/1.in")
	got, err := Find("./...", "s/p2", "other")
	check(t, err)
	if got := filepath.ToSlash(strings.Join(got, " ")); got != "s/deep/abc s/k s/p2 s/p2/inner s/p10 other" {
		t.Error(got)
	}
	if _, err := Find("s/lib/..."); err == nil {
		t.Error("finding nothing is no error")
	}
}

func TestSinolOverridesGoByScoredGroups(t *testing.T) {
	enter(t, `-- abc/config.yml --
time_limit: 1000
submission_size_limit: 5000
override_limits: {cpp: {time_limits: {0: 10, 0b: 20, 1a: 30, 2: 40}}}`, tests(sinolTests, "0", "0a", "0b", "1a", "2a", "2ocen"))
	p, s := load(t, "abc", "cpp")
	var got []time.Duration
	for _, test := range s.Tests {
		got = append(got, test.Limits.Time)
	}
	if fmt.Sprint(got, p.SourceLimit) != "[10ms 1s 20ms 1s 40ms 1s] 5000" {
		t.Error(got, p.SourceLimit)
	}
}
