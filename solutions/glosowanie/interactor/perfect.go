package main

import (
	"math/rand/v2"

	"github.com/oigo-cp/oigo/solutions/glosowanie/vote"
	"github.com/oigo-cp/oigo/solutions/lib/game"
)

const (
	smallLeaves   = 13
	smallVertices = 100
)

func isSmall(tree *vote.Tree) bool {
	return len(tree.Leaves) <= smallLeaves && len(tree.Parent)-1 <= smallVertices
}

// A split has bit i set for the player who holds the tree's i-th leaf.
type split struct{ mover, other uint16 }

// The perfect opponent searches the whole game, so it wins after any mistake.
// Among equal moves it picks at random.
type perfect struct {
	random
	solver *game.Solver[split, int]
}

func newPerfect(t *tally, rng *rand.Rand) perfect {
	leaves := t.tree.Leaves
	holdsRoot := make([]bool, 1<<len(leaves))
	for held := range holdsRoot {
		alone := newTally(t.tree)
		for i, leaf := range leaves {
			if held>>i&1 == 1 {
				alone.take(leaf, theJury)
			}
		}
		holdsRoot[held] = alone.holder[vote.Root] == theJury
	}
	return perfect{random{t, rng}, game.NewSolver(game.Rules[split, int]{
		Moves: func(s split) (moves []int) {
			if holdsRoot[s.other] {
				return nil
			}
			for i := range leaves {
				if (s.mover|s.other)>>i&1 == 0 {
					moves = append(moves, i)
				}
			}
			return moves
		},
		Play:  func(s split, i int) split { return split{mover: s.other, other: s.mover | 1<<i} },
		Score: func(split) int { return game.Loss },
	})}
}

func (p perfect) choose() int {
	if p.holder[vote.Root] != nobody {
		return p.random.choose()
	}
	var now split
	for i, leaf := range p.tree.Leaves {
		switch p.holder[leaf] {
		case theJury:
			now.mover |= 1 << i
		case solution:
			now.other |= 1 << i
		}
	}
	best := p.solver.BestMoves(now)
	return p.tree.Leaves[best[p.rng.IntN(len(best))]]
}
