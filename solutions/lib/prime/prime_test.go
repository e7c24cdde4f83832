package prime

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/oigo-cp/oigo/solutions/lib/arith"
)

func TestSmallNumbersAgreeWithTrialDivision(t *testing.T) {
	const limit = 1500
	sieve := NewSieve(limit)
	if Is(0) || Is(-7) || sieve.IsPrime(0) || NewSieve(0).IsPrime(-1) || Below(0) != nil {
		t.Error("a prime below 1")
	}
	var primes []int
	for n := 1; n < limit; n++ {
		var divisors []int
		totient, mobiusSum := 0, 0
		for d := 1; d <= n; d++ {
			if n%d == 0 {
				divisors, mobiusSum = append(divisors, d), mobiusSum+Factor(d).Mobius()
			}
			if arith.GCD(d, n) == 1 {
				totient++
			}
		}
		f, isPrime := Factor(n), len(divisors) == 2
		if !slices.Equal(Below(n), primes) || Is(n) != isPrime || sieve.IsPrime(n) != isPrime || !slices.Equal(sieve.Factor(n), f) ||
			!slices.Equal(f.Divisors(), divisors) || f.Totient() != totient || mobiusSum != 1/n {
			t.Fatalf("wrong about %d, with the factors %v", n, f)
		}
		if isPrime {
			primes = append(primes, n)
		}
	}
	for _, p := range primes {
		want := 0
		for order := 0; order != p-1; {
			want, order = want+1, 1
			for power := want; power != 1; power = power * want % p {
				order++
			}
		}
		if got := PrimitiveRoot(p); got != want {
			t.Fatalf("PrimitiveRoot(%d) = %d, want %d", p, got, want)
		}
	}
}

func TestPrimalityAgreesWithBigIntegers(t *testing.T) {
	// Strong pseudoprimes to ever more of the first primes, and the largest values.
	numbers := []uint64{2047, 1373653, 25326001, 3215031751, 2152302898747, 3474749660383, 341550071728321, 3825123056546413051, 1<<64 - 59, 1<<64 - 1}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 10000 {
		numbers = append(numbers, rng.Uint64()>>rng.IntN(60)|1)
	}
	for _, n := range numbers {
		if want := new(big.Int).SetUint64(n).ProbablyPrime(0); Is(n) != want {
			t.Fatalf("Is(%d) = %t", n, !want)
		}
	}
}

func TestFactorsAreIncreasingPrimesWithTheRightProduct(t *testing.T) {
	numbers := []int{math.MaxInt, 1 << 62, 3037000493 * 3037000493, 3037000493 * 3037000453, 2097143 * 2097143 * 2097143}
	for _, p := range Below(3000) {
		numbers = append(numbers, p*p, p*p*p, p*101, p*p*103*103)
	}
	rng := rand.New(rand.NewPCG(2, 2))
	for range 1000 {
		numbers = append(numbers, 1+rng.Int()>>rng.IntN(50))
	}
	for _, n := range numbers {
		f := Factor(n)
		ok, product := true, 1
		for i, power := range f {
			ok = ok && Is(power.Prime) && (i == 0 || f[i-1].Prime < power.Prime)
			for range power.Exponent {
				product *= power.Prime
			}
		}
		if !ok || product != n {
			t.Fatalf("Factor(%d) = %v", n, f)
		}
	}
}
