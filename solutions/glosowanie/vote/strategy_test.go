package vote

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// eachTree visits every ordered tree of n vertices with odd numbers of
// children. Numbered breadth first, such a tree is a list of child counts.
func eachTree(n int, visit func(parent []int)) {
	var grow func(parent []int, v int)
	grow = func(parent []int, v int) {
		if len(parent) == n+1 {
			visit(parent)
			return
		}
		if v == len(parent) {
			return
		}
		grow(parent, v+1)
		for children := 1; len(parent)+children <= n+1; children += 2 {
			grow(slices.Concat(parent, slices.Repeat([]int{v}, children)), v+1)
		}
	}
	grow([]int{0, 0}, Root)
}

// relabel renames all vertices but the root at random.
func relabel(rng *rand.Rand, parent []int) []int {
	name := []int{0, Root}
	for _, i := range rng.Perm(len(parent) - 2) {
		name = append(name, i+2)
	}
	renamed := make([]int, len(parent))
	for v, p := range parent {
		renamed[name[v]] = name[p]
	}
	return renamed
}

// result returns 1 if we hold v, and -1 if the opponent does.
func result(parent, owner []int, v int) int {
	lead := owner[v]
	for child, p := range parent {
		if p == v {
			lead += result(parent, owner, child)
		}
	}
	return max(-1, min(1, lead))
}

// playEveryLine continues a game after our move and returns how many games it finished.
func playEveryLine(t *testing.T, s *Strategy, owner []int, ours int) (games int) {
	if !s.tree.IsLeaf(ours) || owner[ours] != 0 {
		t.Fatalf("tree %v, owners %v: took %d", s.tree.Parent, owner, ours)
	}
	owner[ours] = 1
	defer func() { owner[ours] = 0 }()
	for _, theirs := range s.tree.Leaves {
		if owner[theirs] != 0 {
			continue
		}
		fork := &Strategy{s.tree, slices.Clone(s.touched), slices.Clone(s.nextChild)}
		reply, err := fork.Answer(theirs)
		if err != nil {
			t.Fatalf("tree %v, owners %v: %v", s.tree.Parent, owner, err)
		}
		owner[theirs] = -1
		games += playEveryLine(t, fork, owner, reply)
		owner[theirs] = 0
	}
	if games == 0 && result(s.tree.Parent, owner, Root) != 1 {
		t.Fatalf("tree %v: lost with owners %v", s.tree.Parent, owner)
	}
	return max(games, 1)
}

func TestStrategyBeatsEveryLineOnEverySmallTree(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	// The coefficients of T = x(1 + T + T³ + T⁵ + ...).
	treesOfSize := []int{1: 1, 1, 1, 2, 5, 12, 30, 79, 213, 584, 1628, 4600, 13138}
	for n := 1; n < len(treesOfSize); n++ {
		trees, games := 0, 0
		eachTree(n, func(parent []int) {
			tree, err := NewTree(relabel(rng, parent))
			if err != nil {
				t.Fatal(parent, err)
			}
			s, first := Open(tree)
			games += playEveryLine(t, s, make([]int, n+1), first)
			trees++
		})
		t.Logf("n = %d: %d trees, %d games", n, trees, games)
		if trees != treesOfSize[n] {
			t.Errorf("n = %d: tried %d trees, want %d", n, trees, treesOfSize[n])
		}
	}
}
