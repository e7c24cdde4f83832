package problem

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/judge/compare"
)

// kattisGroupKeys is a folder's testdata.yaml or test_group.yaml, or a test's own
// .yaml. The format has spelled scores in three ways.
type kattisGroupKeys struct {
	Args          value
	ValidatorArgs value `yaml:"output_validator_args"`
	Flags         value `yaml:"output_validator_flags"`
	InputArgs     value `yaml:"input_validator_args"`
	InputFlags    value `yaml:"input_validator_flags"`

	// The legacy spelling.
	AcceptScore    value `yaml:"accept_score"`
	RejectScore    value `yaml:"reject_score"`
	GraderFlags    value `yaml:"grader_flags"`
	OnReject       value `yaml:"on_reject"`
	Range, Grading value
	// That of 2023-07-draft.
	Scoring struct {
		Score, Aggregation value
		Needs              value `yaml:"require-pass"`
		LaterNeeds         value `yaml:"require_pass"`
	}
	// That of 2025-09.
	MaxScore    value `yaml:"max_score"`
	Aggregation value `yaml:"score_aggregation"`
	Needs       value `yaml:"require_pass"`
}

// An aggregation is a [Combine], or pass-fail, which comes down to one.
type aggregation string

const (
	passFail  aggregation = "pass-fail"
	byAverage             = aggregation(Mean)
	bySum                 = aggregation(Sum)
	byMin                 = aggregation(Worst)
	byMax                 = aggregation(Best)
)

// kattisGroup is what a folder under data/ says, in whichever spelling.
type kattisGroup struct {
	kattisInherited
	hasFile bool

	aggregation aggregation // empty if not stated
	maxScore    float64
	hasMaxScore bool
	unbounded   bool
	needs       []string
	needsAt     place
}

// kattisInherited is what a folder takes from the one above.
type kattisInherited struct {
	flags          []string
	inputArgs      map[string][]string
	compare        *compare.Mode
	acceptScore    float64
	grader         aggregation
	graderFlags    []string
	stopsAtFailure bool
}

// kattisGroups reads the settings of folders under data/, once each.
type kattisGroups struct {
	problem *Problem
	suite   *Suite
	byDir   map[string]*kattisGroup
	// The draft of 2023 changed over two years, so the keys that its packages
	// use say more than their version does.
	sawLegacyKey, sawRecentKey, sawRecentFile bool
	// unscorable names a setting under which oigo cannot tell the score.
	unscorable error
}

func (k *kattisGroups) settings(dir string) (*kattisGroup, error) {
	if g := k.byDir[dir]; g != nil {
		return g, nil
	}
	g := &kattisGroup{kattisInherited: kattisInherited{acceptScore: 1, grader: bySum, stopsAtFailure: true}}
	if dir != "." {
		parent, err := k.settings(path.Dir(dir))
		if err != nil {
			return nil, err
		}
		g.kattisInherited = parent.kattisInherited
	}
	k.byDir[dir] = g

	folder, _ := readFolder(filepath.Join(k.problem.packageDir, "data", dir))
	recentFile := folder.file("test_group.yaml")
	k.sawRecentFile = k.sawRecentFile || recentFile != ""
	file := cmp.Or(recentFile, folder.file("testdata.yaml"))
	g.hasFile = file != ""
	keys, f, err := readYAML[kattisGroupKeys](k.problem, file, anyKeys)
	if err != nil {
		return nil, err
	}
	if k.parseRunKeys(g, keys, f); k.problem.kattis.scored {
		k.parseScoreKeys(g, keys, f)
	}
	return g, f.err
}

// parseRunKeys reads those that a single test's .yaml may have too.
func (k *kattisGroups) parseRunKeys(g *kattisGroup, keys *kattisGroupKeys, f *yamlFile) {
	if keys.Args.says() {
		f.fail(keys.Args, "%w", errCannotRun)
	}
	if args := cmp.Or(keys.InputArgs, keys.InputFlags); args.isSet() {
		g.inputArgs = parseValidatorArgs(f, args)
	}
	p, flags := k.problem, cmp.Or(keys.ValidatorArgs, keys.Flags)
	if !flags.isSet() {
		return
	}
	if g.flags = f.words(flags); p.Checker == nil && p.Interactor == nil && p.config.compare == nil {
		mode, err := kattisCompare(slices.Concat(p.kattis.flags, g.flags))
		if g.compare = &mode; err != nil {
			f.fail(flags, "%w", err)
		}
	}
}

func (k *kattisGroups) parseScoreKeys(g *kattisGroup, keys *kattisGroupKeys, f *yamlFile) {
	maxScore, combine := cmp.Or(keys.MaxScore, keys.Scoring.Score), cmp.Or(keys.Aggregation, keys.Scoring.Aggregation)
	k.sawRecentKey = k.sawRecentKey || cmp.Or(maxScore, combine).isSet()
	k.sawLegacyKey = k.sawLegacyKey || cmp.Or(keys.AcceptScore, keys.GraderFlags, keys.Range).isSet()

	if keys.AcceptScore.isSet() {
		g.acceptScore = parsed(f, keys.AcceptScore, parsePoints)
	}
	g.grader = cmp.Or(parsed(f, keys.GraderFlags, parseGraderFlags), g.grader)
	if keys.GraderFlags.isSet() {
		g.graderFlags = f.words(keys.GraderFlags)
	}
	if keys.OnReject.isSet() {
		g.stopsAtFailure = parsed(f, keys.OnReject, func(s string) (string, error) { return oneOf(s, "break", "continue") }) == "break"
	}
	if policy := k.problem.kattis.onReject; policy == "first_error" || policy == "grade" {
		g.stopsAtFailure = policy == "first_error"
	}
	// Without a scoring validator the range is only a check, and "inf" states nothing.
	if bounds := f.words(keys.Range); len(bounds) > 0 && k.problem.kattis.validatorScores {
		best, err := parsePoints(bounds[len(bounds)-1])
		g.maxScore, g.hasMaxScore = best, err == nil
	}
	if g.unbounded = parsed(f, maxScore, asText) == "unbounded"; maxScore.isSet() && !g.unbounded {
		g.maxScore, g.hasMaxScore = parsed(f, maxScore, parsePoints), true
	}
	g.aggregation = parsed(f, combine, func(s string) (aggregation, error) { return oneOf(s, passFail, bySum, byMin) })
	needs := cmp.Or(keys.Needs, keys.Scoring.Needs, keys.Scoring.LaterNeeds)
	g.needs, g.needsAt = f.words(needs), f.at(needs)

	if keys.Grading.says("default") {
		k.unscorable = f.at(keys.Grading).errorf("oigo runs no grader")
	} else if keys.RejectScore.says("0", "0.0") {
		k.unscorable = f.at(keys.RejectScore).errorf("oigo gives a failed test no points")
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
		keys, f, err := readYAML[kattisGroupKeys](p, stem+".yaml", anyKeys)
		if err != nil {
			return err
		}
		if k.parseRunKeys(&g, keys, f); f.err != nil {
			return f.err
		}
	}
	if _, err := os.Stat(stem + ".files"); err == nil && t.Input != "" {
		return fmt.Errorf("%s: %w", p.Shown(stem+".files"), errCannotRun)
	}
	t.CheckerArgs, t.Compare, t.validatorArgs = slices.Concat(p.kattis.flags, g.flags), g.compare, g.inputArgs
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
	case p.testsDir != "" && p.testsDir != p.packageDir:
		s.makeOneGroup(func(Test) bool { return true })
	case !p.kattis.scored || !slices.ContainsFunc(s.Tests, isSecret):
		s.makeOneGroup(isSecret)
	case groups.unscorable != nil:
		s.warn(groups.unscorable.Error() + ", so the problem is judged as pass or fail")
		s.makeOneGroup(isSecret)
	default:
		return groups.score()
	}
	return nil
}

func isSecret(t Test) bool { return strings.HasPrefix(t.Name, kattisSecret+"/") }
