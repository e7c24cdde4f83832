package heap

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAgreesWithASortedSlice(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 60 {
		want := rng.Perm(n)
		plain := New(cmp.Less[int], want...)
		var keyed Keyed[int, int]
		for _, x := range want {
			keyed.Push(x, -x)
		}
		for step := 0; step < 200 || len(want) > 0; step++ {
			if plain.Len() != len(want) || keyed.Len() != len(want) {
				t.Fatalf("lengths %d and %d, want %d", plain.Len(), keyed.Len(), len(want))
			}
			if x := rng.IntN(50); len(want) == 0 || step < 200 && rng.IntN(2) == 0 {
				want = append(want, x)
				plain.Push(x)
				keyed.Push(x, -x)
				continue
			}
			slices.Sort(want)
			topKey, topValue := keyed.Top()
			key, value := keyed.Pop()
			if got := []int{plain.Top(), plain.Pop(), topKey, -topValue, key, -value}; slices.Min(got) != want[0] || slices.Max(got) != want[0] {
				t.Fatalf("got %v from %v", got, want)
			}
			want = want[1:]
		}
	}
}
