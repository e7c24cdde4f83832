package main

import (
	"strconv"
	"strings"
	"testing"
)

// The brute force below shares nothing with the solution: it plays out every
// game on a string of nine cells, with no memory.

func hasLine(board []byte, mark byte) bool {
	for _, line := range []string{"012", "345", "678", "036", "147", "258", "048", "246"} {
		if board[line[0]-'0'] == mark && board[line[1]-'0'] == mark && board[line[2]-'0'] == mark {
			return true
		}
	}
	return false
}

// bruteForce returns 1, 0 or -1 for mover, and the cells that achieve it.
func bruteForce(board []byte, mover, other byte) (value int, cells string) {
	if hasLine(board, mover) {
		return 1, ""
	}
	if hasLine(board, other) {
		return -1, ""
	}
	for i := range board {
		if board[i] != '.' {
			continue
		}
		board[i] = mover
		reply, _ := bruteForce(board, other, mover)
		board[i] = '.'
		if cells == "" || -reply > value {
			value, cells = -reply, ""
		}
		if -reply == value {
			cells += strconv.Itoa(i + 1)
		}
	}
	return value, cells
}

func answer(input string) (string, error) {
	var out strings.Builder
	err := run(strings.NewReader(input), &out)
	return out.String(), err
}

func TestEveryBoardAgainstBruteForce(t *testing.T) {
	legal := 0
	for code := range 19683 { // 3^9
		board := make([]byte, 9)
		for i := range board {
			board[i] = ".OX"[code%3]
			code /= 3
		}
		text := string(board)
		got, err := answer(text[:3] + "\n" + text[3:6] + "\n" + text[6:] + "\n")

		lead := strings.Count(text, "O") - strings.Count(text, "X")
		if lead < 0 || lead > 1 || hasLine(board, 'O') && hasLine(board, 'X') {
			if err == nil {
				t.Fatalf("%s cannot occur, but got the answer %q", text, got)
			}
			continue
		}
		legal++
		value, cells := bruteForce(board, "OX"[lead], "XO"[lead])
		want := []string{"NIE\n", "REMIS\n", "TAK\n"}[value+1]
		if value >= 0 && cells != "" {
			want += cells + "\n"
		}
		if got != want || err != nil {
			t.Fatalf("%s: got %q, %v; want %q", text, got, err, want)
		}
	}
	if legal != 5890 {
		t.Errorf("tried %d legal boards, want 5890", legal)
	}
}

func TestBlanksDoNotMatter(t *testing.T) {
	for _, input := range []string{
		"OX.\r\n...\r\n...\r\n",
		"\nOX.  \n\n...\t\n... \n\n",
		"\ufeffOX.\n...\n...",
	} {
		if got, err := answer(input); got != "TAK\n457\n" || err != nil {
			t.Errorf("%q: got %q, %v", input, got, err)
		}
	}
}

func TestMalformedInputGetsOneLineAndNoAnswer(t *testing.T) {
	for input, want := range map[string]string{
		"":                     "end of input",
		"OX.\n...\n":           "end of input",
		"OX\n...\n...\n":       "3 cells",
		"OX..\n...\n...\n":     "3 cells",
		"ox.\n...\n...\n":      "O, X or a dot",
		"OX.\n...\n...\n...\n": "more input",
		"X..\n...\n...\n":      "as many O as X",
		"OOO\nXXX\n...\n":      "both players",
	} {
		got, err := answer(input)
		if got != "" || err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q: got %q, %v; want an error about %q", input, got, err, want)
		}
	}
}
