package goban

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func wholeBoard() Set {
	board, _ := Parse(strings.Fields(strings.Repeat("......... ", Size)))
	return board.Empty
}

func TestAroundIsTheFourNeighbours(t *testing.T) {
	for r := range Size {
		for c := range Size {
			var want Set
			for _, n := range [][2]int{{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}} {
				if min(n[0], n[1]) >= 0 && max(n[0], n[1]) < Size {
					want = want.Or(Only(At(n[0], n[1])))
				}
			}
			if got := Only(At(r, c)).Around().And(wholeBoard()); got != want {
				t.Errorf("around %d, %d: got %x, want %x", r, c, got, want)
			}
		}
	}
}

// libertiesAfresh is Position.Liberties from the stones alone.
func libertiesAfresh(stones, empty Set, n int) (all Set) {
	for rest := stones; rest.Any(); rest = rest.Rest() {
		if liberties := connected(rest.First(), stones).Around().And(empty); liberties.Count() == n {
			all = all.Or(liberties)
		}
	}
	return all
}

func TestPlayAgreesWithCountingAfresh(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		line := []Position{NewPosition(Board{Empty: wholeBoard()})}
		for range 300 {
			pos, mover, p := &line[len(line)-1], Colour(rng.IntN(2)), At(rng.IntN(Size), rng.IntN(Size))
			var next Position
			switch roll := rng.IntN(50); {
			case roll == 0:
				line = []Position{NewPosition(Board{pos.Stones(Black), pos.Stones(White), pos.Empty})}
			case roll < 4:
				line = line[:max(1, len(line)-rng.IntN(4))]
			case pos.Empty.Minus(pos.Liberties(mover.Other(), 1)).Meets(Only(p)) && pos.Play(mover, p, &next) > 0:
				line = append(line, next)
			}
			pos = &line[len(line)-1]
			for c := Black; c <= White; c++ {
				for n := 1; n <= Weak; n++ {
					if got, want := pos.Liberties(c, n), libertiesAfresh(pos.Stones(c), pos.Empty, n); got != want {
						t.Fatalf("stones %x, empty %x, %d liberties: got %x, want %x", pos.Stones(c), pos.Empty, n, got, want)
					}
				}
			}
		}
	}
}
