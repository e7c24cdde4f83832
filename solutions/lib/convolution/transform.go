package convolution

import (
	"math/bits"

	"github.com/oigo-cp/oigo/solutions/lib/arith"
)

// A field multiplies modulo an odd p < 2^30 in Montgomery's way. Values are
// only kept below 2p or 4p, which spares most of the reductions.
type field struct {
	p          uint32
	negInverse uint32 // -1/p modulo 2^32
}

// mul returns a·b/2^32 modulo p, below 2p. It requires a·b < p·2^32.
func (f field) mul(a, b uint32) uint32 {
	product := uint64(a) * uint64(b)
	return uint32((product + uint64(uint32(product)*f.negInverse)*uint64(f.p)) >> 32)
}

// scaled returns x·2^32 modulo p, so that mul by it multiplies by x.
func (f field) scaled(x int) uint32 { return uint32(uint64(x) << 32 % uint64(f.p)) }

// below takes x < 2·limit to below limit.
func below(x, limit uint32) uint32 { return min(x, x-limit) }

// A transform is the number-theoretic transform of one size, a power of two.
// It splits a polynomial modulo x^2h - w² into its remainders modulo x^h - w
// and x^h + w, two levels at a time, and leaves the values in that order.
type transform struct {
	field
	size int
	root int // of unity, of order size
}

// newTransform returns nil if m does not suit a transform of n ≥ 4 terms.
func newTransform(n int, m uint32) *transform {
	size := 1 << bits.Len(uint(n-1))
	if m >= 1<<30 || int(m)%size != 1 || m == 1 {
		return nil
	}
	inverse := m
	for range 4 {
		inverse *= 2 - m*inverse
	}
	// Any root with root^(size/2) = -1 will do, whether or not m is prime.
	for base, p := 2, int(m); base < 100; base++ {
		if root := arith.PowMod(base, p/size, p); arith.PowMod(root, size/2, p) == p-1 {
			return &transform{field{m, -inverse}, size, root}
		}
	}
	return nil
}

// convolve returns terms below p.
func (t *transform) convolve(a, b []uint32) []uint32 {
	f, p := t.field, int(t.p)
	x, y := make([]uint32, t.size), make([]uint32, t.size)
	// The factors cancel the size that inverse gains and the 2^32 that mul loses.
	one, scale := f.scaled(1), f.scaled(int(f.scaled(p-p/t.size)))
	for i, v := range a {
		x[i] = f.mul(v, one)
	}
	for i, v := range b {
		y[i] = f.mul(v, scale)
	}
	twiddles := make([]uint32, t.size/2)
	t.fillTwiddles(twiddles, t.root)
	f.forward(x, twiddles)
	f.forward(y, twiddles)
	for i, v := range y {
		x[i] = f.mul(below(x[i], 2*f.p), below(v, 2*f.p))
	}
	t.fillTwiddles(twiddles, arith.PowMod(t.root, t.size-1, p))
	f.inverse(x, twiddles)
	x = x[:len(a)+len(b)-1]
	for i, v := range x {
		x[i] = below(v, f.p)
	}
	return x
}

// fillTwiddles lists the powers of root in bit-reversed order, scaled and below p.
func (t *transform) fillTwiddles(twiddles []uint32, root int) {
	f := t.field
	twiddles[0] = f.scaled(1)
	for done := 1; done < len(twiddles); done *= 2 {
		step, next := f.scaled(arith.PowMod(root, t.size/4/done, int(f.p))), twiddles[done:]
		for i, w := range twiddles[:done] {
			next[i] = below(f.mul(w, step), f.p)
		}
	}
}

// forward takes values below 2p and leaves them below 4p.
func (f field) forward(a, twiddles []uint32) {
	p2, width := 2*f.p, len(a)
	if bits.TrailingZeros(uint(width))%2 == 1 {
		width /= 2
		f.splitOnce(a[:width], a[width:])
	}
	for q := width / 4; q > 0; q /= 4 {
		for k, rest := 0, a; len(rest) > 0; k, rest = k+1, rest[4*q:] {
			w, w0, w1 := twiddles[k], twiddles[2*k], twiddles[2*k+1]
			a0, a1, a2, a3 := rest[:q], rest[q:][:q], rest[2*q:][:q], rest[3*q:][:q]
			for i := range a0 {
				x0, x1, x2, x3 := below(a0[i], p2), below(a1[i], p2), f.mul(a2[i], w), f.mul(a3[i], w)
				y0, y1, y2, y3 := below(x0+x2, p2), f.mul(x1+x3, w0), below(x0+p2-x2, p2), f.mul(x1+p2-x3, w1)
				a0[i], a1[i], a2[i], a3[i] = y0+y1, y0+p2-y1, y2+y3, y2+p2-y3
			}
		}
	}
}

// inverse undoes forward, given the twiddles of the inverse root, except for a
// factor of len(a). It takes and leaves values below 2p.
func (f field) inverse(a, twiddles []uint32) {
	p2, q := 2*f.p, 1
	for ; 4*q <= len(a); q *= 4 {
		for k, rest := 0, a; len(rest) > 0; k, rest = k+1, rest[4*q:] {
			w, w0, w1 := twiddles[k], twiddles[2*k], twiddles[2*k+1]
			a0, a1, a2, a3 := rest[:q], rest[q:][:q], rest[2*q:][:q], rest[3*q:][:q]
			for i := range a0 {
				x0, x1, x2, x3 := a0[i], a1[i], a2[i], a3[i]
				y0, y1, y2, y3 := below(x0+x1, p2), f.mul(x0+p2-x1, w0), below(x2+x3, p2), f.mul(x2+p2-x3, w1)
				a0[i], a1[i], a2[i], a3[i] = below(y0+y2, p2), below(y1+y3, p2), f.mul(y0+p2-y2, w), f.mul(y1+p2-y3, w)
			}
		}
	}
	if q < len(a) {
		f.splitOnce(a[:q], a[q:])
	}
}

// splitOnce is the top level alone, whose twiddle is 1. It keeps values below 2p.
func (f field) splitOnce(low, high []uint32) {
	p2 := 2 * f.p
	for i, x := range low {
		low[i], high[i] = below(x+high[i], p2), below(x+p2-high[i], p2)
	}
}
