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

func TestPlayAgreesWithCountingAfresh(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var own, other Side
		empty := wholeBoard()
		for range 300 {
			p := At(rng.IntN(Size), rng.IntN(Size))
			var nextOwn, nextOther Side
			if !empty.Minus(other.Liberties[1]).Meets(Only(p)) || Play(&own, &other, empty, p, &nextOwn, &nextOther) == 0 {
				continue
			}
			own, other, empty = nextOther, nextOwn, empty.Minus(Only(p))
			for _, got := range []Side{own, other} {
				want, alive := NewSide(got.Stones, empty)
				if !alive || got.Liberties != want.Liberties || got.Chains != want.Chains {
					t.Fatalf("stones %x, empty %x: got %x, want %x", got.Stones, empty, got.Liberties, want.Liberties)
				}
			}
		}
	}
}

func TestAChessboardOfChainsFits(t *testing.T) {
	board, err := Parse(strings.Fields(strings.Repeat("x.x.x.x.x .x.x.x.x. ", 5))[:Size])
	if black, _ := NewSide(board.Black, board.Empty); err != nil || black.Chains != maxChains {
		t.Errorf("got %d chains, %v; want %d", black.Chains, err, maxChains)
	}
}
