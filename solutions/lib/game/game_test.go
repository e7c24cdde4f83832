package game_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/oigo-cp/oigo/solutions/lib/game"
)

// A graph is a game whose positions are vertices, and whose moves name the next vertex.
type graph struct {
	next  [][]int
	score []int
}

// randomGraph has edges only to later vertices, so no position repeats.
func randomGraph(rng *rand.Rand, n int) graph {
	g := graph{next: make([][]int, n), score: make([]int, n)}
	scores := []int{-math.MaxInt, -2, -1, 0, 1, 2, math.MaxInt}
	for v := range n {
		g.score[v] = scores[rng.IntN(len(scores))]
		for w := v + 1; w < n; w++ {
			if rng.IntN(3) == 0 {
				g.next[v] = append(g.next[v], w)
			}
		}
	}
	return g
}

func (g graph) rules() game.Rules[int, int] {
	return game.Rules[int, int]{
		Moves: func(v int) []int { return g.next[v] },
		Play:  func(_, w int) int { return w },
		Score: func(v int) int { return g.score[v] },
	}
}

func (g graph) minimax(v, depth int) int {
	if depth == 0 || len(g.next[v]) == 0 {
		return g.score[v]
	}
	var values []int
	for _, w := range g.next[v] {
		values = append(values, -g.minimax(w, depth-1))
	}
	return slices.Max(values)
}

func TestSearchesAgreeWithPlainMinimax(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 600 {
		n := 1 + round%14
		g := randomGraph(rng, n)
		solver := game.NewSolver(g.rules())
		for v := range n {
			want := g.minimax(v, n)
			if got := solver.Value(v); got != want {
				t.Fatalf("%v: Value(%d) = %d, want %d", g, v, got, want)
			}
			best := slices.DeleteFunc(slices.Clone(g.next[v]), func(w int) bool { return -g.minimax(w, n) != want })
			if got := solver.BestMoves(v); !slices.Equal(got, best) {
				t.Fatalf("%v: BestMoves(%d) = %v, want %v", g, v, got, best)
			}
			for depth := range n {
				if got, want := game.AlphaBeta(g.rules(), v, depth), g.minimax(v, depth); got != want {
					t.Fatalf("%v: AlphaBeta(%d, depth %d) = %d, want %d", g, v, depth, got, want)
				}
			}
		}
	}
}

func TestSolverExpandsEachPositionOnce(t *testing.T) {
	rules := randomGraph(rand.New(rand.NewPCG(2, 2)), 200).rules()
	moves, expanded := rules.Moves, map[int]bool{}
	rules.Moves = func(v int) []int {
		if expanded[v] {
			t.Fatalf("position %d was expanded twice", v)
		}
		expanded[v] = true
		return moves(v)
	}
	game.NewSolver(rules).Value(0)
}

func TestAlphaBetaPrunesToTheMinimalTree(t *testing.T) {
	leaves := 0
	rules := game.Rules[int, int]{
		Moves: func(int) []int { return make([]int, 10) },
		Play:  func(p, _ int) int { return p },
		Score: func(int) int { leaves++; return game.Draw },
	}
	game.AlphaBeta(rules, 0, 6)
	if want := 2*10*10*10 - 1; leaves != want {
		t.Errorf("scored %d leaves, want %d", leaves, want)
	}
}
