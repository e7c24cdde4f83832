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
	kattisInherited
	file string // as shown; empty if the folder has none

	aggregation aggregation // empty if not stated
	maxScore    float64
	hasMaxScore bool
	unbounded   bool
	needs       []string
}

// kattisInherited is what a folder takes from the one above.
type kattisInherited struct {
	flags       []string
	compare     *compare.Mode
	acceptScore float64
	grader      aggregation
}

// kattisGroups reads the settings of folders under data/, once each.
type kattisGroups struct {
	problem *Problem
	suite   *Suite
	byDir   map[string]*kattisGroup
	// The draft of 2023 changed over two years, so the keys that its packages
	// use say more than their version does.
	sawLegacyKey, sawRecentKey, sawRecentFile bool
}

func (k *kattisGroups) settings(dir string) (*kattisGroup, error) {
	if g := k.byDir[dir]; g != nil {
		return g, nil
	}
	g := &kattisGroup{kattisInherited: kattisInherited{acceptScore: 1, grader: bySum}}
	if dir != "." {
		parent, err := k.settings(path.Dir(dir))
		if err != nil {
			return nil, err
		}
		g.kattisInherited = parent.kattisInherited
	}
	k.byDir[dir] = g

	f, _ := readFolder(filepath.Join(k.problem.Dir, "data", dir))
	recentFile := f.file("test_group.yaml")
	k.sawRecentFile = k.sawRecentFile || recentFile != ""
	file := cmp.Or(recentFile, f.file("testdata.yaml"))
	if file == "" {
		return g, nil
	}
	root, err := k.problem.readYAML(file)
	if err != nil {
		return nil, err
	}
	g.file = root.file
	if err := root.readKnown(k.runKeys(g)); err != nil || !k.problem.kattis.scored {
		return g, err
	}
	return g, cmp.Or(root.readKnown(k.legacyScoreKeys(g)), root.readKnown(k.recentScoreKeys(g)))
}

// runKeys are those that a single test's .yaml may have too.
func (k *kattisGroups) runKeys(g *kattisGroup) fields {
	readFlags := k.problem.kattisFlags(g)
	return fields{
		"output_validator_flags": readFlags,
		"output_validator_args":  readFlags,
		"args": func(v value) error {
			if len(v.node.Content) > 0 {
				k.suite.warn(k.problem.Path + ": the solution is not given the args that some tests have")
			}
			return nil
		},
	}
}

func (k *kattisGroups) legacyScoreKeys(g *kattisGroup) fields {
	return fields{
		"accept_score": noting(&k.sawLegacyKey, scalar(&g.acceptScore, number(0, maxPoints))),
		"grader_flags": noting(&k.sawLegacyKey, scalar(&g.grader, parseGraderFlags)),
		"range": noting(&k.sawLegacyKey, func(v value) error {
			best, err := number(0, maxPoints)(v.node.Value[strings.LastIndexByte(v.node.Value, ' ')+1:])
			// Without a scoring validator it is only a check, and "inf" states nothing.
			if err == nil && k.problem.kattis.validatorScores {
				g.maxScore, g.hasMaxScore = best, true
			}
			return nil
		}),
		"reject_score": unusedUnless(k.suite.warn, "0", "0.0"),
		"grading":      unusedUnless(k.suite.warn, "default"),
	}
}

func (k *kattisGroups) recentScoreKeys(g *kattisGroup) fields {
	readAggregation := noting(&k.sawRecentKey, scalar(&g.aggregation, func(s string) (aggregation, error) {
		return oneOf(s, passFail, bySum, byMin)
	}))
	readMaxScore := noting(&k.sawRecentKey, scalar(&g.maxScore, func(s string) (float64, error) {
		if g.unbounded = s == "unbounded"; g.unbounded {
			return 0, nil
		}
		g.hasMaxScore = true
		return number(0, maxPoints)(s)
	}))
	readNeeds := words(&g.needs, strings.Fields)
	return fields{
		"max_score":         readMaxScore,
		"score_aggregation": readAggregation,
		"require_pass":      readNeeds,
		// The draft's form of the same three.
		"scoring": func(v value) error {
			return v.readAll(fields{"score": readMaxScore, "aggregation": readAggregation, "require_pass": readNeeds, "require-pass": readNeeds})
		},
	}
}

// noting returns a reader that also records that it was used.
func noting(seen *bool, read func(value) error) func(value) error {
	return func(v value) error {
		*seen = true
		return read(v)
	}
}

// parseGraderFlags picks out the last way to combine scores; other flags concern verdicts.
func parseGraderFlags(s string) (aggregation, error) {
	last := bySum
	for flag := range strings.FieldsSeq(s) {
		if mode, err := oneOf(flag, bySum, byMin, byAverage, byMax); err == nil {
			last = mode
		}
	}
	return last, nil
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
	stem := strings.TrimSuffix(t.Input, filepath.Ext(t.Input))
	if _, err := os.Stat(stem + ".yaml"); err == nil && t.Input != "" {
		root, err := p.readYAML(stem + ".yaml")
		if err == nil {
			err = root.readKnown(k.runKeys(&g))
		}
		if err != nil {
			return err
		}
	}
	if _, err := os.Stat(stem + ".files"); err == nil && t.Input != "" {
		k.suite.warn(p.Path + ": the solution is not given the .files folders that some tests have")
	}
	t.CheckerArgs, t.Compare = slices.Concat(p.kattis.flags, g.flags), g.compare
	return nil
}

// groupKattis groups the secret tests as their folders say if the problem is
// scored, and otherwise makes one group of them all, unless problem.yml has its own groups.
func (p *Problem) groupKattis(s *Suite) error {
	groups := &kattisGroups{problem: p, suite: s, byDir: map[string]*kattisGroup{}}
	for i := range s.Tests {
		if err := groups.setValidator(&s.Tests[i]); err != nil {
			return err
		}
	}
	switch {
	case len(p.config.groups) > 0:
		return p.groupByNumber(s)
	case p.kattis.scored && slices.ContainsFunc(s.Tests, isSecret):
		groups.score()
	default:
		s.makeOneGroup(isSecret)
	}
	return nil
}

func isSecret(t Test) bool { return strings.HasPrefix(t.Name, kattisSecret+"/") }
