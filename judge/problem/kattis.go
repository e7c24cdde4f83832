package problem

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/oigo-cp/oigo/judge/compare"
)

const (
	kattisSamples = "sample"
	kattisSecret  = "secret"
)

// A kattisConfig is what problem.yaml says, in the legacy format or a later one.
type kattisConfig struct {
	limits Limits
	scored bool
	flags  []string // for the validator
}

func (f folder) isKattis() bool {
	data, _ := f.sub("data")
	return data.dir(kattisSecret) != "" || data.dir(kattisSamples) != "" && f.dir("tests") == "" ||
		f.file("problem.yaml") != "" && f.dir("data") != ""
}

func (p *Problem) readKattis(top folder) error {
	c := &kattisConfig{}
	p.kattis, p.Protocol, p.Processes = c, KattisProtocol, 1
	var kinds, validation []string
	var root value
	if path := top.file("problem.yaml"); path != "" {
		var err error
		if root, err = p.readYAML(path); err != nil {
			return err
		}
	}
	seconds := inUnits(time.Second, minTime, maxTime)
	mebibytes := inUnits[int64](1<<20, minMemory, maxMemory)
	err := root.readKnown(fields{
		"name":            p.readKattisName,
		"type":            words(&kinds, strings.Fields),
		"validation":      words(&validation, strings.Fields),
		"validator_flags": words(&c.flags, strings.Fields),
		"limits": func(v value) error {
			return v.readKnown(fields{
				"time_limit": scalar(&c.limits.Time, seconds),
				"memory":     scalar(&c.limits.Memory, mebibytes),
				"output":     scalar(&c.limits.Output, mebibytes),
			})
		},
	})
	if err != nil {
		return err
	}
	// Legacy packages state no time limit, but exported ones often carry this file.
	if stated, err := readSmall(filepath.Join(p.Dir, ".timelimit"), 1<<10); err == nil && c.limits.Time == 0 {
		if c.limits.Time, err = seconds(strings.TrimSpace(string(stated))); err != nil {
			return fmt.Errorf("%s: %w", filepath.Join(p.Path, ".timelimit"), err)
		}
	}
	for _, kind := range []string{"multi-pass", "submit-answer"} {
		if slices.Contains(kinds, kind) {
			return fmt.Errorf("%s: oigo cannot judge %s problems", root.file, kind)
		}
	}
	c.scored = slices.Contains(kinds, "scoring")

	interactive := slices.Contains(kinds, "interactive") || slices.Contains(validation, "interactive")
	var validator *Program
	if !slices.Contains(validation, "default") {
		if validator, err = p.kattisValidator(top); err != nil {
			return err
		}
	}
	switch {
	case validator == nil && (interactive || slices.Contains(validation, "custom")):
		return fmt.Errorf("%s: it calls for a validator, but output_validators/ holds none", root.file)
	case interactive:
		p.Interactor = validator
	case validator != nil:
		p.Checker = validator
	default:
		p.Compare, err = kattisCompare(c.flags)
		if err != nil {
			return fmt.Errorf("%s: validator_flags: %w", root.file, err)
		}
	}
	return nil
}

func (p *Problem) readKattisName(v value) error {
	if v.node.Kind != yaml.MappingNode {
		return scalar(&p.Title, asText)(v)
	}
	return v.each(func(lang string, v value) error {
		if p.Title != "" && lang != "en" {
			return nil
		}
		return scalar(&p.Title, asText)(v)
	})
}

func (p *Problem) kattisValidator(top folder) (*Program, error) {
	dir := cmp.Or(top.dir("output_validator"), top.dir("output_validators"))
	if dir == "" {
		return nil, nil
	}
	f, err := readFolder(dir)
	if err != nil {
		return nil, err
	}
	if program := programIn(f); program != nil || len(f.files)+len(f.dirs) == 0 {
		return program, nil
	}
	if len(f.dirs) == 1 {
		if f, err = f.sub(f.dirs[0]); err != nil {
			return nil, err
		}
		if program := programIn(f); program != nil {
			return program, nil
		}
	}
	return nil, fmt.Errorf("%s: oigo needs exactly one validator here, in C++, Go or Python", p.Shown(dir))
}

// kattisCompare returns the comparison that Kattis's default validator makes under its flags.
func kattisCompare(flags []string) (compare.Mode, error) {
	mode := compare.Mode{Layout: compare.Tokens, IgnoreCase: true}
	tolerances := map[string][]*float64{
		"float_tolerance":          {&mode.Absolute, &mode.Relative},
		"float_absolute_tolerance": {&mode.Absolute},
		"float_relative_tolerance": {&mode.Relative},
	}
	for i := 0; i < len(flags); i++ {
		switch flag := flags[i]; {
		case flag == "case_sensitive":
			mode.IgnoreCase = false
		case flag == "space_change_sensitive":
			mode.Layout = compare.Exact
		case tolerances[flag] != nil && i+1 < len(flags):
			i++
			x, err := number(0, maxPoints)(flags[i])
			if err != nil {
				return mode, fmt.Errorf("%s: %w", flag, err)
			}
			for _, tolerance := range tolerances[flag] {
				// Even a tolerance of zero makes numbers compare by value.
				*tolerance = max(x, math.SmallestNonzeroFloat64)
			}
		default:
			return mode, fmt.Errorf("unknown or incomplete flag %q", flag)
		}
	}
	return mode, nil
}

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
	readFlags := func(v value) error {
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
	if filepath.Base(file) == "test_group.yaml" {
		g.worstOnly = dir != kattisSecret && dir != "."
	}
	return g, root.readKnown(keys)
}

// groupKattis makes each folder of secret tests a group if the problem is
// scored, and otherwise one group of them all.
func (p *Problem) groupKattis(s *Suite) error {
	groups := kattisGroups{p, map[string]*kattisGroup{}}
	isSecret := func(t Test) bool { return strings.HasPrefix(t.Name, kattisSecret+"/") }
	for i := range s.Tests {
		t := &s.Tests[i]
		g, err := groups.settings(path.Dir(t.Name))
		if err != nil {
			return err
		}
		t.CheckerArgs, t.Compare = slices.Concat(p.kattis.flags, g.flags), g.compare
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
	index := map[string]int{}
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
		case g.Additive:
			g.Points += settings.acceptScore
		default:
			g.Points = settings.acceptScore
		}
	}
	return nil
}
