// The validator accepts a tree that keeps to the statement and to its group's
// size, followed at most by an opponent and its seed.
package main

import (
	"os"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/solutions/glosowanie/vote"
	"github.com/oigo-cp/oigo/solutions/lib/strict"
)

func main() {
	test := strings.Join(os.Args[1:], "")
	strict.Main(func(in *strict.Reader) {
		most := 200_000
		if strings.HasPrefix(test, "2") {
			most = 2000
		}
		n := in.Int("n", 1, most)
		in.EndLine()
		parent := make([]int, n+1)
		for v := vote.Root + 1; v <= n; v++ {
			parent[v] = in.Int("a parent", 1, n)
		}
		in.EndLine()
		tree, err := vote.NewTree(parent)
		if err != nil {
			in.Require(false, err.Error())
		}
		in.Require(!strings.HasPrefix(test, "1") || len(tree.Leaves) <= 13, "in group 1 there are at most 13 leaves")
		if in.More() {
			opponent := in.Word("the opponent")
			in.Require(slices.Contains([]string{"random", "greedy", "perfect"}, opponent), "the opponent is random, greedy or perfect")
			in.Uint64("the seed")
			in.EndLine()
		}
	})
}
