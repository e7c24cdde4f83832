package check

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

const unexpected = "not as expected"

var errBadExpectation = errors.New("there is no group")

// bySeverity is the order in which sinol-make picks a group's verdict.
var bySeverity = []judge.Verdict{judge.TLE, judge.MLE, judge.RE, judge.RV, judge.OLE, judge.WA}

// asSinol reports whether the verdicts are to be written for sinol-make to read.
func (r *run) asSinol() bool {
	return r.Exporting || r.Update && r.job.Problem.ExpectsAsSinol(r.solution)
}

func (r *run) expectedOf(group string) problem.GroupExpectation {
	if r.solution.Expected == nil {
		return problem.GroupExpectation{}
	}
	return r.solution.Expected.Groups[group]
}

// endsGroup reports whether no later test can change what is said of a failed test's group.
func (r *run) endsGroup(failed judge.TestResult) bool {
	if r.asSinol() {
		return failed.Verdict == bySeverity[0]
	}
	wanted := r.expectedOf(failed.Group).Verdict
	return wanted == "" || wanted == string(judge.OK) || r.isAs(failed.Verdict, wanted)
}

func (r *run) isAs(got judge.Verdict, wanted string) bool {
	return string(got) == wanted || r.job.Problem.ExpectsAsSinol(r.solution) && problem.SinolStatus(string(got)) == wanted
}

// firstTestWith returns the verdict of the first test that counts for a group and matches, or "".
func (r *run) firstTestWith(g judge.GroupResult, matches func(judge.Verdict) bool) judge.Verdict {
	for _, t := range r.entry.Tests {
		if (t.Group == g.Name || slices.Contains(g.Needs, t.Group)) && matches(t.Verdict) {
			return t.Verdict
		}
	}
	return ""
}

// preferExpectedVerdicts gives a group that fails in several ways the one that is expected.
func (r *run) preferExpectedVerdicts() {
	e := r.entry
	for i, g := range slices.Backward(e.Groups) {
		if g.Verdict == judge.OK || r.solution.Expected == nil || e.SystemError() {
			continue
		}
		wanted := r.expectedOf(g.Name).Verdict
		e.Groups[i].Verdict = cmp.Or(r.firstTestWith(g, func(v judge.Verdict) bool { return v != judge.OK && r.isAs(v, wanted) }), g.Verdict)
		e.Verdict = e.Groups[i].Verdict // in the end, of the first that fails
	}
}

// Outcome is what a solution has got, with each group's verdict as sinol-make would give it.
func (c Checked) Outcome() problem.Outcome {
	return (&run{Options: Options{Exporting: true}, entry: c.Entry}).outcome()
}

func (r *run) outcome() problem.Outcome {
	outcome := problem.Outcome{Points: r.entry.Score}
	for _, g := range r.entry.Groups {
		if g.Verdict != judge.OK && r.asSinol() {
			for _, worse := range slices.Backward(bySeverity) {
				g.Verdict = cmp.Or(r.firstTestWith(g, func(v judge.Verdict) bool { return v == worse }), g.Verdict)
			}
		}
		outcome.Groups = append(outcome.Groups, problem.GroupOutcome{Name: g.Name, Verdict: string(g.Verdict), Points: g.Score, MaxPoints: g.MaxScore})
	}
	return outcome
}

// revise returns what an update is to expect of a solution from now on, given its
// run for each target, and holds the runs to that. An expectation that is met stays as it was written.
func revise(runs []*run) (_ problem.Outcome, changed bool) {
	if !runs[0].Update || slices.ContainsFunc(runs, func(r *run) bool { return len(r.entry.Tests) == 0 || r.entry.SystemError() }) {
		return problem.Outcome{}, false
	}
	r := slices.MinFunc(runs, func(a, b *run) int { return cmp.Compare(a.entry.Score, b.entry.Score) })
	s, outcome := r.solution, r.outcome()
	if s.Expected != nil && r.unknownGroup() == nil && len(r.differences()) == 0 {
		return outcome, false
	}
	if s.Own || s.Model {
		// Failing only an example costs no points, but is a step down too.
		least := r.expectedPoints()
		if r.entry.Score < least || r.entry.Score == least && !r.entry.Result.Passed() || s.Expected == nil && !r.asSinol() {
			return outcome, false
		}
		if !r.asSinol() && len(s.Expected.Groups) == 0 {
			if outcome.Groups = nil; !r.entry.Result.Passed() && r.entry.Score == r.entry.MaxScore {
				return outcome, false
			}
		}
	}
	for _, r := range runs {
		r.solution.Expected = outcome.Expectation()
		r.preferExpectedVerdicts()
	}
	return outcome, true
}

// expectedPoints is the total that the expectation states or implies.
func (r *run) expectedPoints() float64 {
	expected := r.solution.Expected
	if expected != nil && expected.Points != nil {
		return *expected.Points
	}
	points := r.entry.MaxScore
	for _, g := range r.entry.Groups {
		if wanted := r.expectedOf(g.Name); wanted.Points != nil {
			points -= g.MaxScore - *wanted.Points
		} else if wanted.Verdict != "" && wanted.Verdict != string(judge.OK) {
			points -= g.MaxScore
		}
	}
	return max(0, points)
}

func (r *run) unknownGroup() error {
	for _, name := range slices.Sorted(maps.Keys(r.solution.Expected.Groups)) {
		if !slices.ContainsFunc(r.entry.Groups, func(g judge.GroupResult) bool { return g.Name == name }) {
			return r.solution.Expected.Errorf("%w %s", errBadExpectation, name)
		}
	}
	return nil
}

// checkExpectation lets the entry pass with what is expected of it, and with nothing else.
func (r *run) checkExpectation() error {
	s, e := r.solution, r.entry
	switch {
	case e.SystemError():
		return nil
	case e.Verdict == judge.CE:
		e.Expected = s.Expected != nil && slices.ContainsFunc(slices.Collect(maps.Values(s.Expected.Groups)),
			func(g problem.GroupExpectation) bool { return g.Verdict == string(judge.CE) })
		return nil
	case s.Expected == nil && (s.Slow || s.Wrong):
		if e.Expected = true; e.Result.Passed() {
			r.find("", unexpected, "it passes every test, but its name says that it is slow or wrong")
		}
	case s.Expected == nil:
		if !s.Own && !s.Model && !e.Result.Passed() {
			r.find("", unexpected, "it must get the full score, as nothing else is expected of it; to expect this, run with --update")
		}
		return nil
	default:
		if err := r.unknownGroup(); err != nil {
			return err
		}
		e.Expected, e.Findings = true, append(e.Findings, r.differences()...)
		if s.Own && !e.Passed() && e.Score > r.expectedPoints() {
			r.warn("it gets more than is expected; to expect this from now on, run oigo check with --update")
		}
	}
	return nil
}

// differences names each group that is not as expected, or else says how the total differs.
func (r *run) differences() (found []report.Finding) {
	expected, e := r.solution.Expected, r.entry
	totalDiffers := expected.Points != nil && !samePoints(e.Score, *expected.Points)
	// Beside a total that is met, the groups that are listed need not be all that fail.
	othersMustPass := expected.Points == nil || totalDiffers && len(expected.Groups) > 0 ||
		len(expected.Groups) == 0 && samePoints(*expected.Points, e.MaxScore)
	for _, g := range e.Groups {
		wanted, listed := expected.Groups[g.Name]
		if wanted.Points == nil && (wanted.Verdict == string(judge.OK) || !listed && othersMustPass) {
			wanted = problem.GroupExpectation{Verdict: string(judge.OK), Points: &g.MaxScore}
		}
		if wanted.Verdict != "" && !r.isAs(g.Verdict, wanted.Verdict) || wanted.Points != nil && !samePoints(g.Score, *wanted.Points) {
			message := fmt.Sprintf("group %s gets %s, and %s is expected", g.Name, describe(string(g.Verdict), &g.Score), describe(wanted.Verdict, wanted.Points))
			found = append(found, report.Finding{Group: g.Name, Kind: unexpected, Message: message})
		}
	}
	if totalDiffers && len(found) == 0 {
		found = append(found, r.differenceInTotal(*expected.Points))
	}
	return found
}

// differenceInTotal names the group that has changed, if only one has the points to explain it.
func (r *run) differenceInTotal(expected float64) report.Finding {
	gain := r.entry.Score - expected
	var candidates []judge.GroupResult
	var all []string
	for _, g := range r.entry.Groups {
		if samePoints(g.Score, gain) || samePoints(g.Score-g.MaxScore, gain) {
			candidates = append(candidates, g)
		}
		if g.MaxScore > 0 {
			all = append(all, fmt.Sprintf("group %s gets %s", g.Name, describe(string(g.Verdict), &g.Score)))
		}
	}
	finding := report.Finding{Kind: unexpected}
	if len(candidates) == 1 {
		g := candidates[0]
		finding.Group, all = g.Name, []string{fmt.Sprintf("group %s, which gets %s, makes the difference", g.Name, describe(string(g.Verdict), &g.Score))}
	}
	finding.Message = fmt.Sprintf("%s, not %s: %s", describe("", &r.entry.Score), formatPoints(expected), strings.Join(all, ", "))
	return finding
}

func describe(verdict string, points *float64) string {
	switch {
	case points == nil:
		return verdict
	case verdict == "":
		return formatPoints(*points) + " points"
	}
	return verdict + " with " + formatPoints(*points) + " points"
}

func formatPoints(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// samePoints allows for a third that was written as 33.3333.
func samePoints(a, b float64) bool { return math.Abs(a-b) < 1e-3 }

// heldTests are those that a budget and a baseline apply to: all but the
// tests of the groups that the solution is expected to fail.
func (r *run) heldTests() (tests []*judge.TestResult) {
	failed := map[string]bool{}
	for _, g := range r.entry.Groups {
		failed[g.Name] = r.entry.Expected && g.Verdict != judge.OK
	}
	for i, t := range r.entry.Tests {
		if !failed[t.Group] {
			tests = append(tests, &r.entry.Tests[i])
		}
	}
	return tests
}
