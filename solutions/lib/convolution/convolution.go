// Package convolution multiplies polynomials: c[k] is the sum of a[i]·b[j] over
// i + j = k. The result has n = len(a) + len(b) - 1 terms, or none if either
// argument is empty.
package convolution

import (
	"github.com/oigo-cp/oigo/solutions/lib/arith"
	"github.com/oigo-cp/oigo/solutions/lib/modint"
	"github.com/oigo-cp/oigo/solutions/lib/numeric"
)

const (
	// Three primes of the form c·2^24 + 1. Their product, above 2^85, exceeds
	// every sum of 2^23 products of numbers below 2^31.
	prime1 = 754974721
	prime2 = 469762049
	prime3 = 167772161

	inverse1Mod2  = 221064492 // 1/prime1 modulo prime2
	inverse12Mod3 = 58587104  // 1/(prime1·prime2) modulo prime3

	// Up to this many terms in the shorter argument, the plain sum is faster.
	shortTerms = 24
)

// Mod returns the convolution modulo m, with terms in [0, m). It requires
// n ≤ 2^24, 1 ≤ m < 2^31, and that m-1 fits T. It takes O(n log n), and is three
// times as fast for a prime below 2^30 that is 1 modulo a power of two ≥ n, such
// as 998244353.
func Mod[T numeric.Signed](a, b []T, m int) []T {
	if m < 1 || m>>31 != 0 {
		panic("convolution: modulus out of range")
	}
	product := modular(residues(a, uint32(m)), residues(b, uint32(m)), uint32(m))
	c := make([]T, len(product))
	for i, x := range product {
		c[i] = T(x)
	}
	return c
}

// ModInts is like [Mod] for modular integers.
func ModInts[M modint.Modulus](a, b []modint.Int[M]) []modint.Int[M] {
	var m M
	product := modular(values(a), values(b), m.Modulus())
	c := make([]modint.Int[M], len(product))
	for i, x := range product {
		c[i] = modint.New[M](int(x))
	}
	return c
}

// Exact returns the convolution of integers. It requires n ≤ 2^24 and that
// every term of the result fits T, and takes O(n log n).
func Exact[T numeric.Signed](a, b []T) []T {
	c := make([]T, terms(len(a), len(b)))
	if min(len(a), len(b)) <= 4*shortTerms {
		for i, x := range a {
			for j, y := range b {
				c[i+j] += x * y
			}
		}
		return c
	}
	c1 := modular(residues(a, prime1), residues(b, prime1), prime1)
	c2 := modular(residues(a, prime2), residues(b, prime2), prime2)
	c3 := modular(residues(a, prime3), residues(b, prime3), prime3)
	for i := range c {
		low, high := combine(c1[i], c2[i], c3[i])
		if high > prime3/2 { // a negative term
			high -= prime3
		}
		c[i] = T(low + high*(prime1*prime2))
	}
	return c
}

func modular(a, b []uint32, m uint32) []uint32 {
	n := terms(len(a), len(b))
	if min(len(a), len(b)) <= shortTerms {
		c := make([]uint32, n)
		for i, x := range a {
			for j, y := range b {
				c[i+j] = uint32((uint64(c[i+j]) + uint64(x)*uint64(y)) % uint64(m))
			}
		}
		return c
	}
	if t := newTransform(n, m); t != nil {
		return t.convolve(a, b)
	}
	c := newTransform(n, prime1).convolve(a, b)
	c2 := newTransform(n, prime2).convolve(a, b)
	c3 := newTransform(n, prime3).convolve(a, b)
	weight := prime1 * prime2 % uint64(m)
	for i := range c {
		low, high := combine(c[i], c2[i], c3[i])
		c[i] = uint32((low + high*weight) % uint64(m))
	}
	return c
}

// combine returns the least number with the given remainders by the three
// primes, as low + high·prime1·prime2.
func combine(r1, r2, r3 uint32) (low, high uint64) {
	low = uint64(r1) + uint64(r2+2*prime2-r1)*inverse1Mod2%prime2*prime1
	high = (uint64(r3) + prime3 - low%prime3) * inverse12Mod3 % prime3
	return low, high
}

func terms(a, b int) int {
	if a == 0 || b == 0 {
		return 0
	}
	if a+b-1 > 1<<24 {
		panic("convolution: more than 2^24 terms")
	}
	return a + b - 1
}

func residues[T numeric.Signed](a []T, m uint32) []uint32 {
	r := make([]uint32, len(a))
	for i, x := range a {
		if r[i] = uint32(x); uint64(x) >= uint64(m) {
			r[i] = uint32(arith.Mod(int(x), int(m)))
		}
	}
	return r
}

func values[M modint.Modulus](a []modint.Int[M]) []uint32 {
	r := make([]uint32, len(a))
	for i, x := range a {
		r[i] = uint32(x.Value())
	}
	return r
}
