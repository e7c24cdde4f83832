// Atari Go: with Black to move on a 9×9 board, who captures first?
package main

import (
	"errors"
	"io"
	"os"
	"strconv"

	"github.com/oigo-cp/oigo/solutions/atari-go/goban"
	"github.com/oigo-cp/oigo/solutions/atari-go/prover"
	"github.com/oigo-cp/oigo/solutions/lib/fastio"
)

const maxBoards = 100

// budget is the prover's work for one file. Unlike a clock, it gives the same answers on every machine.
const budget = 290_000_000

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		os.Stderr.WriteString("atari-go: " + err.Error() + "\n")
		os.Exit(1)
	}
}

func run(stdin io.Reader, stdout io.Writer) error {
	boards, err := readBoards(fastio.NewReader(stdin))
	if err != nil {
		return err
	}
	verdicts, _ := prover.Decide(boards, budget)
	out := fastio.NewWriter(stdout)
	for _, verdict := range verdicts {
		if verdict.BlackWins {
			out.Line("C")
		} else {
			out.Line("B")
		}
	}
	return out.Flush()
}

func readBoards(in *fastio.Reader) ([]goban.Board, error) {
	count := in.Int()
	if err := in.Err(); err != nil {
		return nil, err
	}
	if count < 1 || count > maxBoards {
		return nil, errors.New("the number of boards must be from 1 to " + strconv.Itoa(maxBoards))
	}
	boards := make([]goban.Board, count)
	for i := range boards {
		var err error
		if boards[i], err = readBoard(in); err != nil {
			return nil, errors.New("board " + strconv.Itoa(i+1) + ": " + err.Error())
		}
	}
	if in.More() {
		return nil, errors.New("there is more input after the last board")
	}
	return boards, in.Err()
}

func readBoard(in *fastio.Reader) (goban.Board, error) {
	rows := make([]string, goban.Size)
	for r := range rows {
		rows[r] = in.Word()
		if err := in.Err(); err != nil {
			return goban.Board{}, err
		}
		if len(rows[r]) != goban.Size {
			return goban.Board{}, errors.New("row " + strconv.Itoa(r+1) + " must have 9 points")
		}
	}
	return goban.Parse(rows)
}
