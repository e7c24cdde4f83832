package twosat

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAgreesWithTryingEveryAssignment(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 300 {
		n := round % 8
		f, satisfying := New(n), rng.Perm(1<<n)
		for clauses := 0; ; clauses++ {
			values, ok := f.Solve()
			mask := 0
			for i, value := range values {
				if value {
					mask |= 1 << i
				}
			}
			if ok != (len(satisfying) > 0) || ok && !slices.Contains(satisfying, mask) {
				t.Fatalf("%v: got %v, %t", f.implications, values, ok)
			}
			if clauses == 3*n {
				break
			}
			i, a, j, b := rng.IntN(n), rng.IntN(2), rng.IntN(n), rng.IntN(2)
			f.Implies(i, a == 1, j, b == 1)
			satisfying = slices.DeleteFunc(satisfying, func(m int) bool { return m>>i&1 == a && m>>j&1 != b })
		}
	}
}
