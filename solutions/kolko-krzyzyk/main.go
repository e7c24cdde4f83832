// Kółko i krzyżyk: can the player to move win or draw, and with which cells?
package main

import (
	"errors"
	"io"
	"os"

	"github.com/oigo-cp/oigo/solutions/kolko-krzyzyk/tictactoe"
	"github.com/oigo-cp/oigo/solutions/lib/fastio"
	"github.com/oigo-cp/oigo/solutions/lib/game"
)

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		os.Stderr.WriteString("kolko-krzyzyk: " + err.Error() + "\n")
		os.Exit(1)
	}
}

func run(stdin io.Reader, stdout io.Writer) error {
	board, err := readBoard(fastio.NewReader(stdin))
	if err != nil {
		return err
	}
	outcome, cells := board.Solve()

	out := fastio.NewWriter(stdout)
	switch outcome {
	case game.Win:
		out.Line("TAK")
	case game.Draw:
		out.Line("REMIS")
	case game.Loss:
		out.Line("NIE")
	}
	if outcome != game.Loss && len(cells) > 0 {
		for _, cell := range cells {
			out.Int(cell)
		}
		out.Byte('\n')
	}
	return out.Flush()
}

func readBoard(in *fastio.Reader) (tictactoe.Board, error) {
	var rows [tictactoe.Size]string
	for r := range rows {
		rows[r] = in.Word()
	}
	if in.More() {
		return tictactoe.Board{}, errors.New("there is more input after the third row")
	}
	if err := in.Err(); err != nil {
		return tictactoe.Board{}, err
	}
	return tictactoe.Parse(rows)
}
