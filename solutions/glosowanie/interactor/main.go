// The interactor plays the jury's side of Głosowanie, by the sinol protocol.
//
// A test is n and the parents of 2..n, optionally followed by an opponent
// (random, greedy or perfect) and its seed. By default the opponent is perfect
// where the tree is small enough, and greedy elsewhere.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"

	"github.com/oigo-cp/oigo/solutions/glosowanie/vote"
	"github.com/oigo-cp/oigo/solutions/lib/fastio"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "interactor:", err)
		os.Exit(2)
	}
}

func run(args []string) error {
	usage := errors.New("usage: interactor 1 READ_FD WRITE_FD < test")
	if len(args) != 3 || args[0] != "1" {
		return usage
	}
	readFD, readErr := strconv.ParseUint(args[1], 10, 0)
	writeFD, writeErr := strconv.ParseUint(args[2], 10, 0)
	if readErr != nil || writeErr != nil {
		return usage
	}
	tally, jury, err := readTest(os.Stdin)
	if err != nil {
		return fmt.Errorf("bad test: %w", err)
	}
	from, to := os.NewFile(uintptr(readFD), "from the solution"), os.NewFile(uintptr(writeFD), "to the solution")
	switch fault := referee(tally, jury, from, to); {
	case fault == nil:
		fmt.Println("OK")
	case errors.Is(fault, errLeft):
		// With no verdict of ours, the judge names the solution's own crash or timeout.
		os.Exit(brokenPipeStatus)
	default:
		fmt.Printf("WRONG\n%v\n", fault)
	}
	return nil
}

// brokenPipeStatus is what a shell reports for death by SIGPIPE.
const brokenPipeStatus = 141

func readTest(test io.Reader) (*tally, opponent, error) {
	in := fastio.NewReader(test)
	parent, err := vote.ReadParents(in)
	if err != nil {
		return nil, nil, err
	}
	tree, err := vote.NewTree(parent)
	if err != nil {
		return nil, nil, err
	}
	name, seed := "greedy", uint64(0)
	if isSmall(tree) {
		name = "perfect"
	}
	if in.More() {
		name = in.Word()
	}
	if in.More() {
		seed = in.Uint64()
	}
	if err := in.Err(); err != nil {
		return nil, nil, err
	}
	t := newTally(tree)
	jury, err := newOpponent(name, t, seed)
	return t, jury, err
}
