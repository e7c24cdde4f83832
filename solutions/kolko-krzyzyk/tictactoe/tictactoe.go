// Package tictactoe solves noughts and crosses.
package tictactoe

import (
	"errors"
	"math/bits"

	"github.com/oigo-cp/oigo/solutions/lib/game"
)

// Size is the side of the board. Its cells are numbered from 1 in reading order.
const Size = 3

// A Board is a position, seen by the player to move.
type Board struct {
	mover, other cells
}

// cells has bit c-1 set for cell c.
type cells uint16

func (c cells) count() int { return bits.OnesCount16(uint16(c)) }

func (c cells) hasLine() bool {
	// An octal digit is a row.
	for _, line := range [...]cells{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124} {
		if c&line == line {
			return true
		}
	}
	return false
}

// Parse reads rows of 'O', 'X' and '.'. The counts tell whose turn it is, since O moves first.
func Parse(rows [Size]string) (Board, error) {
	var noughts, crosses cells
	for r, row := range rows {
		if len(row) != Size {
			return Board{}, errors.New("a row must have 3 cells")
		}
		for c := range Size {
			switch cell := cells(1) << (r*Size + c); row[c] {
			case 'O':
				noughts |= cell
			case 'X':
				crosses |= cell
			case '.':
			default:
				return Board{}, errors.New("a cell must be O, X or a dot")
			}
		}
	}
	if noughts.hasLine() && crosses.hasLine() {
		return Board{}, errors.New("both players have a line")
	}
	switch noughts.count() - crosses.count() {
	case 0:
		return Board{mover: noughts, other: crosses}, nil
	case 1:
		return Board{mover: crosses, other: noughts}, nil
	}
	return Board{}, errors.New("there must be as many O as X, or one more")
}

// Solve returns game.Win, game.Draw or game.Loss for the player to move, and
// the cells that achieve it in ascending order: none if the game is over.
func (b Board) Solve() (outcome int, best []int) {
	solver := game.NewSolver(game.Rules[Board, int]{Moves: Board.moves, Play: Board.play, Score: Board.score})
	return solver.Value(b), solver.BestMoves(b)
}

func (b Board) moves() []int {
	if b.score() != game.Draw {
		return nil
	}
	taken := b.mover | b.other
	free := make([]int, 0, Size*Size-taken.count())
	for cell := 1; cell <= Size*Size; cell++ {
		if taken>>(cell-1)&1 == 0 {
			free = append(free, cell)
		}
	}
	return free
}

func (b Board) play(cell int) Board {
	return Board{mover: b.other, other: b.mover | 1<<(cell-1)}
}

func (b Board) score() int {
	switch {
	case b.other.hasLine():
		return game.Loss
	case b.mover.hasLine():
		return game.Win
	}
	return game.Draw
}
