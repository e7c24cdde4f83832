package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/solutions/atari-go/goban"
	"github.com/oigo-cp/oigo/solutions/atari-go/prover"
	"github.com/oigo-cp/oigo/solutions/lib/fastio"
)

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustReadBoards(t *testing.T, input string) []goban.Board {
	t.Helper()
	boards, err := readBoards(fastio.NewReader(strings.NewReader(input)))
	if err != nil {
		t.Fatal(err)
	}
	return boards
}

func TestEveryTestIsProvedNotEstimated(t *testing.T) {
	inputs, _ := filepath.Glob("tests/*.in")
	if len(inputs) < 15 {
		t.Fatalf("found only %v", inputs)
	}
	for _, input := range inputs {
		verdicts, _ := prover.Decide(mustReadBoards(t, readFile(t, input)), budget)
		for i, winner := range strings.Fields(readFile(t, strings.TrimSuffix(input, ".in")+".out")) {
			if want := (prover.Verdict{BlackWins: winner == "C", Basis: prover.Proved}); verdicts[i] != want {
				t.Errorf("%s, board %d: got %+v, want %+v", input, i+1, verdicts[i], want)
			}
		}
	}
}

func TestOpenBoardsDoNotStarveTheOthers(t *testing.T) {
	boards := mustReadBoards(t, readFile(t, "tests/12-one-quiet-move.in"))
	winners := strings.Fields(readFile(t, "tests/12-one-quiet-move.out"))
	empty := mustReadBoards(t, "1"+strings.Repeat(" .........", goban.Size))[0]
	for i := range 50 {
		boards[i] = empty
	}
	const small = budget / 5
	verdicts, work := prover.Decide(boards, small)
	if work < small || work > small+small/100 {
		t.Errorf("did %d work on a budget of %d", work, small)
	}
	for i, got := range verdicts {
		want := prover.Verdict{BlackWins: true, Basis: prover.Estimated}
		if boards[i] != empty {
			want = prover.Verdict{BlackWins: winners[i] == "C", Basis: prover.Proved}
		}
		if got != want {
			t.Errorf("board %d: got %+v, want %+v", i+1, got, want)
		}
	}
}

func answer(input string) (string, error) {
	var out strings.Builder
	err := run(strings.NewReader(input), &out)
	return out.String(), err
}

func TestBlanksDoNotMatter(t *testing.T) {
	example := readFile(t, "tests/0-example.in")
	for _, input := range []string{
		strings.ReplaceAll(example, "\n", "\r\n"),
		strings.ReplaceAll(example, "\n", " \t\n\n"),
		"\ufeff" + strings.TrimSpace(example),
	} {
		if got, err := answer(input); got != "C\nB\n" || err != nil {
			t.Errorf("%q: got %q, %v", input, got, err)
		}
	}
}

// The tiers' generator makes about one such board in 2,500. The answers are baseline.cpp's.
func TestAChainWithNoLibertiesIsNotACapture(t *testing.T) {
	const input = `3
.oo...... ......... ......... ......... oo....... ox...xo.. x...oxo.. x.xo..x.x ox.x.....
......... ..x...... .xox..... ..oo..... .....ox.. .....ooo. ....xoxxo xx.oxxxoo ox.oooxx.
......... ..o...... .oxo..... ..xx..... ......o.. .....xxx. ....oxoox oo.xoooxx xo.xxxoo.`
	if got, err := answer(input); got != "C\nB\nC\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestMalformedInputGetsOneLineAndNoAnswer(t *testing.T) {
	sevenRows := strings.Repeat(".........\n", 7)
	board := "ox.......\n.........\n" + sevenRows
	for _, test := range []struct{ input, want string }{
		{"", "end of input"},
		{board, "expected an integer"},
		{"0\n", "from 1 to 100"},
		{"101\n" + strings.Repeat(board, 101), "from 1 to 100"},
		{"2\n" + board + sevenRows, "board 2: line 18: expected a word, found the end of input"},
		{"1\n" + board + board, "more input"},
		{"1\nox......\n.........\n" + sevenRows, "board 1: row 1 must have 9 points"},
		{"1\nox.......\n..........\n" + sevenRows, "board 1: row 2 must have 9 points"},
		{"1\nOX.......\n.........\n" + sevenRows, "x, o or a dot"},
	} {
		got, err := answer(test.input)
		if got != "" || err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.30q: got %q, %v; want an error about %q", test.input, got, err, test.want)
		}
	}
}
