// Package modint holds integers modulo a number below 2^31 that is part of
// their type. Name that type once:
//
//	type mint = modint.Int[modint.Mod998244353]
//
// For another modulus, declare a type with a Modulus method. It may return a
// variable, set from the input before any value is made.
package modint

import (
	"strconv"

	"github.com/oigo-cp/oigo/solutions/lib/arith"
)

// A Modulus is a type whose zero value gives a modulus m, with 1 ≤ m < 2^31.
type Modulus interface{ Modulus() uint32 }

// Mod998244353 is the prime modulus 119·2^23 + 1.
type Mod998244353 struct{}

// Modulus returns 998244353.
func (Mod998244353) Modulus() uint32 { return 998244353 }

// Mod1000000007 is the prime modulus 10^9 + 7.
type Mod1000000007 struct{}

// Modulus returns 1000000007.
func (Mod1000000007) Modulus() uint32 { return 1000000007 }

// An Int is an integer modulo the m of M. The zero value is 0, and == compares.
type Int[M Modulus] struct{ value uint32 }

// New returns x modulo m, for any x, in O(1).
func New[M Modulus](x int) Int[M] {
	var modulus M
	m := int(modulus.Modulus())
	if m < 1 || m>>31 != 0 {
		panic("modint: modulus out of range")
	}
	return Int[M]{uint32(arith.Mod(x, m))}
}

// Slice returns each of n values modulo m, in O(n).
func Slice[M Modulus](values []int) []Int[M] {
	ints := make([]Int[M], len(values))
	for i, x := range values {
		ints[i] = New[M](x)
	}
	return ints
}

// Value returns a as a number in [0, m), in O(1).
func (a Int[M]) Value() int { return int(a.value) }

// String returns the Value in decimal, in O(1).
func (a Int[M]) String() string { return strconv.Itoa(int(a.value)) }

// Add returns a + b, in O(1).
func (a Int[M]) Add(b Int[M]) Int[M] {
	var m M
	sum := a.value + b.value
	return Int[M]{min(sum, sum-m.Modulus())}
}

// Sub returns a - b, in O(1).
func (a Int[M]) Sub(b Int[M]) Int[M] {
	var m M
	difference := a.value - b.value
	return Int[M]{min(difference, difference+m.Modulus())}
}

// Neg returns -a, in O(1).
func (a Int[M]) Neg() Int[M] { return Int[M]{}.Sub(a) }

// Mul returns a·b, in O(1).
func (a Int[M]) Mul(b Int[M]) Int[M] {
	var m M
	return Int[M]{uint32(uint64(a.value) * uint64(b.value) % uint64(m.Modulus()))}
}

// Div returns a/b. It requires that b shares no factor with m, and takes O(log m).
func (a Int[M]) Div(b Int[M]) Int[M] { return a.Mul(b.Inv()) }

// Inv returns 1/a. It requires that a shares no factor with m, and takes O(log m).
func (a Int[M]) Inv() Int[M] {
	var m M
	inverse, ok := arith.InvMod(int(a.value), int(m.Modulus()))
	if !ok {
		panic("modint: no inverse")
	}
	return Int[M]{uint32(inverse)}
}

// Pow returns a^n, in O(log |n|). A negative n requires that a has an inverse.
func (a Int[M]) Pow(n int) Int[M] {
	if n < 0 {
		a, n = a.Inv(), -n
	}
	power := New[M](1)
	for rest := uint(n); rest > 0; rest >>= 1 {
		if rest&1 == 1 {
			power = power.Mul(a)
		}
		a = a.Mul(a)
	}
	return power
}
