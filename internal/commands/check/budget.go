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

// checkBudget holds each correct test to the budget.
func (r *run) checkBudget(ctx context.Context) error {
	if r.Budget == 0 {
		return nil
	}
	correct := slices.DeleteFunc(r.heldTests(), func(t *judge.TestResult) bool { return t.Verdict != judge.OK })
	tries := retries
	if r.entry.TimeSource != judge.CPUTime {
		tries = 0 // counted instructions, and C++'s memory with them, come out the same each time
	}
	over, err := r.keepBest(ctx, correct, tries, judge.Options{}, func(t *judge.TestResult) bool { return r.overTime(t) || r.overMemory(t) })
	if err != nil {
		return err
	}
	for _, t := range over {
		if r.overTime(t) {
			r.overBudget(t.Name, "time", t.Time.Round(10*time.Microsecond).String(), problem.FormatTime(t.TimeLimit), float64(t.Time)/float64(t.TimeLimit))
		}
		if r.overMemory(t) {
			r.overBudget(t.Name, "memory", fmt.Sprintf("%d KB", t.Memory>>10), problem.FormatMemory(t.MemoryLimit), float64(t.Memory)/float64(t.MemoryLimit))
		}
	}
	return nil
}

func (r *run) overBudget(test, resource, used, limit string, share float64) {
	r.find(test, resource+" over budget", "%s is %.1f%% of the limit of %s, and the budget is %.4g%%", used, 100*share, limit, 100*r.Budget)
}
