package problem

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

// sinolKeys is what oigo reads of a sinol package's config.yml.
type sinolKeys struct {
	Limits        sinolLimitKeys            `yaml:",inline"`
	Overrides     map[string]sinolLimitKeys `yaml:"override_limits"`
	Title         value
	ID            value `yaml:"sinol_task_id"`
	ContestType   value `yaml:"sinol_contest_type"`
	TotalScore    value `yaml:"sinol_total_score"`
	SourceLimit   value `yaml:"submission_size_limit"`
	Processes     value `yaml:"num_processes"`
	FakeTime      value `yaml:"fake_time"`
	Scores        table[value]
	Dependencies  table[value]     `yaml:"subtask_dependencies"`
	Expected      table[value]     `yaml:"sinol_expected_scores"`
	CompilerFiles value            `yaml:"extra_compilation_files"`
	CompilerArgs  map[string]value `yaml:"extra_compilation_args"`
	RunFiles      map[string]value `yaml:"extra_execution_files"`
	RunArgs       map[string]value `yaml:"extra_execution_args"`
}

type sinolLimitKeys struct {
	Time     value        `yaml:"time_limit"`
	Memory   value        `yaml:"memory_limit"`
	Times    table[value] `yaml:"time_limits"`
	Memories table[value] `yaml:"memory_limits"`
}

// A sinolConfig is what a sinol package says of limits and scores.
type sinolConfig struct {
	id           string
	limits       limitRules
	overrides    map[string]limitRules // by language
	totalScore   float64               // 0 if not stated
	icpc         bool
	scores       []groupRule
	dependencies []groupRule
	expect       map[string]*Expectation // by file name
}

func (p *Problem) parseSinolConfig(keys *sinolKeys, f *yamlFile, prog folder) error {
	c := p.sinol
	c.id = cmp.Or(parsed(f, keys.ID, parseID), c.id)
	c.totalScore = parsed(f, keys.TotalScore, parsePoints)
	p.Title = parsed(f, keys.Title, asText)
	p.Processes = cmp.Or(parsed(f, keys.Processes, parseProcesses), 1)
	p.SourceLimit = parsed(f, keys.SourceLimit, inUnits[int64](1, 1, maxMemory))
	switch strings.ToLower(parsed(f, keys.ContestType, asText)) {
	case "oi":
		p.Scoring = OIScoring
	case "icpc":
		c.icpc = true
	}

	c.limits, c.overrides = keys.Limits.parse(f), map[string]limitRules{}
	for _, lang := range []string{"cpp", "go"} {
		if override, ok := keys.Overrides[lang]; ok {
			c.overrides[lang] = override.parse(f)
		}
	}
	for key, points := range keys.Scores.inOrder() {
		if !points.isSet() {
			f.fail(key, "expected a number of points")
		}
		group := Group{Name: parsed(f, key, parseGroupName), Points: parsed(f, points, parsePoints)}
		c.scores = append(c.scores, groupRule{group, true, f.at(key)})
	}
	for key, needs := range keys.Dependencies.inOrder() {
		group := Group{Name: parsed(f, key, parseGroupName), Needs: parsedList(f, needs, splitList, parseGroupName)}
		c.dependencies = append(c.dependencies, groupRule{group, false, f.at(key)})
	}

	c.expect = parseExpectations(f, keys.Expected, "expected")

	library := Program{
		Files: parsedList(f, keys.CompilerFiles, strings.Fields, prog.libraryFile),
		Args:  parsedList(f, keys.CompilerArgs["cpp"], strings.Fields, vetCompilerArg),
	}
	if len(library.Files)+len(library.Args) > 0 {
		p.Library = &library
	}
	for _, v := range []value{keys.RunFiles["cpp"], keys.RunArgs["cpp"]} {
		if v.says() && p.unsupported == nil {
			p.unsupported = f.at(v).errorf("%w", errCannotRun)
		}
	}
	if keys.FakeTime.says("off", "false") {
		p.warn(f.at(keys.FakeTime).errorf("the solution sees the real clock here, which matters only if it reads it").Error())
	}
	return f.err
}

// SinolSettings returns all that a sinol package's config.yml has, known to oigo
// or not. For any other problem the map is empty.
func (p *Problem) SinolSettings() (map[string]any, error) {
	settings := map[string]any{}
	top, err := readFolder(p.packageDir)
	if err != nil || p.Format != Sinol || top.file("config.yml") == "" {
		return settings, err
	}
	text, err := readSmall(top.file("config.yml"), maxConfigSize)
	if err == nil {
		text, err = cleanYAML(text)
	}
	if err == nil {
		err = yaml.Unmarshal(text, &settings)
	}
	return settings, err
}

func (keys sinolLimitKeys) parse(f *yamlFile) (rules limitRules) {
	milliseconds, kibibytes := inUnits(time.Millisecond, minTime, maxTime), inUnits[int64](1<<10, minMemory, maxMemory)
	rules.all = Limits{Time: parsed(f, keys.Time, milliseconds), Memory: parsed(f, keys.Memory, kibibytes)}
	add := func(key value, limits Limits) {
		// A bare number names a group, and a test of that name is in it.
		name := parsed(f, key, asText)
		if group, notGroup := parseGroupName(name); notGroup == nil {
			rules.byGroup = addLimits(rules.byGroup, group, limits)
		} else {
			rules.byTest = addLimits(rules.byTest, name, limits)
		}
	}
	for key, limit := range keys.Times.inOrder() {
		add(key, Limits{Time: parsed(f, limit, milliseconds)})
	}
	for key, limit := range keys.Memories.inOrder() {
		add(key, Limits{Memory: parsed(f, limit, kibibytes)})
	}
	return rules
}

// limitsOf follows OIOIOI's sinolpack/package.py. The example 2ocen has the
// limits of group 2. Overrides go by the groups that are scored, in which each
// example is alone under its own name, and their general limit beats the others.
func (c *sinolConfig) limitsOf(lang, test, group string) Limits {
	override := c.overrides[lang]
	overridden := override.byGroup[group]
	if group == exampleGroup {
		overridden = override.of(test, test)
	}
	number, _ := parseGroupName(leadingDigits(test))
	return override.all.Or(overridden).Or(c.limits.of(test, cmp.Or(number, group)))
}

// groupRules merges the package's scores and dependencies for the groups that
// have tests, and then what problem.yml changes.
func (c *sinolConfig) groupRules(groups []string, changes []groupRule) []groupRule {
	rules := slices.Clone(c.scores)
	if len(rules) == 0 {
		for _, name := range groups {
			rules = append(rules, groupRule{Group: Group{Name: name}})
		}
	}
	for _, change := range slices.Concat(c.dependencies, changes) {
		i := slices.IndexFunc(rules, func(r groupRule) bool { return r.Name == change.Name })
		if i < 0 {
			rules = append(rules, change)
			continue
		}
		if change.hasPoints {
			rules[i].Points, rules[i].hasPoints = change.Points, true
		}
		if change.Needs != nil {
			rules[i].Needs, rules[i].where = change.Needs, change.where
		}
	}
	return rules
}

func (f folder) libraryFile(name string) (string, error) {
	path := filepath.Join(f.path, name)
	if info, err := os.Stat(path); f.path == "" || !filepath.IsLocal(name) || err != nil || !info.Mode().IsRegular() {
		return "", fmt.Errorf("prog/ has no file %q", name)
	}
	return path, nil
}

// The compiler is not confined, and options such as -wrapper, -fplugin, -o and
// @file would let a package run or overwrite anything.
var harmlessCompilerArg = lazyPattern(`^(` +
	`\w[\w.+-]*|-[DU]\w+(=.*)?|-O\w*|-std=[\w+]+|-l[\w+]+|-W[\w=+-]+|-w|-g\d?|-s|-static|-pthread|-pedantic|-I\.|` +
	`-m[\w=.-]+|-f(no-)?(exceptions|rtti|permissive|wrapv|trapv|strict-aliasing|unroll-loops|stack-protector[\w-]*|(un)?signed-char)` +
	`)$`)

func vetCompilerArg(arg string) (string, error) {
	if !harmlessCompilerArg().MatchString(arg) {
		return "", fmt.Errorf("oigo does not pass %q to the compiler, which runs unconfined", arg)
	}
	return arg, nil
}
