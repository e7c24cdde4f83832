package check

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/oigo-cp/oigo/internal/commands/check/baseline"
)

func newPairedRuns() *pairedRuns {
	return &pairedRuns{was: baseline.Cost{ScaledMS: 100, MemoryKiB: 1}, referenceMS: 100}
}

func TestPairedRunsEndWhenTheAnswerIsClear(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		solution, reference time.Duration
		memory              int64
		pairs               int
		slower              bool
	}{
		"unchanged on a slow machine":  {300 * ms, 290 * ms, 0, clearingLead, false},
		"50% slower on a fast machine": {60 * ms, 40 * ms, 0, blamingLead, true},
		"within the tolerance":         {120 * ms, 100 * ms, 0, mostRounds, false},
		"unchanged and long":           {2000 * ms, 2000 * ms, 0, longRunsLead, false},
		"slow and long":                {3000 * ms, 2000 * ms, 0, someRounds, true},
		"more memory":                  {100 * ms, 100 * ms, 64 << 20, someRounds, false},
	} {
		p := newPairedRuns()
		for !p.decided() {
			p.add(c.solution, c.reference, c.memory)
		}
		if len(p.scaled) != c.pairs || p.slower() != c.slower {
			t.Errorf("%s: slower = %v after %d pairs, want %v after %d", name, p.slower(), len(p.scaled), c.slower, c.pairs)
		}
	}
}

func TestPairedRunsSeeThroughBurstsOfLoad(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	busy := false
	run := func(ms float64) time.Duration {
		if random.IntN(12) == 0 {
			busy = !busy
		}
		if busy {
			ms *= 1.7
		}
		return time.Duration(ms * (1 + 0.1*random.Float64()) * 1e6)
	}
	for _, ms := range []float64{100, 150} {
		for range 2000 {
			p := newPairedRuns()
			for !p.decided() {
				p.add(run(ms), run(100), 0)
			}
			if p.slower() != (ms > 100) {
				t.Fatalf("%v ms against 100: slower = %v with %.0f", ms, p.slower(), p.scaled)
			}
		}
	}
}

func TestBatchesAreShort(t *testing.T) {
	var tests []*pairedRuns
	for _, ms := range []time.Duration{500, 40, 40, 40, 90, 10} {
		tests = append(tests, &pairedRuns{latest: ms * time.Millisecond})
	}
	var sizes []int
	for _, batch := range batches(tests) {
		sizes = append(sizes, len(batch))
	}
	if want := []int{1, 2, 1, 2}; !slices.Equal(sizes, want) {
		t.Errorf("batches of %v, want %v", sizes, want)
	}
}
