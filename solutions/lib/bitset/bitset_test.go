package bitset

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomSet(rng *rand.Rand, n int) (*Set, func(int) bool) {
	s, members, sparseness := New(n), map[int]bool{}, 1<<rng.IntN(8)
	for i := range n {
		if rng.IntN(sparseness) == 0 {
			s.Add(i)
			members[i] = true
		}
	}
	return s, func(i int) bool { return members[i] }
}

func TestAgreesWithBooleans(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, n := range slices.Repeat([]int{0, 1, 2, 63, 64, 65, 128, 200}, 40) {
		a, inA := randomSet(rng, n)
		b, inB := randomSet(rng, n)
		k, at := rng.IntN(2*n+3)-n-1, rng.IntN(max(n, 1))
		if rng.IntN(4) == 0 {
			k &^= 63
		}
		check := func(name string, change func(*Set), want func(int) bool) {
			s := a.Clone()
			change(s)
			if !holds(s, n, want) || s.Equal(a) != holds(a, n, want) {
				t.Fatalf("%s with n = %d, k = %d: got %x from %x and %x", name, n, k, s.words, a.words, b.words)
			}
		}
		check("Clear", (*Set).Clear, func(int) bool { return false })
		check("Not", (*Set).Not, func(i int) bool { return !inA(i) })
		check("And", func(s *Set) { s.And(b) }, func(i int) bool { return inA(i) && inB(i) })
		check("AndNot", func(s *Set) { s.AndNot(b) }, func(i int) bool { return inA(i) && !inB(i) })
		check("Or", func(s *Set) { s.Or(b) }, func(i int) bool { return inA(i) || inB(i) })
		check("Xor", func(s *Set) { s.Xor(b) }, func(i int) bool { return inA(i) != inB(i) })
		check("Shift", func(s *Set) { s.Shift(k) }, func(i int) bool { return inA(i - k) })
		check("OrShifted", func(s *Set) { s.OrShifted(b, k) }, func(i int) bool { return inA(i) || inB(i-k) })
		check("OrShifted by itself", func(s *Set) { s.OrShifted(s, k) }, func(i int) bool { return inA(i) || inA(i-k) })
		if n > 0 {
			check("Delete", func(s *Set) { s.Delete(at) }, func(i int) bool { return inA(i) && i != at })
			check("Flip", func(s *Set) { s.Flip(at) }, func(i int) bool { return inA(i) != (i == at) })
		}
	}
}

// holds reports whether every query on s agrees with the members that want picks.
func holds(s *Set, n int, want func(int) bool) bool {
	ok, count, prev, next := s.Len() == n && s.Prev(-1) == -1 && s.Next(n) == n, 0, -1, n
	for i := range n {
		if want(i) {
			count, prev = count+1, i
		}
		if want(n - 1 - i) {
			next = n - 1 - i
		}
		ok = ok && s.Contains(i) == want(i) && s.Prev(i) == prev && s.Next(n-1-i) == next
	}
	return ok && s.Count() == count && s.Prev(n+100) == prev
}
