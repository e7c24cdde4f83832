package main

import (
	"fmt"
	"math/rand/v2"
)

// An opponent picks the jury's next leaf, watching the game through its tally.
type opponent interface {
	choose() int
}

func newOpponent(name string, t *tally, seed uint64) (opponent, error) {
	rng := rand.New(rand.NewPCG(seed, 0))
	switch name {
	case "random":
		return random{t, rng}, nil
	case "greedy":
		return newGreedy(t), nil
	case "perfect":
		if !isSmall(t.tree) {
			return nil, fmt.Errorf("the perfect opponent takes at most %d leaves and %d vertices", smallLeaves, smallVertices)
		}
		return newPerfect(t, rng), nil
	}
	return nil, fmt.Errorf("unknown opponent %q: want random, greedy or perfect", name)
}

type random struct {
	*tally
	rng *rand.Rand
}

func (r random) choose() int { return r.free[r.rng.IntN(len(r.free))] }
