package strmatch

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAgreesWithComparingEverySubstring(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 1500 {
		n, letters := round%20, 1+rng.IntN(3)
		s := make([]byte, n+rng.IntN(5))
		for i := range s {
			s[i] = 'a' + byte(rng.IntN(letters))
		}
		s, pattern := s[:n], s[n:]
		borders, z, palindromes := make([]int, n), make([]int, n), Manacher(s)
		var starts []int
		ok, longestL, longestR := true, 0, 0
		for l := n; l >= 0; l-- {
			for r := l; r <= n; r++ {
				if l < r && bytes.HasPrefix(s, s[l:r]) {
					if z[l] = r - l; l > 0 {
						borders[r-1] = r - l
					}
				}
				if bytes.Equal(s[l:r], pattern) {
					starts = slices.Insert(starts, 0, l)
				}
				mirrored := slices.Clone(s[l:r])
				slices.Reverse(mirrored)
				is := bytes.Equal(mirrored, s[l:r])
				if ok = ok && palindromes.Is(l, r) == is; is && r-l >= longestR-longestL {
					longestL, longestR = l, r
				}
			}
		}
		if l, r := palindromes.Longest(); !ok || l != longestL || r != longestR {
			t.Fatalf("Manacher(%q) = %v", s, palindromes)
		}
		if !slices.Equal(Prefix(s), borders) || !slices.Equal(Z(s), z) || !slices.Equal(Find(s, pattern), starts) {
			t.Fatalf("%q: Prefix %v, Z %v, %q at %v", s, Prefix(s), Z(s), pattern, Find(s, pattern))
		}
	}
}
