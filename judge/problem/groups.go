package problem

import (
	"fmt"
	"maps"
	"math"
	"slices"
)

const fullScore = 100

// groupByNumber groups tests by the numbers in their names, as sinol does.
func (p *Problem) groupByNumber(s *Suite) error {
	rules := p.inherited("groups").groups
	if p.Format == Native && len(rules) == 0 {
		s.makeOneGroup(func(Test) bool { return true })
		return nil
	}

	firstTest := map[string]string{}
	for i := range s.Tests {
		t := &s.Tests[i]
		if t.Group = groupOf(t.Name); firstTest[t.Group] == "" {
			firstTest[t.Group] = t.Name
		}
	}
	names := slices.SortedFunc(maps.Keys(firstTest), naturalCompare)
	if p.Format == Sinol {
		if len(names) == 1 && names[0] == exampleGroup {
			// The contestants' archive may carry the config of the whole package.
			s.Groups = []Group{{Name: exampleGroup}}
			return nil
		}
		rules = p.sinol.groupRules(names, rules)
	}

	byName := map[string]groupRule{}
	for _, rule := range rules {
		if firstTest[rule.Name] == "" && rule.Name != exampleGroup {
			return rule.where.errorf("no test is in group %s; its tests' names would begin with that number", rule.Name)
		}
		for _, needed := range rule.Needs {
			if firstTest[needed] == "" {
				return rule.where.errorf("group %s depends on group %s, which has no tests", rule.Name, needed)
			}
		}
		byName[rule.Name] = rule
	}
	var unscored []*Group
	left := float64(fullScore)
	s.Groups = make([]Group, len(names))
	for i, name := range names {
		rule, listed := byName[name]
		if !listed && name != exampleGroup {
			return fmt.Errorf("%s: test %s is in group %s, which has no points there", rules[0].where.file, firstTest[name], name)
		}
		s.Groups[i] = rule.Group
		s.Groups[i].Name = name
		if left -= rule.Points; !rule.hasPoints && name != exampleGroup {
			unscored = append(unscored, &s.Groups[i])
		}
	}
	shareEvenly(unscored, max(0, left))
	return nil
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
}
