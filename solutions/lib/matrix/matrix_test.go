package matrix

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/oigo-cp/oigo/solutions/lib/modint"
)

type (
	mod3    struct{}
	largest struct{}
)

func (mod3) Modulus() uint32    { return 3 }
func (largest) Modulus() uint32 { return 1<<31 - 1 }

func random[M modint.Modulus](rng *rand.Rand, rows, cols int) Matrix[M] {
	cells := make([][]int, rows)
	for i := range cells {
		for range cols {
			cells[i] = append(cells[i], rng.Int())
		}
	}
	return From[M](cells)
}

func equal[M modint.Modulus](a, b Matrix[M]) bool { return slices.EqualFunc(a, b, slices.Equal) }

func TestArithmeticAgreesWithLoops(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 100 {
		n, k, l := round%5, 1+rng.IntN(40), 1+rng.IntN(5)
		a, b, want := random[largest](rng, n, k), random[largest](rng, k, l), New[largest](n, l)
		for i := range n {
			for j := range l {
				for x := range k {
					want[i][j] = want[i][j].Add(a[i][x].Mul(b[x][j]))
				}
			}
		}
		if !equal(a.Mul(b), want) || !equal(a.Add(a).Mul(b), want.Add(want)) || n > 0 && equal(a.Add(a), a) {
			t.Fatalf("%v times %v", a, b)
		}
		square, power := random[largest](rng, n, n), Identity[largest](n)
		for e := range 10 {
			if !equal(square.Pow(e), power) {
				t.Fatalf("%v to the power of %d", square, e)
			}
			power = power.Mul(square)
		}
	}
}

func laplace(a Matrix[mod3]) (det modint.Int[mod3]) {
	if len(a) == 0 {
		return modint.New[mod3](1)
	}
	for i := len(a) - 1; i >= 0; i-- {
		var minor Matrix[mod3]
		for _, row := range slices.Concat(a[:i], a[i+1:]) {
			minor = append(minor, row[1:])
		}
		det = a[i][0].Mul(laplace(minor)).Sub(det)
	}
	return det
}

func TestEliminationAgreesWithTryingEveryVector(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	powers := []int{1, 3, 9, 27, 81}
	for round := range 500 {
		n, k := round%5, rng.IntN(5)
		if n == 0 || round%2 == 0 {
			k = n
		}
		a, b := random[mod3](rng, n, k), random[mod3](rng, 1, n)[0]
		image := map[string]bool{}
		for code := range powers[k] {
			image[fmt.Sprint(a.Apply(modint.Slice[mod3]([]int{code, code / 3, code / 9, code / 27}[:k])))] = true
		}
		x, solved := a.Solve(b)
		if powers[a.Rank()] != len(image) || solved != image[fmt.Sprint(b)] || solved && !slices.Equal(a.Apply(x), b) {
			t.Fatalf("%v with %v: rank %d, solution %v", a, b, a.Rank(), x)
		}
		if n == k {
			inverse, ok := a.Inverse()
			if a.Det() != laplace(a) || ok != (a.Rank() == n) || ok && !equal(a.Mul(inverse), Identity[mod3](n)) {
				t.Fatalf("%v: determinant %v, inverse %v", a, a.Det(), inverse)
			}
		}
	}
}
