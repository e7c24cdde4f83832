package suffix

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func check(t *testing.T, s []byte) {
	t.Helper()
	want := make([]int, len(s))
	for i := range want {
		want[i] = i
	}
	slices.SortFunc(want, func(i, j int) int { return bytes.Compare(s[i:], s[j:]) })
	if got := OfString(string(s)); !slices.Equal(got, want) || !slices.Equal(OfOrdered(s), want) {
		t.Fatalf("%q: got %v, want %v", s, got, want)
	}
	var lcp []int
	for i := 1; i < len(s); i++ {
		a, b, k := s[want[i-1]:], s[want[i]:], 0
		for k < min(len(a), len(b)) && a[k] == b[k] {
			k++
		}
		lcp = append(lcp, k)
	}
	if got := LCP(s, want); !slices.Equal(got, lcp) {
		t.Fatalf("%q: LCP = %v, want %v", s, got, lcp)
	}
}

func TestEveryShortBinaryString(t *testing.T) {
	for code := 1; code < 1<<13; code++ {
		check(t, fmt.Appendf(nil, "%b", code)[1:])
	}
}

func TestRandomStringsAgreeWithSorting(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 600 {
		s, letters, period := make([]byte, n), []int{2, 3, 5, 256}[n%4], 1+rng.IntN(n+1)
		for i := range s {
			if s[i] = byte(rng.IntN(letters)); i >= period && rng.IntN(100) > 0 {
				s[i] = s[i-period]
			}
		}
		check(t, s)
	}
}

func TestFibonacciWordsRecurseDeeply(t *testing.T) {
	for a, b := "b", "a"; len(b) < 3000; a, b = b, b+a {
		check(t, []byte(b))
	}
}
