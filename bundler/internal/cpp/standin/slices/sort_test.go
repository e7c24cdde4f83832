package slices_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	standin "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/slices"
)

func TestSortMatchesRealPackage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		x, distinct := make([]int, random.IntN(1<<random.IntN(11))), 1+random.IntN(1<<random.IntN(12))
		for i := range x {
			x[i] = random.IntN(distinct) - distinct/2
		}
		want := slices.Sorted(slices.Values(x))
		if len(x) > 0 && random.IntN(2) == 0 {
			copy(x, want)
			for range random.IntN(5) {
				i, j := random.IntN(len(x)), random.IntN(len(x))
				x[i], x[j] = x[j], x[i]
			}
		}
		before := slices.Clone(x)
		if standin.Sort(x); !slices.Equal(x, want) {
			t.Fatalf("%v became %v", before, x)
		}
	}
}
