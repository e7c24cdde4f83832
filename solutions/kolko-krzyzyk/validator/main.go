// The validator accepts a board that keeps to the statement, and to its group's condition.
package main

import (
	"os"
	"strings"

	"github.com/oigo-cp/oigo/solutions/kolko-krzyzyk/tictactoe"
	"github.com/oigo-cp/oigo/solutions/lib/strict"
)

func main() {
	test := strings.Join(os.Args[1:], "")
	strict.Main(func(in *strict.Reader) {
		var rows [tictactoe.Size]string
		for r := range rows {
			rows[r] = in.Chars("a row", tictactoe.Size)
			in.EndLine()
		}
		board, err := tictactoe.Parse(rows)
		if err != nil {
			in.Require(false, err.Error())
		}
		switch {
		case strings.HasPrefix(test, "1"):
			_, moves := board.Solve()
			in.Require(len(moves) == 0, "in group 1 the game is over")
		case strings.HasPrefix(test, "2"):
			in.Require(strings.Count(strings.Join(rows[:], ""), ".") <= 4, "in group 2 at most four cells are free")
		}
	})
}
