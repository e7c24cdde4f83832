package prover

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/solutions/atari-go/goban"
)

func pointsOf(s goban.Set) (points []goban.Point) {
	for ; s.Any(); s = s.Rest() {
		points = append(points, s.First())
	}
	return points
}

// checkZones gives White free stones outside the zone of Black's win, and asks the oracle again.
func checkZones(t *testing.T, seed uint64, rounds int) {
	const width, height = 5, 4
	rng := rand.New(rand.NewPCG(seed, seed))
	checked := 0
	for range rounds {
		grid := quietGrid(rng, width, height, 10)
		board := parse(t, rowsOf(grid, width))
		var c contest
		shared := &workspace{pause: 1e6}
		shared.line[0] = goban.NewPosition(board)
		c.start(shared, false)
		if c.forBlack.search.attack(0, noMove, numbers{never, never}) != won {
			continue
		}
		o := &oracle{width, map[question]bool{}}
		var give func(zones ...goban.Set)
		give = func(zones ...goban.Set) {
			for _, p := range pointsOf(board.Empty.Minus(zones[0])) {
				i := int(p/goban.At(1, 0))*width + int(p%goban.At(1, 0))
				if grid[i] != '.' {
					continue
				}
				grid[i] = 'o'
				if !o.captured(grid, 'x') && !o.captured(grid, 'o') {
					checked++
					if !o.answer(question{string(grid), 'x', 'x', true}) {
						t.Fatalf("a stone at %d, outside the zone, saves White on\n%s", i, strings.Join(rowsOf(grid, width), "\n"))
					}
					if len(zones) > 1 {
						give(zones[1:]...)
					}
				}
				grid[i] = '.'
			}
		}
		give(shared.zone.first, shared.zone.second)
	}
	t.Logf("%d positions", checked)
	if checked < rounds {
		t.Errorf("checked only %d positions", checked)
	}
}

func TestStonesOutsideAZoneChangeNothing(t *testing.T) { checkZones(t, 1, 120) }
