package dsu

import (
	"math/rand/v2"
	"slices"
	"testing"
)

type partition interface {
	Leader(x int) int
	Merge(a, b int) bool
	Same(a, b int) bool
	Size(x int) int
	Count() int
}

// labels names each element's set by its least member.
type labels []int

func singletons(n int) labels {
	l := make(labels, n)
	for i := range l {
		l[i] = i
	}
	return l
}

func (l labels) members(x int) (members []int) {
	for i, label := range l {
		if label == l[x] {
			members = append(members, i)
		}
	}
	return members
}

func (l labels) groups() (groups [][]int) {
	for i, label := range l {
		if label == i {
			groups = append(groups, l.members(i))
		}
	}
	return groups
}

func mergeAndCheck(t *testing.T, rng *rand.Rand, p partition, l labels) {
	t.Helper()
	a, b := rng.IntN(len(l)), rng.IntN(len(l))
	apart, label := l[a] != l[b], min(l[a], l[b])
	for _, i := range append(l.members(a), l.members(b)...) {
		l[i] = label
	}
	x := rng.IntN(len(l))
	if p.Merge(a, b) != apart || p.Same(a, x) != (l[a] == l[x]) || p.Size(x) != len(l.members(x)) ||
		l[p.Leader(x)] != l[x] || p.Count() != len(l.groups()) {
		t.Fatalf("after merging %d and %d, %+v differs from %v at %d", a, b, p, l, x)
	}
}

func TestSetsAgreeWithLabels(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 60 {
		s, l := New(n), singletons(n)
		for range n {
			mergeAndCheck(t, rng, s, l)
		}
		if got := s.Groups(); !slices.EqualFunc(got, l.groups(), slices.Equal) {
			t.Fatalf("got %v, want %v", got, l.groups())
		}
	}
}

func TestRollbackAgreesWithCopiesOfLabels(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for n := range 30 {
		s, l := NewRollback(n), singletons(n)
		var snapshots []int
		var copies []labels
		for range 10 * n {
			snapshots, copies = append(snapshots, s.Snapshot()), append(copies, slices.Clone(l))
			mergeAndCheck(t, rng, s, l)
			if i := rng.IntN(len(copies)); rng.IntN(8) == 0 {
				s.Restore(snapshots[i])
				l, snapshots, copies = copies[i], snapshots[:i], copies[:i]
			}
		}
		if s.Restore(0); s.Count() != n {
			t.Fatalf("%d sets at the start, want %d", s.Count(), n)
		}
	}
}
