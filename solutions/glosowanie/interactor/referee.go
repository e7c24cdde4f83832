package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/oigo-cp/oigo/solutions/glosowanie/vote"
	"github.com/oigo-cp/oigo/solutions/lib/fastio"
)

var (
	errLeft = errors.New("the solution left before the end of the game")
	errLost = errors.New("the jury holds the root")
)

// referee plays one game, and returns what the solution did wrong.
func referee(t *tally, jury opponent, fromSolution io.Reader, toSolution io.WriteCloser) error {
	in, out := fastio.NewReader(fromSolution), fastio.NewWriter(toSolution)
	out.Ints(len(t.tree.Parent) - 1)
	out.Ints(t.tree.Parent[vote.Root+1:]...)
	for move := 1; len(t.free) > 0; move++ {
		// A failed write means the solution has stopped reading, but it may have sent its moves already.
		_ = out.Flush()
		if !in.More() {
			return errLeft
		}
		leaf := in.Int()
		switch {
		case in.Err() != nil:
			return fmt.Errorf("move %d: %w", move, in.Err())
		case !t.tree.IsLeaf(leaf):
			return fmt.Errorf("move %d: %d is not a leaf", move, leaf)
		case t.holder[leaf] != nobody:
			return fmt.Errorf("move %d: leaf %d is already taken", move, leaf)
		}
		t.take(leaf, solution)

		reply := 0
		if len(t.free) > 0 {
			reply = jury.choose()
			t.take(reply, theJury)
		}
		out.Ints(reply)
	}
	// The solution need not wait for the final 0.
	_ = out.Flush()
	_ = toSolution.Close()

	if t.holder[vote.Root] != solution {
		return errLost
	}
	if in.More() {
		return errors.New("there is output after the last move")
	}
	return nil
}
