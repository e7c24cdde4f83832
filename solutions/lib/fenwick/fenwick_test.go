package fenwick

import (
	"math/rand/v2"
	"testing"

	"github.com/oigo-cp/oigo/solutions/lib/modint"
)

func TestAgreesWithPlainSums(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 40 {
		values := make([]int, n)
		sums := New[int](n)
		for step := range 30 {
			if n > 0 {
				i, x := rng.IntN(n), rng.IntN(4)
				values[i] += x
				sums.Add(i, x)
			}
			if step == 15 {
				sums = From(values)
			}
			l, limit := rng.IntN(n+1), rng.IntN(40)
			for r, want := l, 0; r <= n; r++ {
				if got := sums.Sum(l, r); got != want {
					t.Fatalf("%v: Sum(%d, %d) = %d", values, l, r, got)
				}
				if r < n {
					want += values[r]
				}
			}
			want := 0
			for total := 0; want < n && total+values[want] <= limit; want++ {
				total += values[want]
			}
			if got := sums.Search(limit); got != want || sums.Len() != n {
				t.Fatalf("%v: Search(%d) = %d, Len = %d", values, limit, got, sums.Len())
			}
		}
	}
}

func TestPartialSumsMayWrap(t *testing.T) {
	if got := From([]int8{100, 100, 100, -90}).Sum(2, 4); got != 10 {
		t.Errorf("got %d, want 10", got)
	}
}

func TestModularAgreesWithPlainSums(t *testing.T) {
	type modulus = modint.Mod1000000007
	rng := rand.New(rand.NewPCG(2, 2))
	for n := range 20 {
		values, sums := make([]modint.Int[modulus], n), NewModular[modulus](n)
		for range 5 * n {
			i, x := rng.IntN(n), modint.New[modulus](rng.Int())
			values[i] = values[i].Add(x)
			sums.Add(i, x)
		}
		var want modint.Int[modulus]
		for _, x := range values[n/2:] {
			want = want.Add(x)
		}
		if got := sums.Sum(n/2, n); got != want {
			t.Fatalf("%v: the second half sums to %v", values, got)
		}
	}
}
