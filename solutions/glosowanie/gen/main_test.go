package main

import (
	"strconv"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/solutions/glosowanie/vote"
	"github.com/oigo-cp/oigo/solutions/lib/fastio"
)

func generate(t *testing.T, seed, shape string, n int) (string, *vote.Tree) {
	t.Helper()
	var test strings.Builder
	if err := run([]string{seed, shape, strconv.Itoa(n), "greedy"}, &test); err != nil {
		t.Fatal(err)
	}
	parent, err := vote.ReadParents(fastio.NewReader(strings.NewReader(test.String())))
	if err != nil || len(parent) != n+1 {
		t.Fatalf("%s %d: %d vertices, %v", shape, n, len(parent)-1, err)
	}
	tree, err := vote.NewTree(parent)
	if err != nil {
		t.Fatalf("%s %d: %v", shape, n, err)
	}
	return test.String(), tree
}

func TestShapes(t *testing.T) {
	type outline struct{ leaves, depth int }
	for shape, want := range map[string]outline{
		"path":        {1, 39},
		"star":        {39, 1},
		"ternary":     {27, 3},
		"caterpillar": {27, 13},
		"broom":       {19, 21},
	} {
		for n := 1; n < 40; n++ {
			generate(t, "1", shape, n)
		}
		_, tree := generate(t, "1", shape, 40)
		got := outline{leaves: len(tree.Leaves)}
		for v := tree.TopDown[39]; v != vote.Root; v = tree.Parent[v] {
			got.depth++
		}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", shape, got, want)
		}
	}
}

func TestTheSeedDecidesTheTree(t *testing.T) {
	for n := 20; n < 60; n++ {
		first, _ := generate(t, "1", "random", n)
		again, _ := generate(t, "1", "random", n)
		other, _ := generate(t, "2", "random", n)
		if first != again || strings.Split(first, "\n")[1] == strings.Split(other, "\n")[1] {
			t.Fatalf("seed 1 gave\n%s and\n%s and seed 2\n%s", first, again, other)
		}
	}
}
