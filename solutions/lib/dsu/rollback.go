package dsu

// Rollback is a partition of [0, n) that can return to an earlier state.
// Every element passed to it must be in that range.
type Rollback struct {
	forest  forest
	history []merge
}

type merge struct{ child, entry int32 }

// NewRollback returns n sets of one element. It requires 0 ≤ n < 2^31 and takes O(n).
func NewRollback(n int) *Rollback { return &Rollback{forest: newForest(n)} }

// Leader returns the element that stands for the set of x, in O(log n).
func (s *Rollback) Leader(x int) int {
	for parent := s.forest.parent; parent[x] >= 0; {
		x = int(parent[x])
	}
	return x
}

// Merge joins the sets of a and b and reports whether they were apart, in O(log n).
func (s *Rollback) Merge(a, b int) bool {
	a, b = s.Leader(a), s.Leader(b)
	if a != b {
		child, entry := s.forest.link(a, b)
		s.history = append(s.history, merge{int32(child), entry})
	}
	return a != b
}

// Same reports whether a and b are in one set, in O(log n).
func (s *Rollback) Same(a, b int) bool { return s.Leader(a) == s.Leader(b) }

// Size returns the size of the set of x, in O(log n).
func (s *Rollback) Size(x int) int { return -int(s.forest.parent[s.Leader(x)]) }

// Count returns the number of sets, in O(1).
func (s *Rollback) Count() int { return s.forest.count }

// Snapshot names the present state for [Rollback.Restore], in O(1).
func (s *Rollback) Snapshot() int { return len(s.history) }

// Restore undoes the merges made since a snapshot, at O(1) each. It requires
// that no earlier state has been restored in between.
func (s *Rollback) Restore(snapshot int) {
	parent, undone := s.forest.parent, s.history[snapshot:]
	for i := len(undone) - 1; i >= 0; i-- {
		m := undone[i]
		parent[parent[m.child]] -= m.entry
		parent[m.child] = m.entry
	}
	s.forest.count += len(undone)
	s.history = s.history[:snapshot]
}
