package report

import (
	"fmt"
	"time"

	"github.com/oigo-cp/oigo/judge/problem"
)

// A LimitRange has what bounds the time limits under which every right solution
// takes at most half, and every slow one fails each group that it should.
type LimitRange struct {
	Now   time.Duration
	Right Bound  // the slowest test of a right solution
	Slow  *Bound // the slowest test of the group that a slow solution is nearest to passing; nil if there is none
	// Subtask is the slowest test of the groups that slow solutions pass; nil if there is none.
	Subtask *Bound
	// HalfTime says that a test loses points from half of its limit on.
	HalfTime bool
}

// A Bound is what a solution takes on a test. Where tests have limits of their
// own, Time is the same share of the general limit.
type Bound struct {
	Solution, Test, Group string
	Time                  time.Duration
	AtLeast               bool // it was stopped
}

// Min is the least such limit, in whole milliseconds as SIO takes it.
func (r *LimitRange) Min() time.Duration { return roundUp(2 * r.Right.Time) }

// Max is the greatest that is known to be one. It needs a slow solution.
func (r *LimitRange) Max() time.Duration { return roundUp(r.Slow.Time) - time.Millisecond }

// Exists reports whether there is any such limit.
func (r *LimitRange) Exists() bool { return r.Slow == nil || r.Min() <= r.Max() }

func roundUp(d time.Duration) time.Duration {
	return max(time.Millisecond, (d + time.Millisecond - 1).Truncate(time.Millisecond))
}

func (r *LimitRange) lines() []string {
	from := problem.FormatTime(r.Min())
	var span string
	switch {
	case r.Slow == nil:
		span = from + " or more, as no solution is slow"
	case !r.Exists():
		span = fmt.Sprintf("there is none, since the right solutions need %s, and a slow one passes above %s", from, problem.FormatTime(r.Max()))
	case r.Slow.AtLeast:
		span = fmt.Sprintf("from %s to at least %s", from, problem.FormatTime(r.Max()))
	default:
		span = fmt.Sprintf("from %s to %s", from, problem.FormatTime(r.Max()))
	}
	now := "; it is now " + problem.FormatTime(r.Now)
	if r.Exists() && (r.Now < r.Min() || r.Slow != nil && r.Now > r.Max()) {
		now += ", outside that"
	}
	lines := []string{"time limit: " + span + now, "  slowest right: " + r.Right.describe()}
	if r.Slow != nil {
		lines = append(lines, "  fastest slow: "+r.Slow.describe())
	}
	if b := r.Subtask; b != nil && r.Exists() {
		needed, loses := b.Time, "loses"
		if r.HalfTime {
			needed, loses = 2*b.Time, "loses points in"
		}
		if needed > r.Min() {
			lines = append(lines, printable(fmt.Sprintf("  below %s, %s %s group %s too", problem.FormatTime(roundUp(needed)), b.Solution, loses, b.Group)))
		}
	}
	return lines
}

func (b Bound) describe() string {
	time := duration(b.Time)
	if b.AtLeast {
		time = "at least " + time
	}
	return printable(fmt.Sprintf("%s, %s on test %s", b.Solution, time, b.Test))
}
