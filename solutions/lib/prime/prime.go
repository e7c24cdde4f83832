// Package prime lists small primes with a sieve, tests any 64-bit number, and
// factors any positive int.
package prime

import (
	"math/bits"

	"github.com/oigo-cp/oigo/solutions/lib/arith"
	"github.com/oigo-cp/oigo/solutions/lib/numeric"
)

// Is reports whether n is prime. It is exact for every n, and takes O(log n).
func Is[T numeric.Integer](n T) bool { return n >= 2 && isPrime(uint64(n)) }

// isPrime is the Miller-Rabin test. No composite below 2^64 passes for all of
// the first twelve primes, and none below 3215031751 for the first four.
func isPrime(n uint64) bool {
	bases := []uint64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}
	for _, p := range bases {
		if n%p == 0 {
			return n == p
		}
	}
	if n < 3215031751 {
		bases = bases[:4]
	}
	ring, twos := newMontgomery(n), bits.TrailingZeros64(n-1)
	for _, base := range bases {
		x := ring.pow(ring.enter(base), n>>twos)
		if x == ring.one {
			continue
		}
		for i := 1; i < twos && x != n-ring.one; i++ {
			x = ring.mul(x, x)
		}
		if x != n-ring.one {
			return false
		}
	}
	return true
}

// Factor returns the factors of n. It requires n ≥ 1 and takes about O(n^¼).
func Factor(n int) Factors {
	checkPositive(n)
	var factors Factors
	for p := 2; p < 100 && p*p <= n; p += 1 + p&1 {
		for ; n%p == 0; n /= p {
			factors = factors.times(p)
		}
	}
	for pending := []int{n}; n > 1 && len(pending) > 0; pending = pending[1:] {
		if x := pending[0]; Is(x) {
			factors = factors.times(x)
		} else {
			d := divisor(x)
			pending = append(pending, d, x/d)
		}
	}
	return factors
}

// divisor returns a proper divisor of an odd composite, by Pollard's rho method
// with Brent's cycle search.
func divisor(n int) int {
	ring := newMontgomery(uint64(n))
	for c := uint64(1); ; c++ {
		x, found := c+1, 1
		for length := 1; found == 1; length *= 2 {
			// One gcd serves a batch of steps. Short batches at first keep
			// small factors from all being found at once.
			anchor, batch := x, min(1+length/16, 256)
			for done := 0; done < length && found == 1; done += batch {
				product := ring.one
				for range batch {
					x = ring.sub(ring.mul(x, x), c)
					product = ring.mul(product, ring.sub(x, anchor))
				}
				found = arith.GCD(int(product), n)
			}
		}
		if found != n {
			return found
		}
	}
}
