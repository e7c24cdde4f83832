package pool

import "testing"

// allPools plays each of the 3^10 pools and files it under its table.
func allPools() map[Table][]Grid {
	pools := map[Table][]Grid{}
	for code := range 59049 {
		var table Table
		var grid Grid
		for a := range Teams {
			for b := range a {
				results := [][2]Result{{Win, Loss}, {Loss, Win}, {Draw, Draw}}[code%3]
				code /= 3
				grid[a][b], grid[b][a] = results[0], results[1]
				table[a][results[0]]++
				table[b][results[1]]++
			}
		}
		pools[table] = append(pools[table], grid)
	}
	return pools
}

func TestEveryTableAgainstBruteForce(t *testing.T) {
	var rows [][3]int
	for wins := 0; wins <= Games; wins++ {
		for losses := 0; wins+losses <= Games; losses++ {
			rows = append(rows, [3]int{wins, losses, Games - wins - losses})
		}
	}
	pools, solved := allPools(), 0
	for code := range 759375 { // 15 rows for each of 5 teams
		var table Table
		for team := range table {
			table[team] = rows[code%len(rows)]
			code /= len(rows)
		}
		grid, unique := Solve(table)
		want := pools[table]
		if unique != (len(want) == 1) || unique && grid != want[0] {
			t.Fatalf("Solve(%v) = %v, %v; these fit: %v", table, grid, unique, want)
		}
		if unique {
			solved++
		}
	}
	if len(pools) != 24123 || solved != 11741 {
		t.Errorf("%d feasible tables and %d solved, want 24123 and 11741", len(pools), solved)
	}
}
