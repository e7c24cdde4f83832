package problem

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/oigo-cp/oigo/judge/compare"
	"github.com/oigo-cp/oigo/judge/internal/text"
)

const (
	kattisSamples   = "sample"
	kattisSecret    = "secret"
	kattisTimeLimit = ".timelimit"

	// The years of the versions 2023-07-draft and 2025-09.
	draftYear, finalYear = 2023, 2025
)

// A kattisConfig is what problem.yaml says, in the legacy format or a later one.
type kattisConfig struct {
	limits Limits
	scored bool
	// validatorScores is set if the validator gives each test its score.
	validatorScores bool
	year            int      // of the format's version; 0 for the legacy one
	flags           []string // for the validator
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
	var root, constants value
	if path := top.file("problem.yaml"); path != "" {
		var err error
		if root, err = p.readYAML(path); err != nil {
			return err
		}
	}
	seconds := inUnits(time.Second, minTime, maxTime)
	mebibytes := inUnits[int64](1<<20, minMemory, maxMemory)
	readObjective := func(v value) error {
		if v.node.Kind != yaml.MappingNode {
			return nil
		}
		return v.readKnown(fields{"objective": unusedUnless(p.warn, "max")})
	}
	err := root.readKnown(fields{
		"name": p.readKattisName,
		"problem_format_version": scalar(&c.year, func(version string) (int, error) {
			year, _ := strconv.Atoi(leadingDigits(version)) // "legacy" has none
			return year, nil
		}),
		"constants":       func(v value) error { constants = v; return nil },
		"scoring":         readObjective,
		"grading":         readObjective,
		"type":            keywords(&kinds, "pass-fail", "scoring", "interactive", "multi-pass", "submit-answer"),
		"validation":      keywords(&validation, "default", "custom", "interactive", "score", "multipass", "multi-pass"),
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
	if stated, err := readSmall(filepath.Join(p.Dir, kattisTimeLimit), 1<<10); err == nil && c.limits.Time == 0 {
		var clean strings.Builder
		if err = text.Clean(&clean, bytes.NewReader(stated)); err == nil {
			c.limits.Time, err = seconds(strings.TrimSpace(clean.String()))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", filepath.Join(p.Path, kattisTimeLimit), err)
		}
	}
	for _, name := range []string{"include", "static_validator"} {
		if dir := top.dir(name); dir != "" {
			p.warn(p.Shown(dir) + ": " + unused)
		}
	}
	for _, kind := range []string{"multi-pass", "multipass", "submit-answer"} {
		if slices.Contains(kinds, kind) || slices.Contains(validation, kind) {
			return fmt.Errorf("%s: oigo cannot judge %s problems", root.file, kind)
		}
	}
	c.scored, c.validatorScores = slices.Contains(kinds, "scoring"), slices.Contains(validation, "score")

	interactive := slices.Contains(kinds, "interactive") || slices.Contains(validation, "interactive")
	var validator *Program
	if !slices.Contains(validation, "default") {
		if validator, err = p.kattisValidator(top); err != nil {
			return err
		}
	}
	if validator != nil && constants.node != nil {
		p.warn(constants.errorf("oigo does not put them into the validator, which may need them").Error())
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
