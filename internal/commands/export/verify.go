package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/internal/commands/check"
	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/internal/target/compile"
	"github.com/oigo-cp/oigo/internal/workflow"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// uploadRules are how OIOIOI's workers build a package's model and its other programs.
var uploadRules = compile.CPPRules{
	Flags: []string{compile.NewestStandard, "-O3", "-static", "-Wall", "-Wno-unused-result", "-Werror"},
	Time:  compile.HelperTime, Memory: compile.HelperMemory,
}

// verify puts the package through what an upload would, and through a check that completes its expected scores.
func (d *draft) verify(ctx context.Context) error {
	for _, step := range []func(context.Context, *workflow.Job) error{d.buildAsOnUpload, d.dropUnsteadyIngen, d.expectAsBefore, d.checkPackage} {
		// Each step may change the package.
		job, err := workflow.Open(ctx, d.dir, workflow.Settings{For: d.job.Target.Name})
		if err != nil {
			return err
		}
		if err := errors.Join(step(ctx, job), job.Close()); err != nil {
			return err
		}
	}
	return nil
}

var taskInName = regexp.MustCompile(`^(?:prog/(\w+)(?:ingen|inwer|chk|soc)|doc/(\w+)zad)\.`)

func (d *draft) buildAsOnUpload(ctx context.Context, job *workflow.Job) error {
	files, _ := filepath.Glob(d.path("[pd][ro][oc]*/*"))
	for _, file := range files {
		name := filepath.Base(filepath.Dir(file)) + "/" + filepath.Base(file)
		if m := taskInName.FindStringSubmatch(name); m != nil && m[1]+m[2] != d.ID {
			return d.errorf("SIO would take %s for a part of another task, and refuse the package; rename it", name)
		}
	}
	for _, role := range []string{"", "chk", "soc", "ingen", "inwer"} {
		program := problem.Program{Path: d.path("prog/" + d.ID + role + ".cpp")}
		if !d.has("prog/" + filepath.Base(program.Path)) {
			continue
		}
		library := job.Problem.Library
		if library != nil { // SIO links it into them all
			program.Files, program.Args = library.Files, library.Args
		}
		err := job.Compile(ctx, program, uploadRules)
		if _, rejected := errors.AsType[*judge.CompileError](err); rejected && role == "inwer" && library != nil &&
			job.Compile(ctx, problem.Program{Path: program.Path}, uploadRules) == nil {
			d.warn("the validator is left out: SIO links it with the library, and that fails")
			err = os.Remove(program.Path)
		}
		if err != nil {
			return d.errorf("SIO could not build %s with %s:\n%v", filepath.Base(program.Path), strings.Join(uploadRules.Flags, " "), err)
		}
	}
	return nil
}

// dropUnsteadyIngen runs ingen afresh, as SIO will. Other inputs would not match the packed answers.
func (d *draft) dropUnsteadyIngen(ctx context.Context, job *workflow.Job) error {
	if job.Problem.Ingen == nil {
		return nil
	}
	opts := d.opts
	opts.CacheDir = filepath.Join(filepath.Dir(d.dir), "fresh-cache")
	suite, err := job.WriteTests(ctx, opts, filepath.Dir(d.dir))
	if err != nil {
		return err
	}
	for _, t := range suite.Tests {
		made, madeErr := os.ReadFile(t.Input)
		packed, packedErr := os.ReadFile(d.path("in/" + d.ID + t.Name + ".in"))
		if madeErr != nil || packedErr != nil || !bytes.Equal(made, packed) {
			d.warn("%s is left out: a second run made another test %s", d.problem.Shown(d.problem.Ingen.Path), t.Name)
			return os.Remove(job.Problem.Ingen.Path)
		}
	}
	return nil
}

// expectAsBefore writes what each solution got in the problem as its expected score.
func (d *draft) expectAsBefore(_ context.Context, job *workflow.Job) error {
	all, err := job.Problem.Solutions()
	if err != nil {
		return err
	}
	outcomes := map[string]problem.Outcome{}
	for name, c := range d.solutions {
		outcome := c.Outcome()
		for i, g := range outcome.Groups {
			outcome.Groups[i].Name = strconv.Itoa(d.groups[g.Name])
		}
		if len(outcome.Groups) > 0 {
			outcomes[name] = outcome
		}
	}
	files, err := job.Problem.Expecting(all, outcomes)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		err = errors.Join(err, os.WriteFile(path, files[path], 0o666))
	}
	return err
}

// checkPackage demands the same limits and points. A verdict may differ, since
// protocols differ in whose word counts, and is then updated.
func (d *draft) checkPackage(ctx context.Context, job *workflow.Job) error {
	suite, err := job.Problem.Suite("cpp", "")
	if err != nil {
		return err
	}
	limits := map[string]problem.Limits{}
	for _, t := range suite.Tests {
		limits[t.Name] = t.Limits
	}
	for _, t := range d.suite.Tests {
		if now := limits[d.tests[t.Name]]; now.Time.Milliseconds() != t.Limits.Time.Milliseconds() || now.Memory>>10 != t.Limits.Memory>>10 {
			return d.errorf("test %s would have other limits on SIO; state them all in config.yml, or all in problem.yml", t.Name)
		}
	}

	checked, _, err := check.Problem(ctx, job, check.Options{Update: true, Exporting: true, NoLimitRange: true, Judge: d.opts})
	if err != nil {
		return err
	}
	for _, now := range checked {
		before, ok := d.solutions[now.Solution.Name]
		samePoints := func(a, b judge.GroupResult) bool { return a.Score == b.Score }
		if ok && (!now.Entry.Passed() || !slices.EqualFunc(before.Entry.Groups, now.Entry.Groups, samePoints)) {
			var text strings.Builder
			err := report.Text(&text, now.Entry, report.TextOptions{})
			return errors.Join(fmt.Errorf("%s: in the package, %s does not get what it gets here:\n%s", d.problem.Path, before.Solution.Name, text.String()), err)
		}
	}
	return nil
}
