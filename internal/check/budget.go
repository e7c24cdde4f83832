package check

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/problem"
)

// budgetRetries is how often a test that is over budget gets another chance.
const budgetRetries = 3

// ParseBudget reads a percentage, such as "50%", as a share.
func ParseBudget(s string) (float64, error) {
	number, marked := strings.CutSuffix(strings.TrimSpace(s), "%")
	percent, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(number), ",", "."), 64)
	switch {
	case err != nil || math.IsNaN(percent) || percent <= 0 || percent > 100:
		return 0, fmt.Errorf("%q is not a percentage above 0 and up to 100, such as 50%%", s)
	case !marked && percent <= 1:
		return 0, fmt.Errorf("%q is ambiguous; write %g%% or %g%%", s, 100*percent, percent)
	}
	return percent / 100, nil
}

func (r *run) overTime(t *judge.TestResult) bool {
	return float64(t.Time) > r.Budget*float64(t.TimeLimit)
}

func (r *run) overMemory(t *judge.TestResult) bool {
	return float64(t.Memory) > r.Budget*float64(t.MemoryLimit)
}

// checkBudget holds each correct test to the budget. Noise only ever adds, so
// the best of a test's runs counts.
func (r *run) checkBudget(ctx context.Context) error {
	if r.Budget == 0 {
		return nil
	}
	byName := map[string]*judge.TestResult{}
	var over []string
	for i, t := range r.entry.Tests {
		if t.Verdict == judge.OK {
			byName[t.Name], over = &r.entry.Tests[i], append(over, t.Name)
		}
	}
	for retry := 0; ; retry++ {
		over = slices.DeleteFunc(over, func(name string) bool { return !r.overTime(byName[name]) && !r.overMemory(byName[name]) })
		// Counted instructions, and C++'s memory with them, come out the same each time.
		if len(over) == 0 || retry == budgetRetries || r.entry.TimeSource != judge.CPUTime {
			break
		}
		again, err := r.rerun(ctx, over, judge.Options{})
		if err != nil {
			return err
		}
		for _, t := range again {
			if best := byName[t.Name]; best != nil && t.Verdict == judge.OK {
				best.Time, best.Memory = min(best.Time, t.Time), min(best.Memory, t.Memory)
			}
		}
	}

	for _, name := range over {
		t := byName[name]
		if r.overTime(t) {
			r.overBudget(name, "time", t.Time.Round(10*time.Microsecond).String(), problem.FormatTime(t.TimeLimit), float64(t.Time)/float64(t.TimeLimit))
		}
		if r.overMemory(t) {
			r.overBudget(name, "memory", fmt.Sprintf("%d KB", t.Memory>>10), problem.FormatMemory(t.MemoryLimit), float64(t.Memory)/float64(t.MemoryLimit))
		}
	}
	return nil
}

func (r *run) overBudget(test, resource, used, limit string, share float64) {
	r.find(test, resource+" over budget", "%s is %.1f%% of the limit of %s, and the budget is %.4g%%", used, 100*share, limit, 100*r.Budget)
}
