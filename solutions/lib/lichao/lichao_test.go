package lichao

import (
	"math/rand/v2"
	"testing"
)

func TestAgreesWithEvaluatingEveryLine(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 200 {
		lo, width := rng.IntN(60)-40, round%40
		lines, least := New(lo, lo+width), map[int]int{}
		for range 25 {
			for x := lo; x < lo+width; x++ {
				want, covered := least[x]
				if got, ok := lines.Min(x); got != want || ok != covered {
					t.Fatalf("round %d: Min(%d) = %d, %t; want %d, %t", round, x, got, ok, want, covered)
				}
			}
			line, l, r := Line{rng.IntN(21) - 10, rng.IntN(201) - 100}, lo, lo+width
			if rng.IntN(3) == 0 {
				lines.Add(line)
			} else {
				l, r = lo-2+rng.IntN(width+4), lo-2+rng.IntN(width+4)
				lines.AddSegment(l, r, line)
			}
			for x := l; x < r; x++ {
				if y, ok := least[x]; !ok || line.At(x) < y {
					least[x] = line.At(x)
				}
			}
		}
	}
}
