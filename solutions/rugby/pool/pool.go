// Package pool recovers the results of a round robin from its final table.
package pool

// Teams is the size of a pool, in which each team plays Games games.
const (
	Teams = 5
	Games = Teams - 1
)

// A Result is how a game ended for one of its teams.
type Result uint8

// The results, in the order of a table's columns.
const (
	Win Result = iota
	Loss
	Draw
)

func (r Result) opposite() Result {
	return [...]Result{Win: Loss, Loss: Win, Draw: Draw}[r]
}

// A Table counts each team's games by Result.
type Table [Teams][3]int

// A Grid holds the result of the row's team against the column's. Its diagonal means nothing.
type Grid [Teams][Teams]Result

// Solve returns the results behind a table whose rows add up to Games, and
// whether exactly one set of results fits it.
func Solve(table Table) (grid Grid, unique bool) {
	s := search{unplaced: table}
	s.fill(0, 1)
	return s.found, s.fits == 1
}

type search struct {
	unplaced    Table
	grid, found Grid
	fits        int
}

// fill tries every result for the game of teams a < b, and then for the games
// after it. It stops at the second grid that fits.
func (s *search) fill(a, b int) {
	if b == Teams {
		a, b = a+1, a+2
	}
	if b == Teams {
		s.found = s.grid
		s.fits++
		return
	}
	for result := Win; result <= Draw && s.fits < 2; result++ {
		ofA, ofB := &s.unplaced[a][result], &s.unplaced[b][result.opposite()]
		if *ofA == 0 || *ofB == 0 {
			continue
		}
		s.grid[a][b], s.grid[b][a] = result, result.opposite()
		*ofA--
		*ofB--
		s.fill(a, b+1)
		*ofA++
		*ofB++
	}
}
