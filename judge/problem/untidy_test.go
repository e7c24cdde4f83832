package problem

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAGroupIsTheFirstNumberOfAName(t *testing.T) {
	for name, want := range map[string]string{
		"1a": "1", "glo02b3": "2", "żółw1a": "1", "test-2a": "2", "test 3": "3", "big/4": "4", "secret/g5/1": "5", "ocena6": "6",
		"big": "0", "1ocen": "0", "Sample-1": "0", "examples/2": "0", "sample/stress3": "0", "0stress4": "0",
	} {
		if got := groupOf(name); got != want {
			t.Errorf("%s is in group %s, want %s", name, got, want)
		}
	}
}

func TestWhatIsLeftOfFractionalPointsIsShared(t *testing.T) {
	enter(t, "-- abc/problem.yml --\ngroups: {1: {points: 33.5}, 2: {}, 3: {}}", tests(ownTests, "1", "2", "3"))
	_, s := load(t, "abc", "go")
	if got := summary(s)[3:]; !slices.Equal(got, []string{"1 worth 33.5", "2 worth 33", "3 worth 33.5"}) {
		t.Error(got)
	}
}

func TestSinolProgramsAreFoundAmongLeftovers(t *testing.T) {
	for files, want := range map[string]string{
		"abc2/in/abc1.in abc2/prog/abc2.cpp abc2/prog/abc_oldchk.cpp abc2/prog/abcchk.cpp": "sinol abc abcchk.cpp",
		"abc2/in/abc1.in abc2/prog/abc.cpp abc2/prog/oldchk.cpp":                           "sinol abc",
		"abc2/prog/abc2ingen.cpp abc2/prog/abc2chk.cpp":                                    "sinol abc2 abc2chk.cpp",
		"abc2/prog/abcingen.cpp abc2/prog/abcbigingen.cpp abc2/prog/abcchk.js":             "sinol abc abcchk.js",
		"abc2/prog/abcingen.cpp abc2/prog/abcchk.h abc2/prog/abcchk.e":                     "sinol abc",
	} {
		enter(t, "", files)
		p, err := Load(t.Context(), "abc2")
		check(t, err)
		got := fmt.Sprint(p.Format, " ", p.ID)
		if p.Checker != nil {
			got += " " + filepath.Base(p.Checker.Path)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", files, got, want)
		}
	}
}

func TestKattisFilesBesideTests(t *testing.T) {
	const files = kattis + "validation: custom\nvalidator_flags: all\n-- abc/.timelimit --\n\ufeff1.5\r\n" + `
-- abc/data/secret/testdata.yaml --
output_validator_flags: folder
-- abc/data/secret/2.yaml --
output_validator_args: [own]
`
	for _, config := range []string{"", "-- abc/problem.yml --\ngroups: {1: {}, 2: {}}"} {
		enter(t, files+config, tests("abc/data/%s.%s", "sample/1", "secret/1", "secret/2"),
			"abc/data/sample/1.ans abc/output_validators/v/main.py abc/output_validators/v/util.py")
		p, s := load(t, "abc", "go")
		got := []string{filepath.Base(p.Checker.Path)}
		for _, test := range s.Tests {
			got = append(got, fmt.Sprint(filepath.Base(test.Answer), " ", test.Limits.Time, " ", test.CheckerArgs))
		}
		if want := []string{"main.py", "1.ans 1.5s [all]", "1.out 1.5s [all folder]", "2.out 1.5s [all own]"}; !slices.Equal(got, want) {
			t.Errorf("with %q: %q", config, got)
		}
	}
}

func TestFindSkipsNoProblem(t *testing.T) {
	for files, want := range map[string]string{
		"a/problem.yml a/hard/problem.yml a/engine/tests/x.go a/tests/in/1.in": "a a/hard",
		"go.mod tests/README.md a/tests/1.in b/in/1.in":                        "a b",
		"oigo.yml main.go tests/in/1.in":                                       ".",
	} {
		enter(t, "", files)
		found, err := Find("./...")
		if got := filepath.ToSlash(strings.Join(found, " ")); got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", files, got, err, want)
		}
	}
}

func TestImportKeepsAHiddenTimeLimit(t *testing.T) {
	enter(t, kattis+"-- abc/problem.yml --\n-- abc/.timelimit --\n3", tests("abc/data/secret/%s.%s", "1"))
	p, _ := load(t, "abc", "go")
	check(t, p.Import(t.Context(), "copy"))
	_, s := load(t, "copy", "go")
	want(t, s, "secret/1 in 1: 3s 2048MB", "1 worth 100")
}

func TestArchiveOfLooseTests(t *testing.T) {
	for files, want := range map[string]string{
		tests("%s.%s", "1", "2"):              "oigo [1 in 1: 2s 256MB 2 in 1: 2s 256MB 1 worth 100]",
		tests("testy/abc%s.%s", "0", "1ocen"): "sinol [0 in 0: 10s 66000KB 1ocen in 0: 10s 66000KB 0 worth 0]",
	} {
		enter(t, "", files)
		archive := filepath.Join(t.TempDir(), "download.zip")
		zipFolder(t, archive, ".")
		if p, s := load(t, archive, "go"); fmt.Sprint(p.Format, " ", summary(s)) != want {
			t.Errorf("%s: got %s %v, want %s", files, p.Format, summary(s), want)
		}
	}
}

func TestMisnamedTestsOfIngenAreNamed(t *testing.T) {
	enter(t, "", "abc/prog/abcingen.cpp made/test1.in made/test2.in")
	p, err := Load(t.Context(), "abc")
	check(t, err)
	const want = "ingen wrote test1.in, which SIO does not run, since a test's name must be abc and a number (and 1 more like it)"
	if _, err := p.Suite("cpp", "made"); !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}
