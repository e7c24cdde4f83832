package export

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/judge/compare"
	"github.com/oigo-cp/oigo/judge/problem"
)

func TestTestsKeepOnlyNamesThatSIOGroupsAlike(t *testing.T) {
	for _, c := range []struct{ group, names, want string }{
		{"1", "1 1a abc1b", "1 1a 1b"},
		{"0", "0 1ocen 0stress1", "0 1ocen 0stress1"},
		{"1", "1 2 3", "1a 1b 1c"},
		{"1", "1a abc1a", "1a 1b"},
		{"1", "01 1B", "1a 1b"},
		{"2", "2-second-line", "2a"},
		{"0", "sample-1 mine", "0a 0b"},
		{"1", "1ocen", "1a"},
	} {
		var tests []problem.Test
		for name := range strings.FieldsSeq(c.names) {
			tests = append(tests, problem.Test{Name: name, Group: c.group})
		}
		names := nameTests("abc", tests, map[string]int{"0": 0, "1": 1, "2": 2})
		var got []string
		for _, test := range tests {
			got = append(got, names[test.Name])
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s in group %s: got %s, want %s", c.names, c.group, got, c.want)
		}
	}
}

func TestLettersAreDistinctAndInOrder(t *testing.T) {
	for _, n := range []int{1, 26, 27, 676, 677} {
		var all []string
		for i := range n {
			all = append(all, letters(i, n))
		}
		if !slices.IsSorted(all) || len(slices.Compact(all)) != n {
			t.Errorf("for %d tests: %v", n, all)
		}
	}
}

func TestTheCheckerComparesAsTheJudgeDoes(t *testing.T) {
	if _, err := exec.LookPath("g++"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("no g++")
	}
	dir, rng := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	write := func(name, text string) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	pieces := [][]string{{"Yes", "YES", "yes!"}, {"1", "1.0", "1.0000001", "1.1", "+1e0", "0x1", "1e"}, {"nan", "1e999", "NaN"}, {" ", "\n", " \r\n", "", "\x00"}}
	for _, name := range []string{"exact", "caseless", "float:1e-6"} {
		mode, _ := compare.ParseMode(name)
		checker := filepath.Join(dir, "checker")
		if out, err := exec.Command("g++", "-Wall", "-Werror", write("checker.cpp", string(comparisonChecker(mode))), "-o", checker).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		verdicts := map[bool]int{}
		for range 200 {
			var answer, output string
			for i := range rng.IntN(5) {
				kind := pieces[[]int{rng.IntN(3), 3}[i%2]]
				piece := kind[rng.IntN(len(kind))]
				answer, output = answer+piece, output+[]string{piece, kind[rng.IntN(len(kind))]}[rng.IntN(2)]
			}
			difference, _ := mode.Compare(strings.NewReader(answer), strings.NewReader(output))
			said, err := exec.Command(checker, "input", write("output", output), write("answer", answer)).Output()
			if verdicts[difference == nil]++; err != nil || (string(said) == "OK\n") != (difference == nil) {
				t.Fatalf("%s: for %q against %q the checker says %q (%v), and the judge %v", name, output, answer, said, err, difference)
			}
		}
		if len(verdicts) < 2 {
			t.Error(name, "met only one verdict:", fmt.Sprint(verdicts))
		}
	}
}
