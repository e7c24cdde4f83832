package check

import (
	"slices"
	"testing"

	"github.com/oigo-cp/oigo/internal/commands/check/baseline"
	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/judge"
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

func TestCountsFromAnotherSourceGetAWarning(t *testing.T) {
	for source, warnings := range map[judge.TimeSource]int{judge.ValgrindCount: 0, judge.HardwareCounter: 1} {
		r := run{entry: &report.Entry{Result: judge.Result{TimeSource: source}}}
		if err := r.compare(t.Context(), baseline.Record{CountedBy: "valgrind"}); err != nil || len(r.entry.Warnings) != warnings {
			t.Errorf("%s: %q, %v", source, r.entry.Warnings, err)
		}
	}
}
