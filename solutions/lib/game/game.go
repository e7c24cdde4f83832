// Package game searches two-player, zero-sum games of perfect information.
//
// Describe a game with [Rules]. A [Solver] then gives exact values where the
// positions fit in memory, and [AlphaBeta] looks a fixed number of moves ahead
// where they do not. Every value is for the player to move.
package game

// The scores of a game that is only won, drawn or lost.
const (
	Loss = -1
	Draw = 0
	Win  = 1
)

// Rules describes a game with positions P and moves M. The players alternate.
type Rules[P, M any] struct {
	// Moves returns the legal moves, and none once the game is over. The
	// search keeps the slice while it calls Moves again.
	Moves func(P) []M
	// Play returns the position after a legal move, leaving its argument unchanged.
	Play func(P, M) P
	// Score returns the worth of a finished game to the player who would move
	// next; the opponent gets its negation. It must be above math.MinInt.
	Score func(P) int
}
