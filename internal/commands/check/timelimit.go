package check

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/judge"
)

// raisedLimit is the time limit under which a stopped test is run again, to learn what it
// takes. Every check pays for that, so a limit that is long already is not raised.
func raisedLimit(limit time.Duration) time.Duration { return min(8*limit, 2*time.Second) }

// A peak is the slowest of some of a solution's tests.
type peak struct {
	*run
	report.Bound
	// unsure are the tests that were stopped or left out, with their limits.
	unsure map[string]time.Duration
}

// addLimitRange puts on the first counted entry the time limits that tell the right solutions from the slow ones.
func addLimitRange(ctx context.Context, runs []*run) error {
	var right, slow, subtasks []*peak
	var first *run
	for _, r := range runs {
		if r.entry.TimeSource == judge.CPUTime || len(r.entry.Tests) == 0 {
			continue
		} else if r.entry.SystemError() {
			return nil
		} else if first != nil && first.job.Target.Name != r.job.Target.Name {
			continue
		}
		first = cmp.Or(first, r)
		own := r.slowPeaks()
		if slow = append(slow, own...); len(own) == 0 && r.isMeantToPass() {
			right = append(right, r.peakOf(""))
		}
		for _, g := range r.entry.Groups {
			if len(own) > 0 && r.entry.Verdict != judge.OK && g.Verdict == judge.OK && g.Score > 0 && r.expectedOf(g.Name).Verdict != string(judge.TLE) {
				subtasks = append(subtasks, r.peakOf(g.Name))
			}
		}
	}
	if len(right) == 0 {
		return nil
	}
	limits := &report.LimitRange{Now: first.generalLimit(), HalfTime: first.job.HalfTime()}
	for _, p := range right {
		if err := p.refine(ctx, max(raisedLimit(limits.Now), 2*limits.Now)); err != nil || p.AtLeast {
			return err
		}
	}
	limits.Right = slices.MaxFunc(right, byTime).Bound
	enough := max(raisedLimit(limits.Now), limits.Min()) // to settle whether there is a range
	for len(slow) > 0 && limits.Slow == nil {
		if p := slices.MinFunc(slow, byTime); p.isFinal(enough) {
			limits.Slow = &p.Bound
		} else if err := p.refine(ctx, enough); err != nil {
			return err
		}
	}
	if len(subtasks) > 0 {
		limits.Subtask = &slices.MaxFunc(subtasks, byTime).Bound
	}
	first.entry.LimitRange = limits
	return nil
}

func byTime(a, b *peak) int { return cmp.Compare(a.Time, b.Time) }

func (r *run) generalLimit() time.Duration {
	return cmp.Or(r.job.Settings.Time, r.job.Problem.Limits(string(r.job.Target.Lang)).Time)
}

func (r *run) isMeantToPass() bool {
	if r.solution.Expected == nil || r.solution.Own && r.entry.Result.Passed() { // it may have been improved
		return !r.solution.Slow && !r.solution.Wrong
	}
	return samePoints(r.expectedPoints(), r.entry.MaxScore) && (r.entry.Result.Passed() || !r.entry.Passed())
}

// slowPeaks has one for each group in which the solution is meant to run out of time.
func (r *run) slowPeaks() (peaks []*peak) {
	if r.isMeantToPass() {
		return nil
	}
	timedOut := map[string]bool{}
	for _, t := range r.entry.Tests {
		timedOut[t.Group] = timedOut[t.Group] || t.Verdict == judge.TLE
	}
	saysHow := r.solution.Wrong
	for _, g := range r.entry.Groups {
		wanted := r.expectedOf(g.Name).Verdict
		isSlow := wanted == string(judge.TLE) || wanted == "" && g.Verdict == judge.TLE
		// A group may fail only because one that it needs does.
		if isSlow && g.MaxScore > 0 && !slices.ContainsFunc(g.Needs, func(needed string) bool { return timedOut[needed] }) {
			peaks = append(peaks, r.peakOf(g.Name))
		}
		saysHow = saysHow || wanted != ""
	}
	// One that must lose points and is right on every test can lose them only to time.
	if len(peaks) == 0 && r.entry.Verdict == judge.OK && (r.solution.Slow || !saysHow && r.entry.Result.Passed()) {
		peaks = append(peaks, r.peakOf(""))
	}
	return peaks
}

// peakOf looks at one group's tests, or with "" at all.
func (r *run) peakOf(group string) *peak {
	p := &peak{run: r, Bound: report.Bound{Solution: r.solution.Name}, unsure: map[string]time.Duration{}}
	for _, g := range r.entry.Groups {
		for _, t := range g.NotRun {
			if group == "" || group == g.Name {
				p.AtLeast, p.unsure[t.Name] = true, t.Limits.Time
			}
		}
	}
	for _, t := range r.entry.Tests {
		if group != "" && group != t.Group {
			continue
		}
		if p.include(t, t.TimeLimit); t.Stopped() {
			p.unsure[t.Name] = t.TimeLimit
		}
	}
	return p
}

// include scales the time of a test with a limit of its own to the general limit.
func (p *peak) include(t judge.TestResult, limit time.Duration) {
	if t.Stopped() { // perhaps asleep, with few instructions to show
		p.AtLeast, t.Time = true, max(t.Time, t.TimeLimit)
	}
	if scaled := time.Duration(float64(t.Time) * (float64(p.generalLimit()) / float64(limit))); scaled >= p.Time {
		p.Time, p.Test, p.Group = scaled, t.Name, t.Group
	}
}

func (p *peak) isFinal(enough time.Duration) bool { return len(p.unsure) == 0 || p.Time > enough }

// refine runs the unsure tests again, as if the general limit were the given one.
func (p *peak) refine(ctx context.Context, limit time.Duration) error {
	if p.isFinal(limit) {
		return nil
	}
	longest := slices.Max(slices.Collect(maps.Values(p.unsure)))
	again, err := p.runAlone(ctx, p.job, slices.Collect(maps.Keys(p.unsure)), judge.Options{
		TimeLimit: time.Duration(float64(limit) * (float64(longest) / float64(p.generalLimit()))),
		Env:       p.Judge.Env,
		StopAfter: func(failed judge.TestResult) bool { return failed.Verdict == judge.TLE },
	})
	if err != nil {
		return err
	}
	p.AtLeast = len(again.Tests) < len(p.unsure)
	for _, t := range again.Tests {
		p.include(t, p.unsure[t.Name])
	}
	p.unsure = nil
	return nil
}
