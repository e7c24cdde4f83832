// A wrong solution: it takes a sibling of the opponent's leaf if one is free, and else any free leaf.
package main

import (
	"github.com/oigo-cp/oigo/solutions/glosowanie/jury"
	"github.com/oigo-cp/oigo/solutions/glosowanie/vote"
)

func main() {
	parent := make([]int, jury.Vertices()+1)
	for v := vote.Root + 1; v < len(parent); v++ {
		parent[v] = jury.Parent(v)
	}
	tree, err := vote.NewTree(parent)
	jury.Check(err)
	below, taken := make([][]int, len(parent)), make([]bool, len(parent))
	for _, leaf := range tree.Leaves {
		below[parent[leaf]] = append(below[parent[leaf]], leaf)
	}
	// take returns a free one of some leaves, or 0, and drops from them those that it has passed.
	take := func(leaves *[]int) int {
		for ; len(*leaves) > 0; *leaves = (*leaves)[1:] {
			if leaf := (*leaves)[0]; !taken[leaf] {
				taken[leaf] = true
				return leaf
			}
		}
		return 0
	}
	for reply := jury.Take(take(&tree.Leaves)); reply != 0; {
		taken[reply] = true
		leaf := take(&below[parent[reply]])
		if leaf == 0 {
			leaf = take(&tree.Leaves)
		}
		reply = jury.Take(leaf)
	}
}
