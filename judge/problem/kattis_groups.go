package problem

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/judge/compare"
)

// kattisGroup is what a folder under data/ says in testdata.yaml or test_group.yaml.
type kattisGroup struct {
	// These are inherited from the folder above.
	flags       []string
	compare     *compare.Mode
	acceptScore float64
	worstOnly   bool

	maxScore float64 // 0 if not stated
	needs    []string
}

// kattisGroups reads the settings of folders under data/, once each.
type kattisGroups struct {
	problem *Problem
	byDir   map[string]*kattisGroup
}

func (k *kattisGroups) settings(dir string) (*kattisGroup, error) {
	if g := k.byDir[dir]; g != nil {
		return g, nil
	}
	p, g := k.problem, &kattisGroup{acceptScore: 1}
	if dir != "." {
		parent, err := k.settings(path.Dir(dir))
		if err != nil {
			return nil, err
		}
		g = &kattisGroup{flags: parent.flags, compare: parent.compare, acceptScore: parent.acceptScore, worstOnly: parent.worstOnly}
	}
	if p.kattis.isRecent {
		g.worstOnly = strings.HasPrefix(dir, kattisSecret+"/")
	}
	k.byDir[dir] = g

	f, _ := readFolder(filepath.Join(p.Dir, "data", dir))
	file := cmp.Or(f.file("test_group.yaml"), f.file("testdata.yaml"))
	if file == "" {
		return g, nil
	}
	root, err := p.readYAML(file)
	if err != nil {
		return nil, err
	}
	readFlags := p.kattisFlags(g)
	readAggregation := scalar(&g.worstOnly, func(s string) (bool, error) {
		return slices.ContainsFunc(strings.Fields(s), func(word string) bool { return word == "min" || word == "pass-fail" }), nil
	})
	readMaxScore := scalar(&g.maxScore, func(s string) (float64, error) {
		if s == "unbounded" {
			return 0, nil
		}
		return number(0, maxPoints)(s)
	})
	keys := fields{
		"output_validator_flags": readFlags,
		"output_validator_args":  readFlags,
		"accept_score":           scalar(&g.acceptScore, number(0, maxPoints)),
		"grader_flags":           readAggregation,
		"score_aggregation":      readAggregation,
		"max_score":              readMaxScore,
		"require_pass":           words(&g.needs, strings.Fields),
	}
	if p.kattis.validatorScores {
		keys["range"] = scalar(&g.maxScore, func(s string) (float64, error) {
			best, _ := number(0, maxPoints)(s[strings.LastIndexByte(s, ' ')+1:]) // "inf" states nothing
			return best, nil
		})
	}
	return g, root.readKnown(keys)
}

// kattisFlags returns a reader of the validator's flags into g.
func (p *Problem) kattisFlags(g *kattisGroup) func(value) error {
	return func(v value) error {
		if err := words(&g.flags, strings.Fields)(v); err != nil || p.Checker != nil || p.Interactor != nil || p.config.compare != nil {
			return err
		}
		mode, err := kattisCompare(slices.Concat(p.kattis.flags, g.flags))
		if err != nil {
			return v.errorf("%w", err)
		}
		g.compare = &mode
		return nil
	}
}

// setValidator gives a test the flags of its folder, or of its own .yaml file.
func (k *kattisGroups) setValidator(t *Test) error {
	p := k.problem
	group, err := k.settings(path.Dir(t.Name))
	if err != nil {
		return err
	}
	g := *group
	own := strings.TrimSuffix(t.Input, filepath.Ext(t.Input)) + ".yaml"
	if _, err := os.Stat(own); err == nil && t.Input != "" {
		root, err := p.readYAML(own)
		if err == nil {
			err = root.readKnown(fields{"output_validator_args": p.kattisFlags(&g), "output_validator_flags": p.kattisFlags(&g)})
		}
		if err != nil {
			return err
		}
	}
	t.CheckerArgs, t.Compare = slices.Concat(p.kattis.flags, g.flags), g.compare
	return nil
}

// groupKattis makes each folder of secret tests a group if the problem is
// scored, and otherwise one group of them all, unless problem.yml has its own groups.
func (p *Problem) groupKattis(s *Suite) error {
	groups := kattisGroups{p, map[string]*kattisGroup{}}
	isSecret := func(t Test) bool { return strings.HasPrefix(t.Name, kattisSecret+"/") }
	for i := range s.Tests {
		if err := groups.setValidator(&s.Tests[i]); err != nil {
			return err
		}
	}
	if len(p.config.groups) > 0 {
		return p.groupByNumber(s)
	}
	if !p.kattis.scored {
		s.makeOneGroup(isSecret)
		return nil
	}

	groupName := func(dir string) string {
		if dir != kattisSecret && !strings.HasPrefix(dir, kattisSecret+"/") {
			return exampleGroup
		}
		return strings.TrimPrefix(dir, kattisSecret+"/")
	}
	index, unstated := map[string]int{}, map[string]bool{}
	for i := range s.Tests {
		t := &s.Tests[i]
		settings := groups.byDir[path.Dir(t.Name)]
		t.Group = groupName(path.Dir(t.Name))
		if _, known := index[t.Group]; !known {
			index[t.Group] = len(s.Groups)
			s.Groups = append(s.Groups, Group{Name: t.Group, Additive: !settings.worstOnly})
			for _, dir := range settings.needs {
				s.Groups[index[t.Group]].Needs = append(s.Groups[index[t.Group]].Needs, groupName(dir))
			}
		}
		switch g := &s.Groups[index[t.Group]]; {
		case !isSecret(*t):
		case settings.maxScore > 0:
			g.Points = settings.maxScore
		case p.kattis.isRecent:
			unstated[t.Group] = true
		case g.Additive:
			g.Points += settings.acceptScore
		default:
			g.Points = settings.acceptScore
		}
	}
	if len(unstated) > 0 {
		left := cmp.Or(groups.byDir[kattisSecret].maxScore, fullScore)
		for _, g := range s.Groups {
			left -= g.Points
		}
		for name := range unstated {
			s.Groups[index[name]].Points = max(0, left) / float64(len(unstated))
		}
	}
	return nil
}
