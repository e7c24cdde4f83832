package segtree

import (
	"bytes"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

// ranges is what both trees offer.
type ranges[S any] interface {
	Len() int
	Get(i int) S
	All() S
	Query(l, r int) S
	MaxRight(l int, ok func(S) bool) int
	MinLeft(r int, ok func(S) bool) int
}

func randomRange(rng *rand.Rand, n int) (l, r int) {
	l, r = rng.IntN(n+1), rng.IntN(n+1)
	return min(l, r), max(l, r)
}

// checkOne asks a single question, so that updates are still waiting for the next.
func checkOne(t *testing.T, rng *rand.Rand, got ranges[string], want []byte) {
	t.Helper()
	l, r := randomRange(rng, len(want))
	text := string(want[l:r])
	var ok bool
	switch rng.IntN(5) {
	case 0:
		ok = got.Query(l, r) == text
	case 1:
		ok = got.MaxRight(l, func(s string) bool { return strings.HasPrefix(text, s) }) == r
	case 2:
		ok = got.MinLeft(r, func(s string) bool { return strings.HasSuffix(text, s) }) == l
	case 3:
		ok = l == r || got.Get(l) == text[:1]
	default:
		ok = got.All() == string(want) && got.Len() == len(want)
	}
	if !ok {
		t.Fatalf("wrong answer about [%d, %d) of %q", l, r, want)
	}
}

func concat(left, right string) string { return left + right }

func TestTreeAgreesWithAString(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 35 {
		want := bytes.Repeat([]byte("a"), n)
		got := From(Func("", concat), strings.Split(string(want), ""))
		for range 300 {
			if n > 0 {
				i := rng.IntN(n)
				want[i] = 'a' + byte(rng.IntN(26))
				got.Set(i, string(want[i]))
			}
			checkOne(t, rng, got, want)
		}
	}
}

// Neither joining strings nor substituting letters commutes, so any slip in order shows.
func TestLazyAgreesWithAString(t *testing.T) {
	const letters = "abcd"
	substitute := func(table, s string) string {
		return strings.Map(func(c rune) rune { return rune(table[c-'a']) }, s)
	}
	action := LazyFunc("", concat, substitute, func(first, second string) string { return substitute(second, first) })
	rng := rand.New(rand.NewPCG(2, 2))
	for n := range 35 {
		want, got := bytes.Repeat([]byte("a"), n), NewLazy(action, n)
		for i := range n {
			got.Set(i, "a")
		}
		for range 600 {
			l, r := randomRange(rng, n)
			table := []byte(letters)
			rng.Shuffle(len(table), func(i, j int) { table[i], table[j] = table[j], table[i] })
			got.Update(l, r, string(table))
			copy(want[l:r], substitute(string(table), string(want[l:r])))
			if l < n && rng.IntN(4) == 0 {
				want[l] = table[0]
				got.Set(l, string(table[0]))
			}
			checkOne(t, rng, got, want)
		}
	}
}

func TestReadyMadeMonoidsAgreeWithLoops(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for n := range 20 {
		values := rng.Perm(n)
		lazy := LazyFrom(AddAssign[int]{}, StatsOf(values))
		for range 100 {
			l, r := randomRange(rng, n)
			x, keep := rng.IntN(21)-10, rng.IntN(2)
			lazy.Update(l, r, []Update[int]{Assign(x), Add(x)}[keep])
			for i := l; i < r; i++ {
				values[i] = values[i]*keep + x
			}

			l, r = randomRange(rng, n)
			want := Stats[int]{r - l, 0, math.MaxInt, math.MinInt}
			for _, v := range values[l:r] {
				want.Sum, want.Min, want.Max = want.Sum+v, min(want.Min, v), max(want.Max, v)
			}
			got := Stats[int]{r - l, From(Sum[int]{}, values).Query(l, r), From(Min[int]{}, values).Query(l, r), From(Max[int]{}, values).Query(l, r)}
			if got != want {
				t.Fatalf("[%d, %d) of %v: got %v", l, r, values, got)
			}
			if l == r {
				want = Stats[int]{}
			}
			if got := lazy.Query(l, r); got != want {
				t.Fatalf("[%d, %d) of %v: the lazy tree gave %v", l, r, values, got)
			}
		}
	}
}
