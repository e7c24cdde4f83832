package ahocorasick

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func word(rng *rand.Rand, n, letters int) string {
	s := make([]byte, n)
	for i := range s {
		s[i] = "a\xff\x00b"[rng.IntN(letters)]
	}
	return string(s)
}

func TestAgreesWithComparingAtEveryPlace(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 1500 {
		patterns, letters := make([]string, round%7), 1+rng.IntN(3)
		for i := range patterns {
			patterns[i] = word(rng, rng.IntN(6), letters)
		}
		text, a := word(rng, rng.IntN(30), letters+round%2), New(patterns)
		var got, want [][2]int
		counts := make([]int, len(patterns))
		for end, s := 0, 0; end <= len(text); end++ {
			longest := -1
			for start := range end + 1 {
				for id, pattern := range patterns {
					if text[start:end] == pattern {
						want = append(want, [2]int{start, id})
						if counts[id]++; longest < 0 {
							longest = id
						}
					}
				}
			}
			if end > 0 {
				s = a.Next(s, text[end-1])
			}
			if a.Match(s) != longest {
				t.Fatalf("%q after %q: Match = %d, want %d", patterns, text[:end], a.Match(s), longest)
			}
		}
		want = want[:min(len(want), 50)]
		for start, id := range a.Matches(text) {
			if got = append(got, [2]int{start, id}); len(got) == 50 {
				break
			}
		}
		if !slices.Equal(got, want) || !slices.Equal(a.Count(text), counts) {
			t.Fatalf("%q in %q: got %v and %v, want %v and %v", patterns, text, got, a.Count(text), want, counts)
		}
	}
}
