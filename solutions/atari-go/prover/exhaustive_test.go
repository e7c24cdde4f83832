package prover

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/solutions/atari-go/goban"
)

// An oracle plays out every game on a small grid of characters. It shares no code with the prover.
type oracle struct {
	width int
	known map[question]bool
}

// A question is whether winner, who never passes, captures first.
type question struct {
	grid          string
	mover, winner byte
	loserMayPass  bool
}

func opponent(colour byte) byte { return 'x' + 'o' - colour }

// breathes reports whether the chain at p has a liberty.
func (o *oracle) breathes(grid []byte, p int, seen *[81]bool) bool {
	seen[p] = true
	for _, q := range [...]int{p - o.width, p + o.width, p - 1, p + 1} {
		if q < 0 || q >= len(grid) || q/o.width != p/o.width && q%o.width != p%o.width || seen[q] {
			continue
		}
		if grid[q] == '.' || grid[q] == grid[p] && o.breathes(grid, q, seen) {
			return true
		}
	}
	return false
}

func (o *oracle) captured(grid []byte, colour byte) bool {
	for p := range grid {
		if grid[p] == colour && !o.breathes(grid, p, new([81]bool)) {
			return true
		}
	}
	return false
}

func (o *oracle) answer(q question) bool {
	if yes, known := o.known[q]; known {
		return yes
	}
	wanted := q.mover == q.winner // the answer that the mover is looking for
	next := question{q.grid, opponent(q.mover), q.winner, q.loserMayPass}
	found := !wanted && q.loserMayPass && !o.answer(next)
	grid := []byte(q.grid)
	for p := 0; p < len(grid) && !found; p++ {
		if grid[p] != '.' {
			continue
		}
		grid[p] = q.mover
		next.grid = string(grid)
		found = o.captured(grid, next.mover) || o.breathes(grid, p, new([81]bool)) && o.answer(next) == wanted
		grid[p] = '.'
	}
	o.known[q] = found == wanted
	return found == wanted
}

func (o *oracle) verdict(grid string) Verdict {
	for _, winner := range []byte("xo") {
		if o.answer(question{grid, 'x', winner, true}) {
			return Verdict{BlackWins: winner == 'x', Basis: Proved}
		}
	}
	return Verdict{BlackWins: o.answer(question{grid, 'x', 'x', false}), Basis: ProvedWithoutPassing}
}

// quietGrid adds stones at random until few points are empty, avoiding ataris
// while it can: with one on the board there would be little to prove.
func quietGrid(rng *rand.Rand, width, height, empty int) []byte {
	grid := []byte(strings.Repeat(".", width*height))
	for tries := 0; strings.Count(string(grid), ".") > empty && tries < 2000; tries++ {
		p := rng.IntN(len(grid))
		if grid[p] != '.' {
			continue
		}
		grid[p] = "xo"[rng.IntN(2)]
		board, _ := goban.Parse(rowsOf(grid, width))
		pos, rules := goban.NewPosition(board), oracle{width: width}
		if rules.captured(grid, 'x') || rules.captured(grid, 'o') || tries < 1000 && (pos.InAtari(goban.Black) || pos.InAtari(goban.White)) {
			grid[p] = '.'
		}
	}
	return grid
}

func rowsOf(grid []byte, width int) (rows []string) {
	for row := range slices.Chunk(grid, width) {
		rows = append(rows, string(row))
	}
	return rows
}

func parse(t *testing.T, rows []string) goban.Board {
	t.Helper()
	board, err := goban.Parse(rows)
	if err != nil {
		t.Fatal(rows, err)
	}
	return board
}

func checkAgainstOracle(t *testing.T, seed uint64, rounds, mostEmpty int) {
	rng := rand.New(rand.NewPCG(seed, seed))
	counts := map[Verdict]int{}
	for range rounds {
		width, height := 2+rng.IntN(4), 2+rng.IntN(4)
		if rng.IntN(8) == 0 {
			width, height = 3, 9 // reaches the bitboard's second word
		}
		grid := quietGrid(rng, width, height, mostEmpty-rng.IntN(4))
		if strings.Count(string(grid), ".") > mostEmpty {
			continue
		}
		rows := rowsOf(grid, width)
		want := (&oracle{width, map[question]bool{}}).verdict(string(grid))
		if got, _ := Decide([]goban.Board{parse(t, rows)}, 1e9); got[0] != want {
			t.Fatalf("got %+v, want %+v on\n%s", got[0], want, strings.Join(rows, "\n"))
		}
		counts[want]++
	}
	t.Logf("%+v", counts)
	if len(counts) != 4 {
		t.Errorf("want both winners on both bases, got %+v", counts)
	}
}

func TestSmallBoardsAgainstExhaustivePlay(t *testing.T) { checkAgainstOracle(t, 1, 400, 9) }
