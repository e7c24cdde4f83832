package problem

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// An Expectation is what a solution must get: no less, and no more.
type Expectation struct {
	// Points is nil if only Groups are given. Those that it lacks must then be passed.
	Points *float64
	Groups map[string]GroupExpectation

	where place
}

// A GroupExpectation has a verdict, points, or both.
type GroupExpectation struct {
	Verdict string // as package judge spells it
	Points  *float64
}

// parseExpectations reads problem.yml's expect or config.yml's sinol_expected_scores:
//
//	quadratic: 40
//	greedy: {points: 20, groups: {2: WA, 3: 15}}
//	abc1.cpp: {points: 0, expected: {1: {points: 0, status: TL}}}
func parseExpectations(f *yamlFile, solutions table[value], groupsKey string) map[string]*Expectation {
	all := map[string]*Expectation{}
	for name, v := range solutions.inOrder() {
		e := &Expectation{where: f.at(name), Groups: map[string]GroupExpectation{}}
		points, groups := v, value{}
		if v.isMapping() {
			points, groups = f.pair(v, "points", groupsKey)
		}
		e.Points = parsed(f, points, parseExpectedPoints)
		for key, group := range f.mapping(groups).inOrder() {
			e.Groups[parsed(f, key, parseExpectedGroup)] = parseGroupExpectation(f, key, group)
		}
		if e.Points == nil && len(e.Groups) == 0 {
			f.fail(name, "expected the solution's points, such as 40")
		}
		all[parsed(f, name, asText)] = e
	}
	return all
}

func parseGroupExpectation(f *yamlFile, key, v value) GroupExpectation {
	var verdict, points value
	switch {
	case !v.isSet():
		f.fail(key, "expected a verdict or points")
	case v.isMapping():
		points, verdict = f.pair(v, "points", "status")
	case leadingDigits(v.node.Value) != "":
		points = v
	default:
		verdict = v
	}
	return GroupExpectation{parsed(f, verdict, parseVerdict), parsed(f, points, parseExpectedPoints)}
}

func parseExpectedPoints(s string) (*float64, error) {
	points, err := parsePoints(s)
	return &points, err
}

// parseExpectedGroup also takes the names of Kattis's groups.
func parseExpectedGroup(s string) (string, error) {
	if number, notNumber := parseGroupName(s); notNumber == nil {
		return number, nil
	}
	return s, nil
}

func parseVerdict(s string) (string, error) {
	if upper := strings.ToUpper(s); upper == "TL" || upper == "ML" {
		return upper + "E", nil
	}
	return oneOf(s, "OK", "WA", "TLE", "MLE", "OLE", "RE", "RV", "CE")
}

// SinolStatus returns the verdict as sinol-make spells it. That knows no OLE or RV.
func SinolStatus(verdict string) string {
	switch verdict {
	case "TLE", "MLE":
		return verdict[:2]
	case "OLE", "RV":
		return "RE"
	}
	return verdict
}

// Errorf returns an error that names the line on which the expectation stands.
func (e *Expectation) Errorf(format string, args ...any) error {
	return e.where.errorf(format, args...)
}

// Unmatched returns an error for an expectation that is of none of the solutions.
func (p *Problem) Unmatched(solutions []Solution) error {
	names := namesOf(solutions)
	for _, stated := range []map[string]*Expectation{p.config.expect, p.packageExpectations()} {
		for _, name := range slices.Sorted(maps.Keys(stated)) {
			if slices.Contains(names, name) {
				continue
			} else if guess := nearest(name, names); guess != "" {
				return stated[name].Errorf("there is no such solution; did you mean %q?", guess)
			}
			return stated[name].Errorf("there is no such solution; oigo check --update removes this")
		}
	}
	return nil
}

func (p *Problem) packageExpectations() map[string]*Expectation {
	if p.Format != Sinol || p.packageDir != p.Dir {
		return nil
	}
	return p.sinol.expect
}

func namesOf(solutions []Solution) (names []string) {
	for _, s := range solutions {
		names = append(names, s.Name)
	}
	return names
}

// An Outcome is what a solution has got, to be expected of it from now on.
type Outcome struct {
	Points float64
	Groups []GroupOutcome
}

// A GroupOutcome is a group's part of an [Outcome].
type GroupOutcome struct {
	Name, Verdict     string
	Points, MaxPoints float64
}

// Expectation asks for the same again.
func (o Outcome) Expectation() *Expectation {
	e := &Expectation{Points: &o.Points, Groups: map[string]GroupExpectation{}}
	for _, g := range o.Groups {
		e.Groups[g.Name] = GroupExpectation{g.Verdict, &g.Points}
	}
	return e
}

// ExpectsAsSinol reports whether a solution's expectation belongs in sinol_expected_scores.
func (p *Problem) ExpectsAsSinol(s Solution) bool {
	return s.InPackage && p.config.expect[s.Name] == nil
}

// Expecting returns the settings files that change if the outcomes, by solution,
// become expectations, and those of solutions that are gone are dropped. It maps
// each path to its new text, in which all else stands as it was.
func (p *Problem) Expecting(solutions []Solution, outcomes map[string]Outcome) (map[string][]byte, error) {
	top, err := readFolder(p.Dir)
	if err != nil {
		return nil, err
	}
	own := sectionEdit{file: configName, key: "expect"}
	sinol := sectionEdit{file: "config.yml", key: "sinol_expected_scores"}
	for _, s := range solutions {
		if outcome, ok := outcomes[s.Name]; ok && p.ExpectsAsSinol(s) {
			sinol.set = append(sinol.set, textNode(s.Name), outcome.sinolNode())
		} else if ok {
			own.set = append(own.set, textNode(s.Name), outcome.node())
		}
	}
	gone := func(stated map[string]*Expectation) []string {
		names := namesOf(solutions)
		return slices.DeleteFunc(slices.Collect(maps.Keys(stated)), func(name string) bool { return slices.Contains(names, name) })
	}
	own.drop, sinol.drop = gone(p.config.expect), gone(p.packageExpectations())

	files := map[string][]byte{}
	for _, edit := range []sectionEdit{own, sinol} {
		if len(edit.set)+len(edit.drop) == 0 {
			continue
		}
		path, text, err := edit.applyIn(top)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", p.Shown(path), cause(err))
		}
		files[path] = text
	}
	return files, nil
}

func (o Outcome) node() *yaml.Node {
	groups := mappingNode(yaml.FlowStyle)
	for _, g := range o.Groups {
		switch {
		case g.Verdict != "OK":
			groups.Content = append(groups.Content, groupNode(g.Name), textNode(g.Verdict))
		case g.Points < g.MaxPoints:
			groups.Content = append(groups.Content, groupNode(g.Name), numberNode(g.Points))
		}
	}
	if len(groups.Content) == 0 {
		return numberNode(o.Points)
	}
	return mappingNode(yaml.FlowStyle, textNode("points"), numberNode(o.Points), textNode("groups"), groups)
}

func (o Outcome) sinolNode() *yaml.Node {
	groups := mappingNode(0)
	for _, g := range o.Groups {
		groups.Content = append(groups.Content, groupNode(g.Name),
			mappingNode(yaml.FlowStyle, textNode("points"), numberNode(g.Points), textNode("status"), textNode(SinolStatus(g.Verdict))))
	}
	return mappingNode(0, textNode("expected"), groups, textNode("points"), numberNode(o.Points))
}

func mappingNode(style yaml.Style, content ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.MappingNode, Style: style, Content: content}
}

func textNode(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}

func numberNode(x float64) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.FormatFloat(x, 'f', -1, 64)}
}

// groupNode leaves a number without quotes, as sinol-make needs it.
func groupNode(name string) *yaml.Node {
	if leadingDigits(name) == name {
		return &yaml.Node{Kind: yaml.ScalarNode, Value: name}
	}
	return textNode(name)
}
