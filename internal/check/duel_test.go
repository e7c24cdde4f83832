package check

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/oigo-cp/oigo/internal/baseline"
)

func newDuel() *duel { return &duel{was: baseline.Cost{ScaledMS: 100, MemoryKiB: 1}, markMS: 100} }

func TestDuelsEndWhenTheAnswerIsClear(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		solution, yardstick time.Duration
		memory              int64
		pairs               int
		lost                bool
	}{
		"unchanged on a slow machine":  {300 * ms, 290 * ms, 0, clearingLead, false},
		"50% slower on a fast machine": {60 * ms, 40 * ms, 0, blamingLead, true},
		"within the tolerance":         {120 * ms, 100 * ms, 0, mostRounds, false},
		"unchanged and long":           {2000 * ms, 2000 * ms, 0, longRunsLead, false},
		"slow and long":                {3000 * ms, 2000 * ms, 0, someRounds, true},
		"more memory":                  {100 * ms, 100 * ms, 64 << 20, someRounds, false},
	} {
		d := newDuel()
		for !d.decided() {
			d.add(c.solution, c.yardstick, c.memory)
		}
		if len(d.scaled) != c.pairs || d.lost() != c.lost {
			t.Errorf("%s: lost = %v after %d pairs, want %v after %d", name, d.lost(), len(d.scaled), c.lost, c.pairs)
		}
	}
}

func TestDuelsSeeThroughBurstsOfLoad(t *testing.T) {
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
			d := newDuel()
			for !d.decided() {
				d.add(run(ms), run(100), 0)
			}
			if d.lost() != (ms > 100) {
				t.Fatalf("%v ms against 100: lost = %v with %.0f", ms, d.lost(), d.scaled)
			}
		}
	}
}

func TestHeatsAreShort(t *testing.T) {
	var duels []*duel
	for _, ms := range []time.Duration{500, 40, 40, 40, 90, 10} {
		duels = append(duels, &duel{latest: ms * time.Millisecond})
	}
	var sizes []int
	for _, heat := range heats(duels) {
		sizes = append(sizes, len(heat))
	}
	if want := []int{1, 2, 1, 2}; !slices.Equal(sizes, want) {
		t.Errorf("heats of %v, want %v", sizes, want)
	}
}
