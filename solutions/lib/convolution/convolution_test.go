package convolution

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/oigo-cp/oigo/solutions/lib/arith"
	"github.com/oigo-cp/oigo/solutions/lib/modint"
)

var lengths = []int{0, 1, 2, shortTerms, shortTerms + 1, 40, 64, 65, 128, 129, 300}

func random(rng *rand.Rand, n, bits int) []int {
	a := make([]int, n)
	for i := range a {
		a[i] = int(rng.Uint64()) >> (64 - bits)
	}
	return a
}

func naive(a, b []int, addProduct func(sum, x, y int) int) []int {
	var c []int
	for i, x := range a {
		for j, y := range b {
			if i+j == len(c) {
				c = append(c, 0)
			}
			c[i+j] = addProduct(c[i+j], x, y)
		}
	}
	return c
}

func TestModAgreesWithThePlainSum(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	// Primes that suit every length, some and none, and composites, of which some are 1 modulo 2^k.
	for _, m := range []int{998244353, 1073741441, 257, 2013265921, 1000000007, 1<<31 - 1, 1, 2, 1 << 30, 1<<20 + 1, 257 * 769} {
		for _, n := range lengths {
			for _, k := range []int{0, 1, 64, lengths[rng.IntN(len(lengths))], n} {
				a, b := random(rng, n, 1+rng.IntN(64)), random(rng, k, 64)
				want := naive(a, b, func(sum, x, y int) int { return (sum + arith.MulMod(x, y, m)) % m })
				if !slices.Equal(Mod(a, b, m), want) {
					t.Fatalf("lengths %d and %d modulo %d", n, k, m)
				}
				type fixed = modint.Mod1000000007
				if m == 1000000007 && !slices.Equal(ModInts(modint.Slice[fixed](a), modint.Slice[fixed](b)), modint.Slice[fixed](want)) {
					t.Fatalf("ModInts with lengths %d and %d", n, k)
				}
			}
		}
	}
}

func TestExactAgreesWithThePlainSum(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	check := func(a, b []int) {
		if !slices.Equal(Exact(a, b), naive(a, b, func(sum, x, y int) int { return sum + x*y })) {
			t.Fatalf("%v and %v", a, b)
		}
	}
	for _, n := range lengths {
		for _, k := range lengths {
			bits := 1 + rng.IntN(55)
			check(random(rng, n, bits), random(rng, k, 56-bits))
		}
	}
	extremes, one := make([]int, 200), make([]int, 200)
	extremes[0], extremes[1], extremes[2], one[7] = math.MaxInt, math.MinInt, -1, 1
	check(extremes, one)
}

func TestLongInputsOfTheLargestResidue(t *testing.T) {
	const n = 1 << 15
	for _, m := range []int{998244353, 1<<31 - 1} {
		a := slices.Repeat([]int{m - 1}, n)
		for k, got := range Mod(a, a, m) {
			if want := min(k+1, 2*n-1-k); got != want {
				t.Fatalf("term %d modulo %d: got %d, want %d", k, m, got, want)
			}
		}
	}
	for _, p := range []uint32{prime1, prime2, prime3} {
		if newTransform(1<<24, p) == nil {
			t.Errorf("%d does not suit the longest transform", p)
		}
	}
}
