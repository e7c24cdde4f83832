package vote

import (
	"errors"
	"strconv"
)

// A Strategy wins for the first player, in O(n) over the whole game.
//
// A vertex is touched once a leaf below it is taken, and is led by whoever
// leads more of its touched children. After each of our moves we lead the
// root, and every touched inner vertex is led by exactly one child.
type Strategy struct {
	tree    *Tree
	touched []bool
	// nextChild[v] is the first child of v that may still be untouched.
	nextChild []int
}

// Open starts a game and returns our first leaf.
func Open(tree *Tree) (s *Strategy, leaf int) {
	s = &Strategy{
		tree:      tree,
		touched:   make([]bool, len(tree.Parent)),
		nextChild: append([]int(nil), tree.FirstChild...),
	}
	return s, s.takeBelow(Root)
}

// Answer returns our reply to the opponent's leaf.
func (s *Strategy) Answer(leaf int) (int, error) {
	if !s.tree.IsLeaf(leaf) || s.touched[leaf] {
		return 0, errors.New("the opponent's move " + strconv.Itoa(leaf) + " is not a free leaf")
	}
	v := leaf
	for !s.touched[v] {
		s.touched[v] = true
		v = s.tree.Parent[v]
	}
	// Now v has an even number of touched children, so another is left, and
	// taking it restores the lead that v had.
	for s.touched[s.nextChild[v]] {
		s.nextChild[v] = s.tree.NextSibling[s.nextChild[v]]
	}
	return s.takeBelow(s.nextChild[v]), nil
}

// takeBelow touches a path from the untouched v down to a leaf, and returns the leaf.
func (s *Strategy) takeBelow(v int) int {
	for {
		s.touched[v] = true
		if s.tree.Children[v] == 0 {
			return v
		}
		v = s.tree.FirstChild[v]
	}
}
