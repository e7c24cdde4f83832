// Rugby: recover the ten results of a five-team pool from its table.
package main

import (
	"errors"
	"io"
	"os"
	"strconv"

	"github.com/oigo-cp/oigo/solutions/lib/fastio"
	"github.com/oigo-cp/oigo/solutions/rugby/pool"
)

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		os.Stderr.WriteString("rugby: " + err.Error() + "\n")
		os.Exit(1)
	}
}

func run(stdin io.Reader, stdout io.Writer) error {
	table, err := readTable(fastio.NewReader(stdin))
	if err != nil {
		return err
	}
	out := fastio.NewWriter(stdout)
	if grid, unique := pool.Solve(table); unique {
		writeGrid(out, grid)
	} else {
		out.Line("dunno mate")
	}
	return out.Flush()
}

func readTable(in *fastio.Reader) (pool.Table, error) {
	var table pool.Table
	for team := range table {
		wins, losses, draws := in.Int(), in.Int(), in.Int()
		if err := in.Err(); err != nil {
			return table, err
		}
		if min(wins, losses, draws) < 0 || max(wins, losses, draws) > pool.Games || wins+losses+draws != pool.Games {
			return table, errors.New("team " + strconv.Itoa(team+1) + ": wins, losses and draws must be counts that add up to 4")
		}
		table[team] = [...]int{pool.Win: wins, pool.Loss: losses, pool.Draw: draws}
	}
	if in.More() {
		return table, errors.New("there is more input after the fifth team")
	}
	return table, in.Err()
}

func writeGrid(out *fastio.Writer, grid pool.Grid) {
	marks := [...]byte{pool.Win: 'W', pool.Loss: 'L', pool.Draw: 'D'}
	for team, row := range grid {
		for opponent, result := range row {
			if opponent > 0 {
				out.Byte(' ')
			}
			if opponent == team {
				out.Byte('-')
			} else {
				out.Byte(marks[result])
			}
		}
		out.Byte('\n')
	}
}
