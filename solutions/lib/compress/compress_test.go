package compress

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestIndexCountsSmallerValues(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 40 {
		values := make([]int, n)
		for i := range values {
			values[i] = rng.IntN(30)
		}
		before := slices.Clone(values)
		c := New(values)
		smaller := 0
		for x := -1; x <= 30; x++ {
			if got := c.Index(x); got != smaller {
				t.Fatalf("%v: Index(%d) = %d", values, x, got)
			}
			if slices.Contains(values, x) {
				smaller++
			}
		}
		for i, index := range c.Indices(values) {
			if c[index] != before[i] {
				t.Fatalf("%v: element %d has index %d in %v", before, i, index, c)
			}
		}
	}
}
