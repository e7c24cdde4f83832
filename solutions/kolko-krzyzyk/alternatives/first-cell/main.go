// A wrong solution: it prints only the first of the best cells, so it is right only where the game is over.
package main

import (
	"os"

	"github.com/oigo-cp/oigo/solutions/kolko-krzyzyk/tictactoe"
	"github.com/oigo-cp/oigo/solutions/lib/fastio"
	"github.com/oigo-cp/oigo/solutions/lib/game"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	board, err := tictactoe.Parse([...]string{in.Word(), in.Word(), in.Word()})
	if err != nil {
		panic(err)
	}
	outcome, cells := board.Solve()
	out.Line([]string{"NIE", "REMIS", "TAK"}[outcome-game.Loss])
	if outcome != game.Loss && len(cells) > 0 {
		out.Ints(cells[0])
	}
	if err := out.Flush(); err != nil {
		panic(err)
	}
}
