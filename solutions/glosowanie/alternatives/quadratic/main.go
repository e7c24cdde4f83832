// A slow solution: the right strategy, but it looks through all vertices for each child that it needs.
package main

import (
	"github.com/oigo-cp/oigo/solutions/glosowanie/jury"
	"github.com/oigo-cp/oigo/solutions/glosowanie/vote"
)

func main() {
	n := jury.Vertices()
	parent, touched := make([]int, n+1), make([]bool, n+1)
	for v := vote.Root + 1; v <= n; v++ {
		parent[v] = jury.Parent(v)
	}
	// descend touches a path from v down to a leaf, and returns the leaf.
	descend := func(v int) int {
		for child := v; child != 0; {
			v, touched[child], child = child, true, 0
			for u, p := range parent {
				if p == v && !touched[u] {
					child = u
				}
			}
		}
		return v
	}
	for v := jury.Take(descend(vote.Root)); v != 0; v = jury.Take(descend(v)) {
		for ; !touched[v]; v = parent[v] {
			touched[v] = true
		}
	}
}
