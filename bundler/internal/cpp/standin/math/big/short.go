// Package big patches the real one's longest functions with short ones of the same
// complexity, since a judge limits the size of the source.
package big

import "math/bits"

func (z nat) sqr(stk *stack, x nat) nat { return z.mul(stk, x, x) }

// expNN returns x**y, modulo m unless that is zero.
func (z nat) expNN(stk *stack, x, y, m nat, _ bool) nat {
	power, spare, quotient := nat{1}, nat(nil), nat(nil)
	multiplyBy := func(factor nat) {
		if spare = spare.mul(stk, power, factor); len(m) == 0 {
			power, spare = spare, power
		} else {
			quotient, power = quotient.div(stk, power, spare, m)
		}
	}
	for bit := len(y)*_W - 1; bit >= 0; bit-- {
		if multiplyBy(power); y[bit/_W]>>(bit%_W)&1 != 0 {
			multiplyBy(x)
		}
	}
	multiplyBy(nat{1}) // for y = 0 and m = 1
	return z.set(power)
}

// itoa halves the number by division until it fits in a word, which takes as long as a few multiplications.
func (x nat) itoa(neg bool, base int) []byte {
	if base < 2 || base > MaxBase {
		panic("invalid base")
	}
	// powers[i] has width<<i zeros in this base.
	word, width := Word(base), 1
	for ; word <= ^Word(0)/Word(base); width++ {
		word *= Word(base)
	}
	powers := []nat{{word}}
	for last := powers[0]; 2*len(last)-1 <= len(x); powers = append(powers, last) {
		last = nat(nil).sqr(nil, last)
	}
	text := make([]byte, width<<len(powers)+1)
	x.spell(text[1:], powers, Word(base))
	start := 1
	for start < len(text)-1 && text[start] == '0' {
		start++
	}
	if neg && len(x) > 0 {
		start--
		text[start] = '-'
	}
	return text[start:]
}

// spell fills text with the digits of x, which is below the square of the last power.
func (x nat) spell(text []byte, powers []nat, base Word) {
	if last := len(powers) - 1; len(x) > 1 {
		high, low := nat(nil).div(nil, nil, x, powers[last])
		high.spell(text[:len(text)/2], powers[:last], base)
		low.spell(text[len(text)/2:], powers[:last], base)
		return
	}
	var rest Word
	if len(x) > 0 {
		rest = x[0]
	}
	for i := len(text) - 1; i >= 0; i-- {
		text[i], rest = digits[rest%base], rest/base
	}
}

// norm brings z to its lowest terms, without the code for a GCD's cofactors.
func (z *Rat) norm() *Rat {
	if z.a.neg = z.a.neg && len(z.a.abs) > 0; len(z.a.abs) == 0 || len(z.b.abs) == 0 {
		z.b.abs = z.b.abs.setWord(1)
		return z
	}
	z.b.neg = false
	if common := gcd(z.a.abs, z.b.abs); len(common) > 1 || common[0] > 1 {
		z.a.abs, _ = nat(nil).div(nil, nil, z.a.abs, common)
		z.b.abs, _ = nat(nil).div(nil, nil, z.b.abs, common)
	}
	return z
}

// gcd is Lehmer's algorithm, for two numbers that are not zero.
func gcd(a, b nat) nat {
	for len(b) > 0 {
		if len(a) == 1 && len(b) == 1 {
			x, y := a[0], b[0]
			for y != 0 {
				x, y = y, x%y
			}
			return nat{x}
		}
		if len(b) > 1 && a.cmp(b) >= 0 {
			if u0, u1, v0, v1, _ := lehmerSimulate(&Int{abs: a}, &Int{abs: b}); v0 != 0 {
				a, b = distance(a, u0, b, v0), distance(a, u1, b, v1)
				continue
			}
		}
		_, rest := nat(nil).div(nil, nil, a, b)
		a, b = b, rest
	}
	return a
}

// distance returns |a*u - b*v|.
func distance(a nat, u Word, b nat, v Word) nat {
	if a, b = nat(nil).mulAddWW(a, u, 0), nat(nil).mulAddWW(b, v, 0); a.cmp(b) < 0 {
		a, b = b, a
	}
	return a.sub(a, b)
}

// Temporaries come from the heap, so the stack that the real package keeps for them is empty, and the optimiser drops it.

func getStack() *stack       { return nil }
func (*stack) free()         {}
func (*stack) save() int     { return 0 }
func (*stack) restore(int)   {}
func (*stack) nat(n int) nat { return make(nat, n) }

// bitLen need not take constant time, as the real one does for cryptography.
func (x nat) bitLen() int {
	if len(x) == 0 {
		return 0
	}
	return (len(x)-1)*_W + bits.Len(uint(x[len(x)-1]))
}

// ratText is what fmt prints for x. The optimiser calls it by name.
func ratText(x *Rat) string {
	if x == nil {
		return "<nil>"
	}
	return x.String()
}
