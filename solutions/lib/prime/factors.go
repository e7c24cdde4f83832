package prime

import (
	"slices"

	"github.com/oigo-cp/oigo/solutions/lib/arith"
)

// A Power is Prime^Exponent.
type Power struct{ Prime, Exponent int }

// Factors is a positive number as a product of powers of increasing primes.
type Factors []Power

// Divisors returns the d divisors in increasing order, in O(d log d).
func (f Factors) Divisors() []int {
	divisors := []int{1}
	for _, power := range f {
		for i := range len(divisors) * power.Exponent {
			divisors = append(divisors, divisors[i]*power.Prime)
		}
	}
	slices.Sort(divisors)
	return divisors
}

// Totient returns how many of 1 to the number share no factor with it, in
// O(log of the number).
func (f Factors) Totient() int {
	totient := 1
	for _, power := range f {
		totient *= power.Prime - 1
		for range power.Exponent - 1 {
			totient *= power.Prime
		}
	}
	return totient
}

// Mobius returns 0 if a square divides the number, and otherwise -1 or 1 for an
// odd or even count of primes, in O(len(f)).
func (f Factors) Mobius() int {
	for _, power := range f {
		if power.Exponent > 1 {
			return 0
		}
	}
	return 1 - len(f)%2*2
}

// PrimitiveRoot returns the least number whose powers give every non-zero
// remainder modulo p. It requires a prime, and takes about as long as Factor(p-1).
func PrimitiveRoot(p int) int {
	if !Is(p) {
		panic("prime: primitive root of a number that is not prime")
	}
	factors := Factor(p - 1)
	for root := 1; ; root++ {
		if !slices.ContainsFunc(factors, func(q Power) bool { return arith.PowMod(root, (p-1)/q.Prime, p) == 1 }) {
			return root
		}
	}
}

func (f Factors) times(p int) Factors {
	i := len(f)
	for i > 0 && f[i-1].Prime >= p {
		i--
	}
	if i == len(f) || f[i].Prime != p {
		f = append(f, Power{})
		copy(f[i+1:], f[i:])
		f[i] = Power{p, 0}
	}
	f[i].Exponent++
	return f
}

func checkPositive(n int) {
	if n < 1 {
		panic("prime: only positive numbers have factors")
	}
}
