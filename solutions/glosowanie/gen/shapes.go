package main

import (
	"math/rand/v2"

	"github.com/oigo-cp/oigo/solutions/glosowanie/vote"
)

// A tree grows to size vertices by giving leaves an odd number of children.
type tree struct {
	parent []int
	size   int
}

func (t *tree) last() int { return len(t.parent) - 1 }

func (t *tree) room() int { return t.size - t.last() }

// sprout gives a leaf the largest odd number of children, up to most, that there is room for.
func (t *tree) sprout(leaf, most int) {
	children := min(most, t.room())
	if children%2 == 0 {
		children--
	}
	for range children {
		t.parent = append(t.parent, leaf)
	}
}

// grow reports whether it knows the shape.
func (t *tree) grow(shape string, rng *rand.Rand) bool {
	var step func()
	switch shape {
	case "path":
		step = func() { t.sprout(t.last(), 1) }
	case "star":
		step = func() { t.sprout(t.last(), t.size) }
	case "caterpillar":
		step = func() { t.sprout(t.last(), 3) }
	case "broom":
		step = func() {
			if t.last() <= t.size/2 {
				t.sprout(t.last(), 1)
			} else {
				t.sprout(t.last(), t.size)
			}
		}
	case "ternary":
		oldestLeaf := vote.Root
		step = func() {
			t.sprout(oldestLeaf, 3)
			oldestLeaf++
		}
	case "random":
		leaves := []int{vote.Root}
		step = func() {
			i, firstChild := rng.IntN(len(leaves)), t.last()+1
			t.sprout(leaves[i], 1+rng.IntN(6))
			leaves[i] = firstChild
			for child := firstChild + 1; child <= t.last(); child++ {
				leaves = append(leaves, child)
			}
		}
	default:
		return false
	}
	for t.room() > 0 {
		step()
	}
	return true
}

// shuffled returns the parents after renaming every vertex but the root.
func (t *tree) shuffled(rng *rand.Rand) []int {
	name := []int{0, vote.Root}
	for _, i := range rng.Perm(t.size - 1) {
		name = append(name, vote.Root+1+i)
	}
	renamed := make([]int, len(t.parent))
	for v, p := range t.parent {
		renamed[name[v]] = name[p]
	}
	return renamed
}
