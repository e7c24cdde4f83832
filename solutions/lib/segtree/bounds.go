package segtree

import "math/bits"

// height returns the least h with 2^h ≥ n.
func height(n int) int {
	if n < 0 {
		panic("segtree: negative length")
	}
	return bits.Len(uint(max(n, 1) - 1))
}

func checkIndex(i, n int) {
	if uint(i) >= uint(n) {
		panic("segtree: index out of range")
	}
}

func checkRange(l, r, n int) {
	if l < 0 || l > r || r > n {
		panic("segtree: range out of bounds")
	}
}

// aligned returns the height of the largest nodes that have a border at leaf.
func aligned(leaf int) int { return bits.TrailingZeros(uint(leaf)) }
