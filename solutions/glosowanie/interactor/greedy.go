package main

import (
	"slices"

	"github.com/oigo-cp/oigo/solutions/glosowanie/vote"
)

// The greedy opponent fights for one vertex until it is decided, and then for
// the next that can still decide its parent, the smallest first. It wastes no
// move below a decided vertex. Each vertex enters its path once: O(n) in all.
type greedy struct {
	*tally
	waiting [][]int // the children of each vertex not yet fought for, smallest first
	path    []int   // undecided vertices, from the root down
	onPath  []bool
	seen    int // how much of decided it has accounted for
}

func newGreedy(t *tally) *greedy {
	size := len(t.tree.Parent)
	leaves := make([]int, size)
	withLeaves := make([][]int, size)
	for _, v := range slices.Backward(t.tree.TopDown) {
		leaves[v] = max(leaves[v], 1)
		leaves[t.tree.Parent[v]] += leaves[v]
		withLeaves[leaves[v]] = append(withLeaves[leaves[v]], v)
	}
	g := &greedy{tally: t, waiting: make([][]int, size), onPath: make([]bool, size)}
	for _, v := range slices.Concat(withLeaves...) {
		parent := t.tree.Parent[v]
		g.waiting[parent] = append(g.waiting[parent], v)
	}
	g.enter(vote.Root)
	return g
}

func (g *greedy) enter(v int) { g.path, g.onPath[v] = append(g.path, v), true }

func (g *greedy) top() int { return g.path[len(g.path)-1] }

func (g *greedy) choose() int {
	for _, v := range g.decided[g.seen:] {
		for g.onPath[v] {
			g.onPath[g.top()] = false
			g.path = g.path[:len(g.path)-1]
		}
	}
	g.seen = len(g.decided)
	if len(g.path) == 0 {
		return g.free[0]
	}
	// An undecided inner vertex has an undecided child, and it is still waiting.
	for v := g.top(); !g.tree.IsLeaf(v); v = g.top() {
		child := g.waiting[v][0]
		g.waiting[v] = g.waiting[v][1:]
		if g.holder[child] == nobody {
			g.enter(child)
		}
	}
	return g.top()
}
