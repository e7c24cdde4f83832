package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/solutions/glosowanie/vote"
	"github.com/oigo-cp/oigo/solutions/lib/fastio"
)

// A style starts a game, and returns a function from the jury's leaf (0 at first) to its own.
type style func(*vote.Tree) func(juryLeaf int) int

func editorial(tree *vote.Tree) func(int) int {
	strategy, leaf := vote.Open(tree)
	return func(juryLeaf int) int {
		if juryLeaf != 0 {
			leaf, _ = strategy.Answer(juryLeaf) // on an error it plays 0, which is rejected
		}
		return leaf
	}
}

// naive takes the lowest free leaf.
func naive(tree *vote.Tree) func(int) int {
	free := slices.Clone(tree.Leaves)
	return func(juryLeaf int) int {
		free = slices.DeleteFunc(free, func(leaf int) bool { return leaf == juryLeaf })
		leaf := free[0]
		free = free[1:]
		return leaf
	}
}

// match referees a game between the test's opponent and a player that sees only the protocol.
func match(t *testing.T, test string, player style) error {
	t.Helper()
	tally, jury, err := readTest(strings.NewReader(test))
	if err != nil {
		t.Fatal(err)
	}
	fromSolution, stdout := io.Pipe()
	stdin, toSolution := io.Pipe()
	go func() {
		defer stdout.Close()
		in := fastio.NewReader(stdin)
		parent, _ := vote.ReadParents(in)
		tree, err := vote.NewTree(parent)
		if err != nil {
			t.Error(err)
			return
		}
		move := player(tree)
		for reply := 0; ; {
			fmt.Fprintln(stdout, move(reply))
			if reply = in.Int(); reply == 0 {
				return
			}
		}
	}()
	defer toSolution.Close()
	return referee(tally, jury, fromSolution, toSolution)
}

// ternary returns a test on the full ternary tree of a given depth.
func ternary(depth int, opponent string) string {
	n := 1
	for range depth {
		n = 3*n + 1
	}
	var test strings.Builder
	fmt.Fprintln(&test, n)
	for v := 2; v <= n; v++ {
		fmt.Fprint(&test, (v+1)/3, " ")
	}
	return test.String() + opponent
}

func TestStrategyBeatsEveryOpponent(t *testing.T) {
	for _, test := range []string{
		"1", "2 1", ternary(2, ""), ternary(2, "perfect 7"), ternary(2, "greedy"),
		ternary(6, ""), ternary(6, "random 1"), ternary(6, "random 2"),
	} {
		if fault := match(t, test, editorial); fault != nil {
			t.Errorf("%.40q: %v", test, fault)
		}
	}
}

func TestNaivePlayerLoses(t *testing.T) {
	if fault := match(t, ternary(5, "greedy"), naive); !errors.Is(fault, errLost) {
		t.Errorf("against greedy: got %v, want %v", fault, errLost)
	}
	// Until the player errs all replies are equal, so whether it does is up to the seed.
	for _, opponent := range []string{"perfect", "random"} {
		losses := 0
		for seed := range 20 {
			if errors.Is(match(t, ternary(2, fmt.Sprint(opponent, " ", seed)), naive), errLost) {
				losses++
			}
		}
		if losses == 0 {
			t.Errorf("the naive player never lost to %s", opponent)
		}
	}
}

func TestPerfectOpponentPunishesOneMistake(t *testing.T) {
	// The root has leaves 2 and 3, and vertex 4 with leaves 5 to 7.
	for seed := range 20 {
		tally, jury, err := readTest(strings.NewReader(fmt.Sprint("7 1 1 1 4 4 4 perfect ", seed)))
		if err != nil {
			t.Fatal(err)
		}
		tally.take(5, solution)
		tally.take(2, theJury)
		tally.take(6, solution)
		if got := jury.choose(); got != 3 {
			t.Fatalf("seed %d: took %d, but only 3 wins", seed, got)
		}
	}
}

type discard struct{}

func (discard) Write(p []byte) (int, error) { return len(p), nil }
func (discard) Close() error                { return nil }

func TestIllegalPlayIsRejected(t *testing.T) {
	// After 2, the greedy opponent takes 4.
	for moves, want := range map[string]string{
		"2 3":   "",
		"":      "left before the end",
		"2":     "left before the end",
		"1":     "move 1: 1 is not a leaf",
		"0":     "move 1: 0 is not a leaf",
		"-2":    "move 1: -2 is not a leaf",
		"5":     "move 1: 5 is not a leaf",
		"two":   `expected an integer, found "two"`,
		"2 2":   "move 2: leaf 2 is already taken",
		"2 4":   "move 2: leaf 4 is already taken",
		"2 3 3": "output after the last move",
	} {
		tally, jury, err := readTest(strings.NewReader("4 1 1 1 greedy"))
		if err != nil {
			t.Fatal(err)
		}
		fault := referee(tally, jury, strings.NewReader(moves), discard{})
		if (fault == nil) != (want == "") || fault != nil && !strings.Contains(fault.Error(), want) {
			t.Errorf("%q: got %v, want %q", moves, fault, want)
		}
	}
}

func TestBadTestsAreRefused(t *testing.T) {
	for _, test := range []string{"", "3 1 1", "2 1 clever", "2 1 random x", ternary(3, "perfect")} {
		if _, _, err := readTest(strings.NewReader(test)); err == nil {
			t.Errorf("%.40q was accepted", test)
		}
	}
}
