// Package goban holds the bitboards and the rules of capture Go.
package goban

import "errors"

// A Board is a position with Black to move. A point in none of its sets is off the board.
type Board struct {
	Black, White, Empty Set
}

// Parse reads up to Size rows of up to Size points: 'x' is black, 'o' white and '.' empty.
func Parse(rows []string) (Board, error) {
	var b Board
	for r, row := range rows {
		if r >= Size || len(row) > Size {
			return Board{}, errors.New("the board is larger than 9 by 9")
		}
		for c := range len(row) {
			switch point := Only(At(r, c)); row[c] {
			case 'x':
				b.Black = b.Black.Or(point)
			case 'o':
				b.White = b.White.Or(point)
			case '.':
				b.Empty = b.Empty.Or(point)
			default:
				return Board{}, errors.New("a point must be x, o or a dot")
			}
		}
	}
	return b, nil
}
