package prime

// Below returns the primes less than n, in O(n log log n). Besides the result
// it needs n/16 bytes.
func Below(n int) []int {
	if n <= 2 {
		return nil
	}
	primes, odds := []int{2}, n/2
	composite := make([]uint8, odds/8+1) // bit i stands for 2i+1
	for i := 1; i < odds; i++ {
		if composite[i>>3]>>(i&7)&1 == 1 {
			continue
		}
		p := 2*i + 1
		primes = append(primes, p)
		if p <= n/p {
			for j := p * p / 2; j < odds; j += p {
				composite[j>>3] |= 1 << (j & 7)
			}
		}
	}
	return primes
}

// A Sieve knows the least prime factor of every number below n.
type Sieve struct {
	least []uint16 // 0 for a prime; a composite's is at most its square root
}

// NewSieve requires 0 ≤ n ≤ 2^32. It takes O(n log log n) time and 2n bytes.
func NewSieve(n int) *Sieve {
	least := make([]uint16, n)
	for p := 2; p*p < n; p++ {
		if least[p] != 0 {
			continue
		}
		for multiple := p * p; multiple < n; multiple += p {
			if least[multiple] == 0 {
				least[multiple] = uint16(p)
			}
		}
	}
	return &Sieve{least}
}

// IsPrime reports whether x is prime. It requires x < n and takes O(1).
func (s *Sieve) IsPrime(x int) bool { return x >= 2 && s.least[x] == 0 }

// LeastFactor returns the least prime factor of x. It requires 2 ≤ x < n and takes O(1).
func (s *Sieve) LeastFactor(x int) int {
	if p := s.least[x]; p != 0 {
		return int(p)
	}
	return x
}

// Factor returns the factors of x. It requires 1 ≤ x < n and takes O(log x).
func (s *Sieve) Factor(x int) Factors {
	checkPositive(x)
	var factors Factors
	for x > 1 {
		p := s.LeastFactor(x)
		factors, x = factors.times(p), x/p
	}
	return factors
}
