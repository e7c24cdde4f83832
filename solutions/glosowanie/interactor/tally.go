package main

import "github.com/oigo-cp/oigo/solutions/glosowanie/vote"

type player uint8

const (
	nobody player = iota
	solution
	theJury
)

// A tally is the state of a game. A vertex is decided once one player holds
// most of its children; that happens once, so a whole game costs O(n).
type tally struct {
	tree    *vote.Tree
	holder  []player
	votes   [][theJury + 1]int // the children of each vertex that each player holds
	decided []int              // vertices, in the order they were decided
	free    []int              // leaves, in no order
	place   []int              // the index of each free leaf in free
}

func newTally(tree *vote.Tree) *tally {
	size := len(tree.Parent)
	t := &tally{
		tree:   tree,
		holder: make([]player, size),
		votes:  make([][theJury + 1]int, size),
		free:   append([]int(nil), tree.Leaves...),
		place:  make([]int, size),
	}
	for i, leaf := range t.free {
		t.place[leaf] = i
	}
	return t
}

// take gives a free leaf to who.
func (t *tally) take(leaf int, who player) {
	last := t.free[len(t.free)-1]
	t.free[t.place[leaf]], t.place[last] = last, t.place[leaf]
	t.free = t.free[:len(t.free)-1]

	for v := leaf; ; {
		t.holder[v] = who
		t.decided = append(t.decided, v)
		if v == vote.Root {
			return
		}
		v = t.tree.Parent[v]
		if t.votes[v][who]++; t.votes[v][who] != majority(t.tree, v) {
			return
		}
	}
}

func majority(tree *vote.Tree, v int) int { return tree.Children[v]/2 + 1 }
