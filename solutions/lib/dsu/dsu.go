// Package dsu keeps a partition of [0, n) into disjoint sets under merging.
// [Sets] is the faster form; [Rollback] can also undo.
package dsu

// forest holds the parent of each element, or minus the size for a leader.
type forest struct {
	parent []int32
	count  int
}

func newForest(n int) forest {
	parent := make([]int32, n)
	for i := range parent {
		parent[i] = -1
	}
	return forest{parent, n}
}

// link joins the sets of two leaders, and returns the one that stops leading
// with its former entry.
func (f *forest) link(a, b int) (child int, entry int32) {
	parent := f.parent
	if parent[a] > parent[b] {
		a, b = b, a
	}
	entry = parent[b]
	parent[a] += entry
	parent[b] = int32(a)
	f.count--
	return b, entry
}

// Sets is a partition of [0, n). Every element passed to it must be in that range.
type Sets struct{ forest forest }

// New returns n sets of one element. It requires 0 ≤ n < 2^31 and takes O(n).
func New(n int) *Sets { return &Sets{newForest(n)} }

// Leader returns the element that stands for the set of x, in amortised O(α(n)).
func (s *Sets) Leader(x int) int {
	parent := s.forest.parent
	for {
		up := parent[x]
		if up < 0 {
			return x
		}
		next := parent[up]
		if next < 0 {
			return int(up)
		}
		parent[x], x = next, int(next)
	}
}

// Merge joins the sets of a and b and reports whether they were apart, in
// amortised O(α(n)).
func (s *Sets) Merge(a, b int) bool {
	a, b = s.Leader(a), s.Leader(b)
	if a != b {
		s.forest.link(a, b)
	}
	return a != b
}

// Same reports whether a and b are in one set, in amortised O(α(n)).
func (s *Sets) Same(a, b int) bool { return s.Leader(a) == s.Leader(b) }

// Size returns the size of the set of x, in amortised O(α(n)).
func (s *Sets) Size(x int) int { return -int(s.forest.parent[s.Leader(x)]) }

// Count returns the number of sets, in O(1).
func (s *Sets) Count() int { return s.forest.count }

// Groups returns the sets, each in increasing order, sorted by their least
// elements. It takes O(n α(n)).
func (s *Sets) Groups() [][]int {
	n := len(s.forest.parent)
	groups, free := make([][]int, 0, s.Count()), make([]int, n)
	number := make([]int32, n) // of a leader's group, from 1
	for x := range n {
		leader := s.Leader(x)
		if number[leader] == 0 {
			size := s.Size(leader)
			groups, free = append(groups, free[:0:size]), free[size:]
			number[leader] = int32(len(groups))
		}
		groups[number[leader]-1] = append(groups[number[leader]-1], x)
	}
	return groups
}
