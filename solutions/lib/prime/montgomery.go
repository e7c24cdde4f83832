package prime

import "math/bits"

// montgomery multiplies modulo an odd n without dividing, by holding each x as
// x·2^64 mod n.
type montgomery struct{ n, inverse, one uint64 }

func newMontgomery(n uint64) montgomery {
	inverse := n // modulo 2^64; each step doubles the correct bits
	for range 5 {
		inverse *= 2 - n*inverse
	}
	return montgomery{n, inverse, -n % n}
}

// enter requires x < n.
func (m montgomery) enter(x uint64) uint64 {
	_, rem := bits.Div64(x, 0, m.n)
	return rem
}

func (m montgomery) sub(a, b uint64) uint64 {
	if a < b {
		a += m.n
	}
	return a - b
}

func (m montgomery) mul(a, b uint64) uint64 {
	hi, lo := bits.Mul64(a, b)
	excess, _ := bits.Mul64(lo*m.inverse, m.n)
	return m.sub(hi, excess)
}

func (m montgomery) pow(a, exponent uint64) uint64 {
	power := m.one
	for ; exponent > 0; exponent >>= 1 {
		if exponent&1 == 1 {
			power = m.mul(power, a)
		}
		a = m.mul(a, a)
	}
	return power
}
