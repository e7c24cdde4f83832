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

// kattisKeys is what oigo reads of problem.yaml, in the legacy format or a later one.
type kattisKeys struct {
	Name, Type, Validation, Constants value
	Version                           value `yaml:"problem_format_version"`
	Flags                             value `yaml:"validator_flags"`
	Limits                            struct {
		Time                 value `yaml:"time_limit"`
		Memory, Output, Code value
	}
	Grading struct {
		OnReject value `yaml:"on_reject"`
	}
}

// A kattisConfig is what those keys say.
type kattisConfig struct {
	limits Limits
	scored bool
	// validatorScores is set if the validator gives each test its score.
	validatorScores bool
	year            int      // of the format's version; 0 for the legacy one
	flags           []string // for the validator
	// onReject is an older spelling of the folders' key, which it overrides.
	onReject string
}

func (f folder) isKattis() bool {
	data, _ := f.sub("data")
	return data.dir(kattisSecret) != "" || data.dir(kattisSamples) != "" && f.dir("tests") == "" ||
		f.file("problem.yaml") != "" && f.dir("data") != ""
}

func (p *Problem) readKattis(top folder) error {
	keys, f, err := readYAML[kattisKeys](p, top.file("problem.yaml"), anyKeys)
	if err != nil {
		return err
	}
	keywords := func(v value, choices ...string) []string {
		return parsedList(f, v, splitList, func(s string) (string, error) { return oneOf(s, choices...) })
	}
	kinds := keywords(keys.Type, "pass-fail", "scoring", "interactive", "multi-pass", "submit-answer")
	validation := keywords(keys.Validation, "default", "custom", "interactive", "score", "multipass", "multi-pass")
	seconds, mebibytes := inUnits(time.Second, minTime, maxTime), inUnits[int64](1<<20, minMemory, maxMemory)
	c := &kattisConfig{
		limits:          Limits{parsed(f, keys.Limits.Time, seconds), parsed(f, keys.Limits.Memory, mebibytes), parsed(f, keys.Limits.Output, mebibytes)},
		scored:          slices.Contains(kinds, "scoring"),
		validatorScores: slices.Contains(validation, "score"),
		flags:           f.words(keys.Flags),
		onReject:        parsed(f, keys.Grading.OnReject, asText),
	}
	c.year, _ = strconv.Atoi(leadingDigits(parsed(f, keys.Version, asText))) // "legacy" has none
	p.kattis, p.Protocol, p.Processes = c, KattisProtocol, 1
	p.Title, p.SourceLimit = kattisTitle(f, keys.Name), parsed(f, keys.Limits.Code, inUnits[int64](1<<10, 1, maxMemory))
	if f.err != nil {
		return f.err
	}
	// Legacy packages state no time limit, but exported ones often carry this file.
	if stated, err := readSmall(filepath.Join(top.path, kattisTimeLimit), 1<<10); err == nil && c.limits.Time == 0 {
		var clean strings.Builder
		if err = text.Clean(&clean, bytes.NewReader(stated)); err == nil {
			c.limits.Time, err = seconds(strings.TrimSpace(clean.String()))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", p.Shown(filepath.Join(top.path, kattisTimeLimit)), err)
		}
	}
	include, _ := top.sub("include")
	if dir := cmp.Or(include.dir("cpp"), include.dir("go"), include.dir("default"), top.dir("static_validator")); dir != "" {
		p.unsupported = fmt.Errorf("%s: %w", p.Shown(dir), errCannotRun)
	}
	for _, kind := range []string{"multi-pass", "multipass", "submit-answer"} {
		if slices.Contains(kinds, kind) || slices.Contains(validation, kind) {
			return fmt.Errorf("%s: oigo cannot judge %s problems", f.name, kind)
		}
	}

	if err := p.findKattisValidators(top); err != nil {
		return err
	}
	interactive := slices.Contains(kinds, "interactive") || slices.Contains(validation, "interactive")
	var validator *Program
	if !slices.Contains(validation, "default") {
		if validator, err = p.kattisValidator(top); err != nil {
			return err
		}
	}
	if validator != nil && keys.Constants.says() && usesConstants(validator) {
		p.unsupported = f.at(keys.Constants).errorf("oigo does not put them into the validator, so it cannot judge this problem")
	}
	switch {
	case validator == nil && (interactive || slices.Contains(validation, "custom")):
		return fmt.Errorf("%s: it calls for a validator, but output_validators/ holds none", f.name)
	case interactive:
		p.Interactor = validator
	case validator != nil:
		p.Checker = validator
	default:
		p.Compare, err = kattisCompare(c.flags)
		if err != nil {
			return fmt.Errorf("%s: validator_flags: %w", f.name, err)
		}
	}
	return nil
}

// kattisTitle reads a name, or one in each language, of which English comes first.
func kattisTitle(f *yamlFile, name value) (title string) {
	var byLanguage table[value]
	if !name.isSet() || name.node.Decode(&byLanguage) != nil {
		return parsed(f, name, asText)
	}
	for lang, name := range byLanguage.inOrder() {
		if title == "" || lang.node.Value == "en" {
			title = parsed(f, name, asText)
		}
	}
	return title
}

var kattisConstant = lazyPattern(`\{\{[A-Za-z_][\w.]*\}\}`)

func usesConstants(program *Program) bool {
	f, _ := readFolder(filepath.Dir(program.Path))
	if own, err := readFolder(program.Path); err == nil {
		f = own
	}
	return slices.ContainsFunc(f.paths(f.files), func(path string) bool {
		source, _ := readSmall(path, maxSourceSize)
		return kattisConstant().Match(source)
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
			x, err := parsePoints(flags[i])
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

// kattisTestFiles lists data/sample and data/secret. The rest of data/ tests the validators.
func kattisTestFiles(top folder) (files []testFile, err error) {
	data, err := top.sub("data")
	if err != nil {
		return nil, err
	}
	for _, name := range []string{kattisSamples, kattisSecret} {
		f, err := data.sub(name)
		if err != nil {
			return nil, err
		}
		found, err := search(f, location{folders: []string{"data", name}, forTests: true, prefix: name + "/", exactKey: "data/" + name + "/"})
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	hasAns := map[string]bool{}
	for _, f := range files {
		hasAns[f.exactKey] = hasAns[f.exactKey] || filepath.Ext(f.path) == ".ans"
	}
	// Beside an answer, a .out is only what the statement shows.
	return slices.DeleteFunc(files, func(f testFile) bool { return filepath.Ext(f.path) == ".out" && hasAns[f.exactKey] }), nil
}
