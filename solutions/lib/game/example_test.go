package game_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/game"
)

// The players take 1, 3 or 4 stones from a pile, and whoever cannot move loses.
func Example() {
	rules := game.Rules[int, int]{
		Moves: func(pile int) []int {
			var moves []int
			for _, take := range []int{1, 3, 4} {
				if take <= pile {
					moves = append(moves, take)
				}
			}
			return moves
		},
		Play:  func(pile, take int) int { return pile - take },
		Score: func(int) int { return game.Loss },
	}
	solver := game.NewSolver(rules)
	fmt.Println(solver.Value(10) == game.Win, solver.BestMoves(10))
	fmt.Println(solver.Value(14) == game.Win)
	fmt.Println(game.AlphaBeta(rules, 10, 10) == game.Win)
	// Output:
	// true [1 3]
	// false
	// true
}
