package judge

import (
	"os"

	"github.com/oigo-cp/oigo/judge/problem"
)

// A stops knows where [Options.StopAfter] ends each group. It goes by the tests'
// order and not by when they ended, so every run has the same tests.
type stops struct {
	after func(TestResult) bool
	// last is the index of each group's last test to run. It lacks
	// the groups in which a test can still earn points after another has failed.
	last map[string]int
}

// newStops notes the results that there are so far.
func (s *Session) newStops(suite *problem.Suite, results []TestResult) stops {
	st := stops{s.opts.StopAfter, map[string]int{}}
	for _, g := range suite.Groups {
		if st.after != nil && g.Rule.Combine == problem.Worst && len(g.Rule.Parts) == 0 {
			st.last[g.Name] = len(suite.Tests)
		}
	}
	for i, t := range results {
		st.note(i, t)
	}
	return st
}

func (st stops) note(i int, t TestResult) {
	if last, ok := st.last[t.Group]; ok && i < last && t.Verdict != "" && t.Verdict != OK && t.Verdict != SE && st.after(t) {
		st.last[t.Group] = i
	}
}

func (st stops) skips(i int, t problem.Test) bool {
	last, ok := st.last[t.Group]
	return ok && i > last
}

// withoutSkipped also drops the tests that had started by the time their group was ended.
func (st stops) withoutSkipped(tests []problem.Test, results []TestResult) ([]problem.Test, []TestResult) {
	kept := 0
	for i, t := range tests {
		if !st.skips(i, t) {
			tests[kept], results[kept] = t, results[i]
			kept++
		} else if results[i].Output != "" {
			_ = os.Remove(results[i].Output) // at worst a file too many is kept
		}
	}
	return tests[:kept], results[:kept]
}
