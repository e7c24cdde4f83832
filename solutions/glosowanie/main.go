// Głosowanie: win the vote at the root of a tree, taking leaves in turn with an opponent.
package main

import (
	"errors"

	"github.com/oigo-cp/oigo/solutions/glosowanie/jury"
	"github.com/oigo-cp/oigo/solutions/glosowanie/vote"
)

func main() { jury.Check(play()) }

func play() error {
	parent := make([]int, jury.Vertices()+1)
	for v := vote.Root + 1; v < len(parent); v++ {
		parent[v] = jury.Parent(v)
	}
	tree, err := vote.NewTree(parent)
	if err != nil {
		return err
	}

	// The number of leaves is odd, so the last move is ours.
	strategy, leaf := vote.Open(tree)
	for range len(tree.Leaves) / 2 {
		reply := jury.Take(leaf)
		if reply == 0 {
			return errors.New("the opponent stopped before the end of the game")
		}
		if leaf, err = strategy.Answer(reply); err != nil {
			return err
		}
	}
	if jury.Take(leaf) != 0 {
		return errors.New("the opponent moved after the last leaf")
	}
	return nil
}
