package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"

	"github.com/oigo-cp/oigo/judge/problem"
)

// usualMemoryCap is the most that OIOIOI lets a test have, unless its site says otherwise.
const usualMemoryCap = 256 << 20

// A config is config.yml. It holds whatever keys a package had.
type config map[string]any

// addConfig writes config.yml but for the expected scores.
func (d *draft) addConfig(context.Context) error {
	p := d.problem
	c, err := p.SinolSettings()
	if err != nil {
		return err
	}
	c["sinol_task_id"], c["title"] = d.ID, cmp.Or(p.Title, p.Name)
	if cmp.Or(d.job.Target.Scoring, p.Scoring) == problem.OIScoring {
		c["sinol_contest_type"] = "oi"
	} else if c["sinol_contest_type"] == "oi" {
		delete(c, "sinol_contest_type")
	}
	if p.Processes > 1 {
		c["num_processes"] = p.Processes
	}
	if p.Library != nil {
		var files []string
		for _, file := range p.Library.Files {
			files = append(files, filepath.Base(file))
		}
		args, _ := c["extra_compilation_args"].(map[string]any)
		if args == nil {
			args = map[string]any{}
		}
		args["cpp"] = p.Library.Args
		c["extra_compilation_files"], c["extra_compilation_args"] = files, args
	}
	// Limits for C++ alone must not become those of a package's other languages.
	if overrides, _ := c["override_limits"].(map[string]any); overrides["cpp"] == nil {
		d.setLimits(c, "time_limit", func(l problem.Limits) int64 { return l.Time.Milliseconds() })
		d.setLimits(c, "memory_limit", func(l problem.Limits) int64 { return l.Memory >> 10 })
	}
	if slices.ContainsFunc(d.suite.Tests, func(t problem.Test) bool { return t.Limits.Memory > usualMemoryCap }) {
		d.warn("SIO refuses a memory limit above %s, unless its administrator has raised that", problem.FormatMemory(usualMemoryCap))
	}
	if err := d.setScores(c); err != nil {
		return err
	}

	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(c), encoder.Close()); err != nil {
		return err
	}
	return d.write("config.yml", text.Bytes())
}

// setLimits states one limit in general, and for the groups or tests that differ.
func (d *draft) setLimits(c config, key string, amount func(problem.Limits) int64) {
	// SIO goes by the number in a name, so 2ocen has the limits of group 2.
	byNumber := map[string]map[string]int64{}
	for _, t := range d.suite.Tests {
		name := d.tests[t.Name]
		number := sinolTestName.FindStringSubmatch(name)[1]
		if byNumber[number] == nil {
			byNumber[number] = map[string]int64{}
		}
		byNumber[number][name] = amount(t.Limits)
	}
	general := amount(d.problem.Limits("cpp"))
	others := map[any]int64{} // sinol-make needs a group's number unquoted
	for number, tests := range byNumber {
		if limits := slices.Collect(maps.Values(tests)); slices.Min(limits) != slices.Max(limits) {
			c["sinol_undocumented_test_limits"] = true
			for name, limit := range tests {
				others[name] = limit
			}
		} else if limits[0] != general {
			n, _ := strconv.Atoi(number)
			others[n] = limits[0]
		}
	}
	if c[key], c[key+"s"] = general, others; len(others) == 0 {
		delete(c, key+"s")
	}
}

func (d *draft) setScores(c config) error {
	delete(c, "scores")
	delete(c, "subtask_dependencies")
	scores, needs := map[int]int{}, map[int][]int{}
	for _, g := range d.suite.Groups {
		n := d.groups[g.Name]
		if n != 0 {
			scores[n] = int(g.Points)
		}
		for _, needed := range g.Needs {
			needs[n] = append(needs[n], d.groups[needed])
		}
	}
	if len(scores) > 0 && !d.suite.AllOrNothing {
		c["scores"] = scores
	}
	if len(needs) > 0 {
		c["subtask_dependencies"] = maps.Clone(needs)
	}
	for before := 0; before != len(needs); {
		before = len(needs)
		maps.DeleteFunc(needs, func(_ int, needed []int) bool {
			return !slices.ContainsFunc(needed, func(n int) bool { return needs[n] != nil })
		})
	}
	if len(needs) > 0 {
		return d.errorf("SIO refuses groups that need each other, as from group %d on", slices.Min(slices.Collect(maps.Keys(needs))))
	}
	return nil
}
