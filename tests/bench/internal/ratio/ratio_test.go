package ratio

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestMeasureInterleavesAndTakesMedians(t *testing.T) {
	var order string
	scripted := func(name string, times ...time.Duration) Trial {
		return func() (time.Duration, error) {
			order += name
			next := times[0]
			times = times[1:]
			return next, nil
		}
	}
	got, err := Measure(3, scripted("a", 900, 1, 50, 2), scripted("b", 900, 7, 5, 6))
	if err != nil {
		t.Fatal(err)
	}
	if want := []time.Duration{2, 6}; !slices.Equal(got, want) {
		t.Errorf("medians = %v, want %v", got, want)
	}
	if want := "abbaabba"; order != want {
		t.Errorf("order = %s, want %s", order, want)
	}
}

func TestTableSaysWhichTargetsAreMet(t *testing.T) {
	var table Table
	table.Times("slow", 3*time.Second, time.Second, AtMost(2))
	table.Ratio("fast", 12, AtLeast(10))
	table.Ratio("undefined", math.NaN(), AtMost(1))
	table.Skip("peer", "no copy")
	var out strings.Builder
	table.print(&out)
	got := strings.Join(strings.Fields(out.String()), " ")
	want := "slow 3.00x at most 2x MISSED 3s / 1s fast 12.00x at least 10x met undefined NaNx at most 1x MISSED SKIPPED peer: no copy"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
