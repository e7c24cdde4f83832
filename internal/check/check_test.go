package check

import (
	"math"
	"slices"
	"testing"
	"time"
)

func TestParseBudget(t *testing.T) {
	for text, want := range map[string]float64{"50%": 0.5, " 12,5 % ": 0.125, "100": 1, "0.5%": 0.005} {
		if got, err := ParseBudget(text); err != nil || got != want {
			t.Errorf("ParseBudget(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "%", "0%", "-5%", "101%", "NaN%", "half", "0.5", "1"} {
		if got, err := ParseBudget(text); err == nil {
			t.Errorf("ParseBudget(%q) = %v, want an error", text, got)
		}
	}
}

func TestShardsCoverEveryProblemOnce(t *testing.T) {
	paths := []string{"a", "b", "c", "d", "e"}
	for count := 1; count <= len(paths)+1; count++ {
		var covered []string
		for index := 1; index <= count; index++ {
			// Each machine lists the problems in an order of its own.
			turn := index % len(paths)
			covered = append(covered, Shard{index, count}.Of(slices.Concat(paths[turn:], paths[:turn]))...)
		}
		if slices.Sort(covered); !slices.Equal(covered, paths) {
			t.Errorf("%d shards cover %v", count, covered)
		}
	}
}

func TestScaledTimeIgnoresTheMachineAndOutliers(t *testing.T) {
	for _, slowness := range []float64{0.5, 1, 3} {
		var s samples
		for _, noise := range []float64{1, 4, 1, 0.5, 1, 2, 1, 1.5, 1} {
			s = append(s, sample{time: time.Duration(40 * slowness * noise * 1e6), before: slowness, after: slowness * max(1, 2.5-noise)})
		}
		if got := s.scaledMS(); math.Abs(got-40) > 1e-9 {
			t.Errorf("on a machine %v times as slow, 40 ms scaled to %v", slowness, got)
		}
	}
}
