package check

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/oigo-cp/oigo/internal/baseline"
	"github.com/oigo-cp/oigo/judge"
	"github.com/oigo-cp/oigo/judge/report"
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
		for _, noise := range []float64{1, 4, 1, 1.1, 1, 2, 1, 1.5, 1} {
			s = append(s, sample{time: time.Duration(40 * slowness * noise * 1e6), slowness: slowness * max(1, 2.5-noise)})
		}
		if got := s.scaledMS(); math.Abs(got-40) > 1e-9 {
			t.Errorf("on a machine %v times as slow, 40 ms scaled to %v", slowness, got)
		}
	}
}

func TestOnlyALastingSlowdownIsBlamed(t *testing.T) {
	was := baseline.Cost{ScaledMS: 100, MemoryKiB: 1}
	for name, c := range map[string]struct {
		ms     func(round int) int
		rounds int
		blamed bool
	}{
		"unchanged":        {func(int) int { return 104 }, fewRounds, false},
		"a little slower":  {func(int) int { return 115 }, someRounds, false},
		"a burst of noise": {func(round int) int { return 100 + 100*min(1, 20-round) }, 20, false},
		"50% slower":       {func(int) int { return 150 }, manyRounds, true},
		"a doubtful rise":  {func(int) int { return 130 }, mostRounds, true},
		"slow and long":    {func(int) int { return 5000 }, someRounds, true},
	} {
		var s samples
		for len(s) == 0 || !s.settle(was) {
			s = append(s, sample{time: time.Duration(c.ms(len(s)+1)) * time.Millisecond, slowness: 1})
		}
		if blamed := timeTolerance.exceeded(was.ScaledMS, s.scaledMS()); len(s) != c.rounds || blamed != c.blamed {
			t.Errorf("%s: blamed = %v after %d rounds, want %v after %d", name, blamed, len(s), c.blamed, c.rounds)
		}
	}
}

func TestCountsFromAnotherSourceGetAWarning(t *testing.T) {
	for source, warnings := range map[judge.TimeSource]int{judge.ValgrindCount: 0, judge.HardwareCounter: 1} {
		r := run{entry: &report.Entry{Result: judge.Result{TimeSource: source}}}
		if err := r.compare(t.Context(), baseline.Record{CountedBy: "valgrind"}); err != nil || len(r.entry.Warnings) != warnings {
			t.Errorf("%s: %q, %v", source, r.entry.Warnings, err)
		}
	}
}
