package arith

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func exact(x int) *big.Int { return big.NewInt(int64(x)) }

// anySize returns a number of a random sign and bit length.
func anySize(rng *rand.Rand) int { return int(rng.Uint64()) >> rng.IntN(64) }

func TestAgreesWithBigIntegers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		a, b, m := anySize(rng), anySize(rng), max(1, anySize(rng)&math.MaxInt)
		check := func(name string, got int, want *big.Int) {
			if want.IsInt64() && int64(got) != want.Int64() {
				t.Fatalf("%s with a = %d, b = %d, m = %d: got %d, want %d", name, a, b, m, got, want)
			}
		}
		z, product, gcd := new(big.Int), new(big.Int).Mul(exact(a), exact(b)), new(big.Int).GCD(nil, nil, exact(a), exact(b))
		g, x, y := ExtGCD(a, b)
		check("GCD", GCD(a, b), gcd)
		check("ExtGCD", g, gcd)
		if z.Add(z.Mul(exact(a), exact(x)), new(big.Int).Mul(exact(b), exact(y))).Cmp(gcd) != 0 {
			t.Fatalf("ExtGCD(%d, %d) = %d, %d, %d", a, b, g, x, y)
		}
		check("LCM", LCM(a, b), z.Div(z.Abs(product), exact(max(g, 1))))
		check("FloorDiv", FloorDiv(a, m), z.Div(exact(a), exact(m)))
		check("CeilDiv", CeilDiv(a, -m), z.Neg(z))
		check("CeilDiv", CeilDiv(-a, m), z)
		check("FloorDiv", FloorDiv(-a, -m), z.Neg(z))
		check("Sqrt", Sqrt(m-1), z.Sqrt(exact(m-1)))
		check("MulMod", MulMod(a, b, m), z.Mod(product, exact(m)))
		check("PowMod", PowMod(a, b&math.MaxInt, m), z.Exp(z.Mod(exact(a), exact(m)), exact(b&math.MaxInt), exact(m)))
		if inverse, ok := InvMod(a, m); ok != (GCD(a, m) == 1) || ok && MulMod(a, inverse, m) != 1%m || inverse != Mod(inverse, m) {
			t.Fatalf("InvMod(%d, %d) = %d, %t", a, m, inverse, ok)
		}
	}
}

func TestSqrtAroundSquares(t *testing.T) {
	for _, root := range []int{1, 2, 3, 1 << 16, 94906267, 3037000499} {
		if below, at := Sqrt(root*root-1), Sqrt(root*root); below != root-1 || at != root {
			t.Errorf("around the square of %d: got %d and %d", root, below, at)
		}
	}
}

func TestCRTAgreesWithSearching(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for round := range 2000 {
		var remainders, moduli []int
		period := 1
		for i := range round % 4 {
			remainders, moduli = append(remainders, rng.IntN(41)-20), append(moduli, 1+rng.IntN(12))
			period = LCM(period, moduli[i])
		}
		want := -1
		for x := range period {
			solves := true
			for i, m := range moduli {
				solves = solves && (x-remainders[i])%m == 0
			}
			if solves {
				want = x
			}
		}
		if x, lcm, ok := CRT(remainders, moduli); ok != (want >= 0) || ok && (x != want || lcm != period) {
			t.Fatalf("CRT(%v, %v) = %d, %d, %t", remainders, moduli, x, lcm, ok)
		}
	}
	const p, q, secret = 3037000493, 3037000453, 9223371873002223328
	if x, _, _ := CRT([]int{secret % p, secret % q}, []int{p, q}); x != secret {
		t.Errorf("near the largest int: got %d", x)
	}
}

func TestFloorSumAgreesWithALoop(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for round := range 5000 {
		n, m, a, b := round%30, 1+rng.IntN(1<<(1+rng.IntN(32))-1), anySize(rng)>>8, anySize(rng)>>8
		want := 0
		for i := range n {
			want += FloorDiv(a*i+b, m)
		}
		if got := FloorSum(n, m, a, b); got != want {
			t.Fatalf("FloorSum(%d, %d, %d, %d) = %d, want %d", n, m, a, b, got, want)
		}
	}
	// For coprime a and m, a whole period sums to (a-1)(m-1)/2.
	const m = 1<<32 - 1
	if got := FloorSum(m, m, m-1, 0); got != (m-2)*(m-1)/2 {
		t.Errorf("at the limits: got %d", got)
	}
}
