package report

import (
	"strings"
	"testing"
	"time"
)

func TestTheRangeOfLimitsExcludesWhatASlowSolutionTakes(t *testing.T) {
	const ms = time.Millisecond
	for want, r := range map[string]LimitRange{
		"from 201ms to 899ms; it is now 500ms":                 {Now: 500 * ms, Right: Bound{Time: 100*ms + 1}, Slow: &Bound{Time: 900 * ms}},
		"from 200ms to at least 900ms; it is now 100ms, outsi": {Now: 100 * ms, Right: Bound{Time: 100 * ms}, Slow: &Bound{Time: 900*ms + 1, AtLeast: true}},
		"there is none":                         {Right: Bound{Time: 100 * ms}, Slow: &Bound{Time: 200 * ms}},
		"200ms or more":                         {Right: Bound{Time: 100 * ms}},
		"below 300ms, square loses group 1 too": {Right: Bound{Time: ms}, Slow: &Bound{Time: time.Second}, Subtask: &Bound{Solution: "square", Group: "1", Time: 300 * ms}},
		"below 300ms, square loses points in group 1 too": {
			HalfTime: true, Right: Bound{Time: 100 * ms}, Slow: &Bound{Time: time.Second}, Subtask: &Bound{Solution: "square", Group: "1", Time: 150 * ms},
		},
	} {
		if got := strings.Join(r.lines(), "\n"); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}
