// Package lichao finds the lowest of many lines at a point, which speeds up
// recurrences of the form dp[i] = min(a[j]·x[i] + b[j]). For the highest,
// negate the lines and the answer.
package lichao

// A Line is the function Slope·x + Intercept.
type Line struct{ Slope, Intercept int }

// At returns the line's value at x, in O(1).
func (l Line) At(x int) int { return l.Slope*x + l.Intercept }

// A Tree holds lines over the integers of [lo, hi), a range of width w. A line
// must not overflow an int anywhere on the part that it is added for.
type Tree struct {
	lo, hi int
	nodes  []node // node 0 is the root, so 0 also stands for no child
}

type node struct {
	line    Line
	child   [2]int32
	hasLine bool
}

// New returns a tree with no lines. It requires lo ≤ hi and that hi-lo fits an
// int, and takes O(1).
func New(lo, hi int) *Tree { return &Tree{lo, hi, make([]node, 1)} }

// Add adds a line over the whole range, in O(log w) time and O(1) memory.
func (t *Tree) Add(line Line) { t.AddSegment(t.lo, t.hi, line) }

// AddSegment adds a line over the part of [l, r) that is in the range, in
// O(log² w) time and O(log w) memory.
func (t *Tree) AddSegment(l, r int, line Line) {
	if l, r = max(l, t.lo), min(r, t.hi); l < r {
		t.cover(0, t.lo, t.hi, l, r, line)
	}
}

// Min returns the least value at x, and whether any line covers x. It requires
// lo ≤ x < hi and takes O(log w).
func (t *Tree) Min(x int) (least int, ok bool) {
	lo, hi := t.lo, t.hi
	if x < lo || x >= hi {
		panic("lichao: point out of range")
	}
	for k := int32(0); ; {
		n := &t.nodes[k]
		if y := n.line.At(x); n.hasLine && (!ok || y < least) {
			least, ok = y, true
		}
		if mid := middle(lo, hi); x < mid {
			k, hi = n.child[0], mid
		} else {
			k, lo = n.child[1], mid
		}
		if k == 0 {
			return least, ok
		}
	}
}

func (t *Tree) cover(k int32, lo, hi, l, r int, line Line) {
	if l <= lo && hi <= r {
		t.insert(k, lo, hi, line)
		return
	}
	mid := middle(lo, hi)
	if l < mid {
		t.cover(t.child(k, 0), lo, mid, l, r, line)
	}
	if mid < r {
		t.cover(t.child(k, 1), mid, hi, l, r, line)
	}
}

// insert leaves in each node the line that is lower at its middle; the other
// can be lower in one half at most.
func (t *Tree) insert(k int32, lo, hi int, line Line) {
	for t.nodes[k].hasLine {
		kept, mid := t.nodes[k].line, middle(lo, hi)
		if line.At(mid) < kept.At(mid) {
			line, kept = kept, line
			t.nodes[k].line = kept
		}
		switch {
		case line.At(lo) < kept.At(lo):
			k, hi = t.child(k, 0), mid
		case line.At(hi-1) < kept.At(hi-1):
			k, lo = t.child(k, 1), mid
		default:
			return
		}
	}
	t.nodes[k].line, t.nodes[k].hasLine = line, true
}

func (t *Tree) child(k int32, side int) int32 {
	if t.nodes[k].child[side] == 0 {
		t.nodes[k].child[side] = int32(len(t.nodes))
		t.nodes = append(t.nodes, node{})
	}
	return t.nodes[k].child[side]
}

func middle(lo, hi int) int { return lo + (hi-lo)>>1 }
