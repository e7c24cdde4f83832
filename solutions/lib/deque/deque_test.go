package deque

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAgreesWithASlice(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 50 {
		var d Deque[int]
		var want []int
		for x := range 200 {
			ok := true
			switch op, last := rng.IntN(7), len(want)-1; {
			case op < 2:
				d.PushFront(x)
				want = slices.Insert(want, 0, x)
			case op < 4 || last < 0:
				d.PushBack(x)
				want = append(want, x)
			case op == 4:
				ok, want = d.Front() == want[0] && d.PopFront() == want[0], want[1:]
			case op == 5:
				ok, want = d.Back() == want[last] && d.PopBack() == want[last], want[:last]
			default:
				d.Set(last/2, x)
				want[last/2] = x
			}
			for i, v := range want {
				ok = ok && d.Get(i) == v
			}
			if !ok || d.Len() != len(want) {
				t.Fatalf("got %+v, want %v", d, want)
			}
		}
	}
}
