// Package bitset holds a set of small integers at one bit each, and works on
// 64 of them at a time.
package bitset

import "math/bits"

// A Set is a subset of [0, n). Operations on two sets require the same n.
type Set struct {
	n     int
	words []uint64 // bits from n up are always clear
}

// New returns an empty subset of [0, n). It requires n ≥ 0 and takes O(n/64).
func New(n int) *Set { return &Set{n, make([]uint64, (n+63)>>6)} }

// Clone returns a copy of s, in O(n/64).
func (s *Set) Clone() *Set { return &Set{s.n, append([]uint64(nil), s.words...)} }

// Len returns n, in O(1).
func (s *Set) Len() int { return s.n }

// Contains reports whether i is in s. It requires 0 ≤ i < n and takes O(1).
func (s *Set) Contains(i int) bool { return s.words[i>>6]&s.bit(i) != 0 }

// Add puts i in s. It requires 0 ≤ i < n and takes O(1).
func (s *Set) Add(i int) { s.words[i>>6] |= s.bit(i) }

// Delete takes i out of s. It requires 0 ≤ i < n and takes O(1).
func (s *Set) Delete(i int) { s.words[i>>6] &^= s.bit(i) }

// Flip adds i if it is absent and deletes it if not. It requires 0 ≤ i < n and takes O(1).
func (s *Set) Flip(i int) { s.words[i>>6] ^= s.bit(i) }

// Count returns the number of members, in O(n/64).
func (s *Set) Count() int {
	count := 0
	for _, w := range s.words {
		count += bits.OnesCount64(w)
	}
	return count
}

// Next returns the least member that is at least i, or n if there is none.
// It requires i ≥ 0 and takes O(1 + distance/64).
func (s *Set) Next(i int) int {
	for ; i < s.n; i = (i | 63) + 1 {
		if w := s.words[i>>6] >> (i & 63); w != 0 {
			return i + bits.TrailingZeros64(w)
		}
	}
	return s.n
}

// Prev returns the greatest member that is at most i, or -1 if there is none.
// It takes O(1 + distance/64).
func (s *Set) Prev(i int) int {
	for i = min(i, s.n-1); i >= 0; i = i&^63 - 1 {
		if w := s.words[i>>6] << (^i & 63); w != 0 {
			return i - bits.LeadingZeros64(w)
		}
	}
	return -1
}

// Equal reports whether s and t have the same members, in O(n/64).
func (s *Set) Equal(t *Set) bool {
	for i, w := range s.match(t) {
		if s.words[i] != w {
			return false
		}
	}
	return true
}

// Clear empties s, in O(n/64).
func (s *Set) Clear() { clear(s.words) }

// Not replaces s with its complement, in O(n/64).
func (s *Set) Not() {
	for i, w := range s.words {
		s.words[i] = ^w
	}
	s.trim()
}

// And keeps only the members that t has too, in O(n/64).
func (s *Set) And(t *Set) {
	words := s.words
	for i, w := range s.match(t) {
		words[i] &= w
	}
}

// AndNot deletes the members of t, in O(n/64).
func (s *Set) AndNot(t *Set) {
	words := s.words
	for i, w := range s.match(t) {
		words[i] &^= w
	}
}

// Or adds the members of t, in O(n/64).
func (s *Set) Or(t *Set) {
	words := s.words
	for i, w := range s.match(t) {
		words[i] |= w
	}
}

// Xor flips the members of t, in O(n/64).
func (s *Set) Xor(t *Set) {
	words := s.words
	for i, w := range s.match(t) {
		words[i] ^= w
	}
}

// Shift adds k, which may be negative, to every member, and drops those that
// leave [0, n). It takes O(n/64).
func (s *Set) Shift(k int) { s.shift(s.words, k, 0) }

// OrShifted adds the members of t, each increased by k, which may be negative.
// With t = s it is one step of subset sum. It takes O(n/64).
func (s *Set) OrShifted(t *Set, k int) { s.shift(s.match(t), k, ^uint64(0)) }

// shift sets s to s&keep | src<<k, in an order that lets src be s.words.
func (s *Set) shift(src []uint64, k int, keep uint64) {
	words, whole, part := s.words, k>>6, uint(k&63)
	i, step := 0, 1
	if k >= 0 {
		i, step = len(words)-1, -1
	}
	for ; uint(i) < uint(len(words)); i += step {
		w := words[i] & keep
		if j := uint(i - whole); j < uint(len(src)) {
			w |= src[j] << part
		}
		if j := uint(i - whole - 1); j < uint(len(src)) {
			w |= src[j] >> 1 >> (63 - part)
		}
		words[i] = w
	}
	s.trim()
}

func (s *Set) trim() {
	if used := s.n & 63; used != 0 {
		s.words[len(s.words)-1] &= 1<<used - 1
	}
}

func (s *Set) bit(i int) uint64 {
	if uint(i) >= uint(s.n) {
		panic("bitset: index out of range")
	}
	return 1 << (i & 63)
}

func (s *Set) match(t *Set) []uint64 {
	if s.n != t.n {
		panic("bitset: sets of different lengths")
	}
	return t.words
}
