package sparse

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAgreesWithSlicesMin(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 40 {
		values := rng.Perm(n)
		table := New(values, func(a, b int) int { return min(a, b) })
		if table.Len() != n {
			t.Fatalf("Len = %d, want %d", table.Len(), n)
		}
		for r := range n + 1 {
			for l := range r {
				if got := table.Query(l, r); got != slices.Min(values[l:r]) {
					t.Fatalf("%v: Query(%d, %d) = %d", values, l, r, got)
				}
			}
		}
	}
}
