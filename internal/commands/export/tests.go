package export

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/judge/problem"
)

// addTests puts in every input and answer as the solutions were judged on it.
func (d *draft) addTests(ctx context.Context) (err error) {
	if d.suite, err = d.job.WriteTests(ctx, d.opts, filepath.Dir(d.dir)); err != nil {
		return err
	}
	if d.groups, err = d.numberGroups(); err != nil {
		return err
	}
	d.tests = nameTests(d.ID, d.suite.Tests, d.groups)
	for _, t := range d.suite.Tests {
		stem := d.ID + d.tests[t.Name]
		err = os.Rename(t.Input, d.path("in/"+stem+".in"))
		if err == nil && t.Answer != "" {
			err = os.Rename(t.Answer, d.path("out/"+stem+".out"))
		} else if err == nil && d.problem.Interactor == nil {
			err = d.write("out/"+stem+".out", nil) // as the checker got it; SIO would else have the model make one
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// numberGroups keeps the groups' numbers if all have one, and refuses scoring that SIO lacks.
func (d *draft) numberGroups() (map[string]int, error) {
	numbers, isNumbered := map[string]int{}, true
	for _, g := range d.suite.Groups {
		n, err := strconv.Atoi(g.Name)
		numbers[g.Name], isNumbered = n, isNumbered && err == nil && strconv.Itoa(n) == g.Name && n >= 0
		switch {
		case d.suite.AllOrNothing:
		case len(g.Rule.Parts) > 0 || g.Rule.Combine != problem.Worst && len(g.Rule.Tests) > 1:
			return nil, d.errorf("on SIO a group earns what its worst test does, and group %s is scored otherwise", g.Name)
		case g.Points != float64(int(g.Points)):
			return nil, d.errorf("SIO takes whole points, and group %s has %v", g.Name, g.Points)
		case g.Name == "0" && (g.Points > 0 || len(g.Needs) > 0) || slices.Contains(g.Needs, "0"):
			return nil, d.errorf("on SIO the examples of group 0 earn nothing, need no group, and no group needs them")
		}
	}
	for i, next := 0, 1; !isNumbered && i < len(d.suite.Groups); i++ {
		if name := d.suite.Groups[i].Name; name != "0" {
			numbers[name], next = next, next+1
		}
	}
	return numbers, nil
}

// OIOIOI stores 30 characters of a name.
var sinolTestName = regexp.MustCompile(`^(0|[1-9]\d{0,8})([a-z][a-z\d]{0,20})?$`)

// nameTests keeps the names of a group's tests if SIO would put them all in that
// group, and else calls them 1a, 1b and so on.
func nameTests(id string, tests []problem.Test, groups map[string]int) map[string]string {
	members := map[string][]string{}
	for _, t := range tests {
		members[t.Group] = append(members[t.Group], t.Name)
	}
	names := make(map[string]string, len(tests))
	for group, tests := range members {
		number, taken := strconv.Itoa(groups[group]), map[string]bool{}
		for _, test := range tests {
			names[test] = strings.TrimPrefix(test, id)
			if m := sinolTestName.FindStringSubmatch(names[test]); m != nil {
				if isExample := strings.Contains(m[2], "ocen"); isExample && number == "0" || !isExample && m[1] == number {
					taken[names[test]] = true
				}
			}
		}
		for i := 0; len(taken) < len(tests) && i < len(tests); i++ {
			names[tests[i]] = number + letters(i, len(tests))
		}
	}
	return names
}

// letters spells the ith of n numbers with as many letters as the last needs, so that they sort in order.
func letters(i, n int) (spelt string) {
	for last := n - 1; spelt == "" || last > 0; last, i = last/26, i/26 {
		spelt = string(rune('a'+i%26)) + spelt
	}
	return spelt
}
