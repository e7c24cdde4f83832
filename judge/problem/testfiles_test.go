package problem

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func inFolder(dir, files string) (paths string) {
	for file := range strings.FieldsSeq(files) {
		paths += dir + "/" + file + " "
	}
	return paths
}

// pairsOf lists tests as "name=input>answer".
func pairsOf(p *Problem, s *Suite) (pairs []string) {
	for _, t := range s.Tests {
		pairs = append(pairs, strings.ReplaceAll(filepath.ToSlash(t.Name+"="+p.Shown(t.Input)+">"+p.Shown(t.Answer)), "abc/", ""))
	}
	return pairs
}

func TestEveryLayoutRunsBesideAUsualTest(t *testing.T) {
	layouts := []string{
		"sample-1=test/sample-1.in>test/sample-1.out", // oj
		"1=1.in>1.out",
		"./0=0.in>0.ans",
		"in1=in1.txt>ans1.txt",   // cf-tool
		"01=tests/01>tests/01.a", // Polygon
		"input0=input0.txt>output0.txt",
		"input0=tests/input0.txt>tests/output0.txt",
		"input0=input/input0.txt>output/output0.txt", // CMS
		"3=tests/3.INP>tests/3.OUT",
		"000=input/000.txt>output/000.txt",
		"1=inputData/1.txt>outData/1.txt",
		"1=Inputs/1.txt>Answers/1.txt",
		"max=in/max.txt>out/max.txt",
		"no-answer=in/no-answer.txt>out/no-answer.txt",
		"big/1=in/big/1.txt>out/big/1.txt",
		"in/0=in/0.in>out/0.out",
		"Tests/0=Tests/0.in>Tests/0.out",
		"7=tests/7.in>out/7.out",
		"5A=tests/5A.in.txt>tests/5a.out",
		"in-order=tests/in-order.in>tests/in-order.out",
		"2/input=tests/2/input.txt>tests/2/expected_output.txt",
		"input=input.txt>output.txt",
		"sum.in.1a=tests/sum.in.1a>tests/sum.out.1a",
		"sum.in5=tests/sum.in5>tests/sum.out5",
		"2_in=tests/2_in.txt>tests/2_out.txt",
		"sampleInput2=sampleInput2.txt>sampleOutput2.txt",
		"4=tests/4.txt>tests/4.ans",
		"4=tests/4.dat>tests/4.ok",
		"official/pla1a=official/in/pla1a.in>official/out/pla1a.out",
		"samples/1=samples/1.in>samples/1.ans",
		"data/1=data/1.in>data/1.out",
		"testI1=testI1.txt>testO1.txt",
		"1=1.i>1.o",
		"big=big.i>big.o",
		"1=tests/1.I>tests/1.O",
		"I.1=I.1>O.1",
		"i1=i1.txt>o1.txt",
		"sum.i02=sum.i02>sum.o02",
		"o1=o1.in>o1.out",
		"1=wejscia/1.txt>wyjscia/1.txt",
		"license=tests/license.in>tests/license.out",
	}
	for _, layout := range layouts {
		_, files, _ := strings.Cut(layout, "=")
		enter(t, "", inFolder("abc", "main.go tests/0.in tests/0.out "+strings.Replace(files, ">", " ", 1)))
		if _, err := os.Stat("abc/TESTS"); err == nil && strings.HasPrefix(layout, "Tests") {
			continue // this file system ignores case
		}
		p, err := Load(t.Context(), "abc")
		check(t, err)
		s, err := judgeable(p)
		if err != nil {
			t.Errorf("%s: %v", layout, err)
		} else if got := pairsOf(p, s); len(got) != 2 || !slices.Contains(got, layout) || !slices.Contains(got, "0=tests/0.in>tests/0.out") {
			t.Errorf("%s: got %q", layout, got)
		}

		enter(t, "", inFolder("abc", "main.go "+strings.Replace(files, ">", " ", 1)))
		if found, err := Find("./..."); len(found) != 1 || found[0] != "abc" {
			t.Errorf("%s: found %q, %v", layout, found, err)
		}
	}
}

func TestAFileThatCannotBePairedIsAnError(t *testing.T) {
	for _, file := range strings.Fields(`tests/2.in tests/2.out tests/big.ans 2.in big.in 2.out in2.txt ans2.txt tests/02 tests/02.a
		tests/2.txt tests/test2.txt tests/input.txt tests/2.inp tests/abc.in5 in/max.txt out/max.txt test/sample-1.in more/2.in tests/2.in.gz
		2.i 2.o I.2 O.2 tests/2.i tests/I.2 tests/sum.i02 tests/case2.data tests/big2.txt in/2.data tests/license.2.in`) {
		enter(t, "", tests(ownTests, "1"), "abc/"+file)
		p, err := Load(t.Context(), "abc")
		check(t, err)
		if _, err := judgeable(p); !strings.Contains(filepath.ToSlash(fmt.Sprint(err)), "abc/"+file+" ") {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestALoosePairOfAnUnknownKindIsAnError(t *testing.T) {
	for _, files := range []string{"2.data 2.result", "2.txt 2.result", "test2.q test2.r"} {
		enter(t, "", tests(ownTests, "1"), inFolder("abc", files))
		p, err := Load(t.Context(), "abc")
		check(t, err)
		if _, err := judgeable(p); !strings.Contains(fmt.Sprint(err), "looks like a test") {
			t.Errorf("%s: %v", files, err)
		}
	}
}

func TestAFileOfNumbersAmongTestsIsAnError(t *testing.T) {
	for _, file := range []string{"big.txt", "big", "max.test"} {
		for text, wantError := range map[string]bool{"3 -4\r\nabc\n": true, "1. Check the bounds\n": false} {
			enter(t, "-- abc/tests/"+file+" --\n"+text, tests(ownTests, "1"))
			p, err := Load(t.Context(), "abc")
			check(t, err)
			if _, err := judgeable(p); strings.Contains(fmt.Sprint(err), file+" looks like a test") != wantError {
				t.Errorf("%s with %q: %v", file, text, err)
			}
		}
	}
}

func TestOtherFilesAreNoTests(t *testing.T) {
	enter(t, "-- abc/a.out --\n\x7fELF\x02\x01\x01\x00", tests(ownTests, "1"), inFolder("abc", `main.go main_test.go main main.out main.i sol2.o 2.mine input.txt cpu.out 1.out notes.txt
		Makefile.in input.go output.log tests/README.md tests/index.txt tests/gen.py tests/1.png tests/1.in.bak in/README out/main
		tests/1.mine tests/gen2.cpp tests/oi31.zip tests/1.in:Zone.Identifier
		testdata/x.in lib/lib.go lib/words.in gen/seeds/1.in inner/main.go inner/2.in other/problem.yml other/tests/2.in`))
	p, err := Load(t.Context(), "abc")
	check(t, err, os.Symlink("..", "abc/tests/up"))
	s, err := judgeable(p)
	check(t, err)
	if got := pairsOf(p, s); !slices.Equal(got, []string{"1=tests/1.in>tests/1.out"}) {
		t.Error(got)
	}
}

func TestPolygonPackageHasOnlyItsTests(t *testing.T) {
	enter(t, "-- abc/problem.xml --\n<problem/>", inFolder("abc", "tests/01 tests/01.a files/tests/validator-tests/01 statements/english/example.01 statements/english/example.01.a"))
	if p, s := load(t, "abc", "go"); !slices.Equal(pairsOf(p, s), []string{"01=tests/01>tests/01.a"}) || s.Unpaired(s.Tests) != nil {
		t.Error(pairsOf(p, s))
	}
}

func groupsOf(s *Suite) string {
	var groups []string
	for _, g := range s.Groups {
		groups = append(groups, fmt.Sprint(g.Rule.Tests, g.Points))
	}
	return strings.Join(groups, " ")
}

func TestOINamesMakeGroupsForSIO(t *testing.T) {
	for names, want := range map[string]string{
		"pla0 pla1ocen pla1a pla1b pla2a": "[pla0 pla1ocen] 0 [pla1a pla1b] 50 [pla2a] 50",
		"pla1 pla2 0stress1":              "[0stress1] 0 [pla1] 50 [pla2] 50",
		"1 mine oi31/pla1a oi31/pla2a":    "[1 mine] 0 [oi31/pla1a] 50 [oi31/pla2a] 50",
		"1 2 big1":                        "[1 2 big1] 100",
		"test1 test2":                     "[test1 test2] 100",
		"big1 small1":                     "[big1 small1] 100",
	} {
		enter(t, "", tests(ownTests, strings.Fields(names)...))
		p, plain := load(t, "abc", "cpp")
		p.SIO = true
		s, err := judgeable(p)
		check(t, err)
		if got := groupsOf(s); got != want || len(plain.Groups) != 1 {
			t.Errorf("%s: got %s, and %s for another judge", names, got, groupsOf(plain))
		}
	}
}

func TestTestsFromElsewhere(t *testing.T) {
	const config = "-- abc/problem.yml --\ntime: 3s\n"
	for _, c := range []struct{ files, empty, want string }{
		{config + "generate: {9: x}\ntests: {9: {time: 1s}}", tests("dl/%s.%s", "pla1ocen", "pla1a", "pla2a"), "3s [pla1ocen] 0 [pla1a] 50 [pla2a] 50"},
		{config + "groups: {1: {points: 30}, 2: {}}", tests("dl/%[2]s/%[1]s.%[2]s", "pla1a", "pla2a"), "3s [pla1a] 30 [pla2a] 70"},
		{config + "groups: {1: {points: 30}}", tests("dl/%s.%s", "pla1a", "pla2a"), "3s [pla1a] 50 [pla2a] 50"},
		{config, tests("dl/%s.%s", "abc1a", "abc2", "kol1a", "kol2"), "3s [abc1a] 50 [abc2] 50"},
		{config, "dl/1.txt dl/1.ans", "3s [1] 100"},
		{config, tests("dl/%s.%s", "1", "more/in/2"), "3s [1 more/2] 100"},
		{"-- dl/config.yml --\ntime_limit: 4000\nscores: {1: 10, 2: 90}", tests("dl/%[2]s/pla%[1]s.%[2]s", "1a", "2a"), "4s [1a] 10 [2a] 90"},
		{"-- abc/config.yml --\ntime_limit: 4000\nscores: {1: 10, 2: 90}", "abc/prog/abcingen.cpp " + tests("dl/abc%s.%s", "1a", "2a"), "4s [1a] 10 [2a] 90"},
	} {
		enter(t, c.files, c.empty, tests(ownTests, "own"))
		zipFolder(t, "dl.zip", "dl")
		for _, source := range []string{"dl", "dl.zip"} {
			p, err := LoadWithTests(t.Context(), "abc", source)
			check(t, err)
			p.SIO = true
			s, err := judgeable(p)
			check(t, err, p.Close())
			if got := fmt.Sprint(s.Tests[0].Limits.Time, " ", groupsOf(s)); got != c.want || p.Archive || !strings.HasPrefix(p.Shown(s.Tests[0].Input), source) {
				t.Errorf("%s from %s: got %s, first %s", c.empty, source, got, p.Shown(s.Tests[0].Input))
			}
		}
	}
}

func TestAnUntouchedPlaceholderIsNoTest(t *testing.T) {
	for _, c := range []struct{ made, input, others, want string }{
		{"5\n", "5\r\n", tests(ownTests, "2"), "[2] 100"},
		{"5\n", "6\n", tests(ownTests, "2"), "[1 2] 100"},
		{"5\n", "5\n", "", "[1] 100"},
		{"", "", "", "no tests: " + filepath.FromSlash("abc/tests/1.in") + " is only a placeholder"},
	} {
		enter(t, "-- abc/tests/1.in --\n"+c.input+"-- abc/"+PlaceholderFile+" --\n"+string(PlaceholderMark([]byte(c.made), nil)), "abc/tests/1.out", c.others)
		p, err := Load(t.Context(), "abc")
		check(t, err)
		if s, err := judgeable(p); err != nil && !strings.Contains(err.Error(), c.want) || err == nil && groupsOf(s) != c.want {
			t.Errorf("%+v: %+v, %v", c, s, err)
		}
	}
}

func TestFindNestedProblems(t *testing.T) {
	enter(t, "", "go.mod a/main.go a/tests/1.in a/tests/gen.go a/hard/main.go a/hard/test/1.in a/brute/main.go b/main.go b/1.in tool/main.go tool/input.txt c/problem.yaml")
	if found, err := Find("./..."); filepath.ToSlash(strings.Join(found, " ")) != "a a/hard b c" {
		t.Error(found, err)
	}
}

func TestSettingsUnderAnotherName(t *testing.T) {
	for name, want := range map[string]string{
		"Oigo.yml": "7s", "oigo.yaml": "oigo.yaml: rename it", "oigo.yml.txt": "oigo.yml.txt: rename it", "abc/problem.yml.txt": "problem.yml.txt: rename it",
	} {
		enter(t, "-- "+name+" --\ntime: 7s", tests(ownTests, "1"))
		p, err := Load(t.Context(), "abc")
		if err == nil && p.Limits("go").Time.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestSkipAndNamedFiles(t *testing.T) {
	enter(t, "-- abc/problem.yml --\nskip: true\nfiles: {input: sum.in, output: sum.out}", tests(ownTests, "1"), "abc/sum.in abc/sum.out")
	if p, s := load(t, "abc", "go"); !p.Skip || p.InputFile != "sum.in" || p.OutputFile != "sum.out" || len(s.Tests) != 1 {
		t.Errorf("%+v\n%+v", p, s)
	}
}

func FuzzTestNames(f *testing.F) {
	f.Add("in", "1.in.txt")
	f.Add("tests", "Input_İ1.gz")
	f.Fuzz(func(t *testing.T, dir, name string) {
		if file := (location{}).enter(dir).classify(name); file.mustPair && file.role == noRole {
			t.Errorf("%+v", file)
		}
		groupOf(name)
		isOcen(name)
	})
}

func BenchmarkSuite(b *testing.B) {
	for _, n := range []int{1000, 10_000} {
		dir := filepath.Join(b.TempDir(), "tests")
		if err := os.Mkdir(dir, 0o777); err != nil {
			b.Fatal(err)
		}
		for i := range 2 * n {
			if err := os.WriteFile(filepath.Join(dir, fmt.Sprint("pla", i/2, []string{"a.in", "a.out"}[i%2])), nil, 0o666); err != nil {
				b.Fatal(err)
			}
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				p, err := Load(b.Context(), filepath.Dir(dir))
				if err == nil {
					p.SIO = true
					_, err = judgeable(p)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
