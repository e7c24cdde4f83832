// Package strhash compares substrings in constant time by polynomial hashes
// modulo 2^61-1.
//
// With a random base, two different sequences of up to n values get the same
// hash with a probability of about n/2^61. Only hashes of one base compare.
package strhash

import (
	"math/bits"
	"time"

	"github.com/oigo-cp/oigo/solutions/lib/numeric"
)

const modulus = 1<<61 - 1

// A Base is the point at which the polynomials are evaluated.
type Base struct{ value uint64 }

// RandomBase returns a base drawn from the clock, which no prepared test can
// aim at, in O(1).
func RandomBase() Base { return NewBase(uint64(time.Now().UnixNano())) }

// NewBase returns the same base for the same seed, in O(1).
func NewBase(seed uint64) Base {
	for range 3 {
		seed = (seed ^ seed>>31 + 1) * 0x9e3779b97f4a7c15
	}
	return Base{2 + seed%(modulus-3)}
}

// A Hash stands for a sequence, and its zero value for the empty one. Compare
// hashes with ==, or use them as map keys.
type Hash struct {
	sum uint64
	// base^length tells lengths apart and lets Concat work. Its lowest bit is
	// flipped here, so that 0 stands for 1.
	flippedPower uint64
}

func newHash(sum, power uint64) Hash { return Hash{sum, power ^ 1} }

func (h Hash) power() uint64 { return h.flippedPower ^ 1 }

// Concat returns the hash of h's sequence followed by next's, in O(1).
func (h Hash) Concat(next Hash) Hash {
	return newHash(add(mul(h.sum, next.power()), next.sum), mul(h.power(), next.power()))
}

// A Table holds the hashes of all the ranges of a sequence of n values.
type Table struct{ prefixes []Hash }

// New returns the table of s, in O(n). Values that differ by a multiple of
// 2^61-1 count as equal. Pass a string as []byte(s).
func New[T numeric.Integer](base Base, s []T) *Table {
	if base.value == 0 {
		panic("strhash: the base must come from RandomBase or NewBase")
	}
	prefixes := make([]Hash, len(s)+1)
	for i, x := range s {
		digit := uint64(x) % modulus
		if x < 0 {
			digit = uint64(int64(x)%modulus+modulus) % modulus
		}
		prefixes[i+1] = prefixes[i].Concat(newHash(digit, base.value))
	}
	return &Table{prefixes}
}

// Len returns n, in O(1).
func (t *Table) Len() int { return len(t.prefixes) - 1 }

// Hash returns the hash of s[l:r]. It requires 0 ≤ l ≤ r ≤ n and takes O(1).
func (t *Table) Hash(l, r int) Hash {
	power := t.prefixes[r-l].power()
	return newHash(add(t.prefixes[r].sum, modulus-mul(t.prefixes[l].sum, power)), power)
}

// CommonPrefix returns the length of the longest common prefix of t's sequence
// from i and other's from j. It requires positions from 0 to the lengths, and
// takes O(log n).
func (t *Table) CommonPrefix(i int, other *Table, j int) int {
	same, different := 0, min(t.Len()-i, other.Len()-j)+1
	for different-same > 1 {
		if k := (same + different) / 2; t.Hash(i, i+k) == other.Hash(j, j+k) {
			same = k
		} else {
			different = k
		}
	}
	return same
}

// add requires a + b < 2·modulus.
func add(a, b uint64) uint64 { return min(a+b, a+b-modulus) }

func mul(a, b uint64) uint64 {
	hi, lo := bits.Mul64(a, b)
	return add(hi<<3|lo>>61, lo&modulus)
}
