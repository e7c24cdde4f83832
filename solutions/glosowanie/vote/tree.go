// Package vote holds the voting tree and the first player's winning strategy.
package vote

import (
	"errors"
	"strconv"

	"github.com/oigo-cp/oigo/solutions/lib/fastio"
)

// Root is the vertex that decides the game. Vertices count from 1, and 0 means none.
const Root = 1

// MaxVertices is five times the size of the largest test.
const MaxVertices = 1_000_000

// A Tree is rooted, and each of its inner vertices has an odd number of children.
type Tree struct {
	// These are indexed by vertex.
	Parent, FirstChild, NextSibling, Children []int

	TopDown []int // every vertex, parents before their children
	Leaves  []int
}

// ReadParents reads n and then the parents of 2..n, and returns them indexed by vertex.
func ReadParents(in *fastio.Reader) ([]int, error) {
	n := in.Int()
	if err := in.Err(); err != nil {
		return nil, err
	}
	if n < 1 || n > MaxVertices {
		return nil, errors.New("n must be from 1 to " + strconv.Itoa(MaxVertices))
	}
	parent := make([]int, n+1)
	for v := Root + 1; v <= n && in.Err() == nil; v++ {
		parent[v] = in.Int()
	}
	return parent, in.Err()
}

// NewTree builds the tree from the parent of each vertex; parent[0] and parent[Root] must be 0.
func NewTree(parent []int) (*Tree, error) {
	n := len(parent) - 1
	t := &Tree{
		Parent:      parent,
		FirstChild:  make([]int, n+1),
		NextSibling: make([]int, n+1),
		Children:    make([]int, n+1),
		TopDown:     append(make([]int, 0, n), Root),
	}
	for v := n; v > Root; v-- {
		p := parent[v]
		if p < 1 || p > n {
			return nil, errors.New("the parent of " + strconv.Itoa(v) + " is not a vertex")
		}
		t.NextSibling[v], t.FirstChild[p] = t.FirstChild[p], v
		t.Children[p]++
	}
	for i := 0; i < len(t.TopDown); i++ {
		v := t.TopDown[i]
		for child := t.FirstChild[v]; child != 0; child = t.NextSibling[child] {
			t.TopDown = append(t.TopDown, child)
		}
	}
	if len(t.TopDown) < n {
		return nil, errors.New("the parents form a cycle")
	}
	for v := Root; v <= n; v++ {
		if t.Children[v] == 0 {
			t.Leaves = append(t.Leaves, v)
		} else if t.Children[v]%2 == 0 {
			return nil, errors.New("vertex " + strconv.Itoa(v) + " has an even number of children")
		}
	}
	return t, nil
}

// IsLeaf reports whether v, which may be any number, is a leaf.
func (t *Tree) IsLeaf(v int) bool {
	return Root <= v && v < len(t.Parent) && t.Children[v] == 0
}
