package export

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/internal/base/foldername"
	"github.com/oigo-cp/oigo/internal/commands/check"
	"github.com/oigo-cp/oigo/judge"
)

// addSolutions puts in each solution as the very file that was judged for SIO.
func (d *draft) addSolutions(ctx context.Context, checked []check.Checked) error {
	d.solutions = map[string]check.Checked{}
	var judged []check.Checked
	for _, c := range checked {
		if c.Entry.Skipped && !c.Solution.InPackage {
			d.warn("%s is left out: it is in neither Go nor C++", d.problem.Shown(c.Solution.Path))
		} else if !c.Entry.Skipped && c.Job.Target.Name == d.job.Target.Name {
			judged = append(judged, c)
		}
	}
	model := chooseModel(judged)
	if model >= 0 {
		judged[0], judged[model] = judged[model], judged[0]
	} else if !slices.ContainsFunc(checked, func(c check.Checked) bool { return c.Solution.Model && c.Solution.InPackage }) {
		return d.errorf("no model solution: SIO's tools make the answers with it, so it must pass every test; put one in model/")
	}
	for i, c := range judged {
		file, err := c.Job.File(ctx)
		if err != nil {
			return err
		}
		name, isModel := c.Solution.Name, i == 0 && model >= 0
		// A package's own C++ is in place, unless another model has taken its name.
		if _, taken := d.solutions[name]; taken || !c.Solution.InPackage || filepath.Ext(name) == ".go" {
			name = d.nameSolution(c, isModel)
			if err := d.write("prog/"+name, withoutWarnings(name, file.Source)); err != nil {
				return err
			}
		}
		d.solutions[name] = c
	}
	return nil
}

// chooseModel returns the index of the solution that sinol's tools are to make the answers with, or -1.
// The problem's own is the first that can stand in for a model.
func chooseModel(judged []check.Checked) int {
	if i := slices.IndexFunc(judged, func(c check.Checked) bool { return c.Solution.Model }); i >= 0 {
		return i
	}
	return slices.IndexFunc(judged, func(c check.Checked) bool { return !c.Solution.InPackage && c.Entry.Verdict == judge.OK })
}

// OIOIOI takes a file whose name ends so for one of a task's own programs.
var programEnding = regexp.MustCompile(`(ingen|inwer|chk|soc)$`)

// nameSolution follows sinol: abc1 is right, abcs1 only slow, and abcb1 wrong.
func (d *draft) nameSolution(c check.Checked, isModel bool) string {
	if own := strings.TrimSuffix(c.Solution.Name, ".go") + ".cpp"; isModel {
		return d.ID + ".cpp"
	} else if c.Solution.InPackage && own != c.Solution.Name+".cpp" && !d.has("prog/"+own) {
		return own
	}
	kind := ""
	if slices.ContainsFunc(c.Entry.Tests, func(t judge.TestResult) bool {
		return t.Verdict != judge.OK && t.Verdict != judge.TLE && t.Verdict != judge.MLE || t.Percent != nil
	}) {
		kind = "b"
	} else if !c.Entry.Result.Passed() {
		kind = "s"
	}
	suffix := strings.ReplaceAll(cmp.Or(foldername.Words(c.Solution.Name), "solution"), "-", "_")
	suffix = programEnding.ReplaceAllString(suffix, "${1}_")
	for n := 1; ; n++ {
		stem := fmt.Sprint(d.ID, kind, n)
		if others, _ := filepath.Glob(d.path("prog/" + stem + "[._]*")); len(others) == 0 {
			return stem + "_" + suffix + ".cpp"
		}
	}
}
