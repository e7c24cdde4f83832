package problem

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path"
	"slices"
	"strings"
)

const (
	fullScore = 100
	// exampleGroup holds the tests that earn nothing.
	exampleGroup = "0"
)

var exampleName = lazyPattern(`^(sample|example|stress)s?(/|\PL*\d)|\d.*ocen|(^|/)0stress`)

// groupOf returns the first number in a test's name.
func groupOf(name string) string {
	at := strings.IndexAny(name, digits)
	if at < 0 || exampleName().MatchString(strings.ToLower(name)) {
		return exampleGroup
	}
	return cmp.Or(strings.TrimLeft(leadingDigits(name[at:]), "0"), exampleGroup)
}

// groupByNumber groups tests by the numbers in their names, as sinol does.
func (p *Problem) groupByNumber(s *Suite) error {
	rules := p.inherited(p.config.keys.Groups != nil).groups
	task := p.oiTask(s.Tests)
	byNamesAlone := p.Format == Native && len(rules) == 0
	if byNamesAlone && (!p.SIO || task == "") {
		s.makeOneGroup(func(Test) bool { return true })
		return nil
	}

	firstTest := map[string]string{}
	for i := range s.Tests {
		t := &s.Tests[i]
		if id, _ := taskOf(t.Name); id == task && task != "" && (byNamesAlone || p.testsDir != "") {
			t.Group = groupOf(path.Base(t.Name)) // a download's folders may have numbers too
		} else if t.Group = groupOf(t.Name); byNamesAlone {
			t.Group = exampleGroup
		}
		// OIOIOI compares the number as text, so abc00 is scored. It refuses to list such a group.
		if p.Format == Sinol && len(rules)+len(p.sinol.scores) == 0 && t.Group == exampleGroup &&
			strings.HasPrefix(t.Name, "00") && !exampleName().MatchString(t.Name) && p.IsVerbatim(t.Input) {
			t.Group = leadingDigits(t.Name)
		}
		firstTest[t.Group] = cmp.Or(firstTest[t.Group], t.Name)
	}
	names := slices.SortedFunc(maps.Keys(firstTest), naturalCompare)
	total := float64(fullScore)
	if p.Format == Sinol {
		s.AllOrNothing = p.sinol.icpc && len(rules) == 0
		total, rules = cmp.Or(p.sinol.totalScore, total), p.sinol.groupRules(names, rules)
	}
	// The contestants' archive may carry the config of the whole package.
	if byNamesAlone || p.Format == Sinol && slices.Equal(names, []string{exampleGroup}) {
		rules = nil
	}
	if err := fitRules(rules, names, firstTest); err != nil && p.testsDir != "" && p.testsDir != p.packageDir {
		s.warn(fmt.Sprintf("the tests in %s do not match the problem's groups, so their own groups share the points evenly", p.testsPath))
		rules = nil
	} else if err != nil {
		return err
	}
	s.makeGroups(names, rules, total)
	return nil
}

// fitRules checks that the groups that are listed, if any, are those that have tests.
func fitRules(rules []groupRule, names []string, firstTest map[string]string) error {
	listed := map[string]bool{exampleGroup: true}
	for _, rule := range rules {
		if firstTest[rule.Name] == "" && rule.Name != exampleGroup {
			return rule.where.errorf("no test is in group %s; its tests' names would begin with that number", rule.Name)
		}
		for _, needed := range rule.Needs {
			if firstTest[needed] == "" {
				return rule.where.errorf("group %s depends on group %s, which has no tests", rule.Name, needed)
			}
		}
		listed[rule.Name] = true
	}
	for _, name := range names {
		if len(rules) > 0 && !listed[name] {
			return fmt.Errorf("%s: test %s is in group %s, which has no points there", rules[0].where.file.name, firstTest[name], name)
		}
	}
	return nil
}

// makeGroups gives each group its rule's points, or a share of what those leave of the total.
func (s *Suite) makeGroups(names []string, rules []groupRule, total float64) {
	byName := map[string]groupRule{}
	for _, rule := range rules {
		byName[rule.Name] = rule
	}
	var unscored []*Group
	s.Groups = make([]Group, len(names))
	for i, name := range names {
		rule := byName[name]
		s.Groups[i] = Group{Name: name, Points: rule.Points, Needs: rule.Needs}
		if total -= rule.Points; s.AllOrNothing {
			s.Groups[i].Points = 1
		} else if !rule.hasPoints && name != exampleGroup {
			unscored = append(unscored, &s.Groups[i])
		}
	}
	shareEvenly(unscored, max(0, total))
	s.letWorstTestsDecide()
}

// shareEvenly divides points as OIOIOI does: the last groups get the remainder.
func shareEvenly(groups []*Group, points float64) {
	for i, g := range groups {
		if g.Points = points; i < len(groups)-1 {
			g.Points = math.Floor(points / float64(len(groups)-i))
		}
		points -= g.Points
	}
}

// makeOneGroup puts the scored tests in group 1, worth everything, and others in group 0.
func (s *Suite) makeOneGroup(isScored func(Test) bool) {
	scored := 0
	for i := range s.Tests {
		s.Tests[i].Group = exampleGroup
		if isScored(s.Tests[i]) {
			s.Tests[i].Group = "1"
			scored++
		}
	}
	if scored < len(s.Tests) {
		s.Groups = append(s.Groups, Group{Name: exampleGroup})
	}
	if scored > 0 {
		s.Groups = append(s.Groups, Group{Name: "1", Points: fullScore})
	}
	s.letWorstTestsDecide()
}

func (s *Suite) letWorstTestsDecide() {
	byName := map[string]*Group{}
	for i := range s.Groups {
		byName[s.Groups[i].Name] = &s.Groups[i]
	}
	for i, t := range s.Tests {
		g := byName[t.Group]
		s.Tests[i].Points, g.Rule = g.Points, Rule{Combine: Worst, Tests: append(g.Rule.Tests, t.Name)}
	}
}
