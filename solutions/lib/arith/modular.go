package arith

import "math/bits"

// Mod returns a modulo m, in [0, m). It requires m ≥ 1 and takes O(1).
func Mod(a, m int) int {
	if a %= m; a < 0 {
		a += m
	}
	return a
}

// MulMod returns a·b modulo m, in [0, m), without overflow. It requires m ≥ 1
// and takes O(1).
func MulMod(a, b, m int) int { return mulReduced(Mod(a, m), Mod(b, m), m) }

func mulReduced(a, b, m int) int {
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	if hi == 0 {
		return int(lo % uint64(m))
	}
	_, rem := bits.Div64(hi, lo, uint64(m))
	return int(rem)
}

// PowMod returns a^n modulo m, in [0, m). It requires n ≥ 0 and m ≥ 1, and
// takes O(log n).
func PowMod(a, n, m int) int {
	if n < 0 {
		panic("arith: negative exponent")
	}
	power := 1 % m
	for a = Mod(a, m); n > 0; n >>= 1 {
		if n&1 == 1 {
			power = mulReduced(power, a, m)
		}
		a = mulReduced(a, a, m)
	}
	return power
}

// InvMod returns the x in [0, m) with a·x ≡ 1 modulo m, or false if a and m
// share a factor. It requires m ≥ 1 and takes O(log m).
func InvMod(a, m int) (inverse int, ok bool) {
	g, x, _ := ExtGCD(Mod(a, m), m)
	if g != 1 {
		return 0, false
	}
	return Mod(x, m), true
}

// CRT solves x ≡ remainders[i] modulo moduli[i] for all i. The solutions are
// x + k·lcm, with x in [0, lcm); ok is false if there are none. It requires
// slices of one length n, and positive moduli whose least common multiple fits
// an int. It takes O(n log lcm).
func CRT(remainders, moduli []int) (x, lcm int, ok bool) {
	if len(remainders) != len(moduli) {
		panic("arith: CRT needs a remainder for each modulus")
	}
	x, lcm = 0, 1
	for i, m := range moduli {
		g, inverse, _ := ExtGCD(lcm, m)
		gap := Mod(remainders[i], m) - x
		if gap%g != 0 {
			return 0, 0, false
		}
		x += lcm * MulMod(gap/g, inverse, m/g)
		lcm *= m / g
	}
	return x, lcm, true
}
