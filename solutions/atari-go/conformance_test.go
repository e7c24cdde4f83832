//go:build conformance

package main

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/solutions/atari-go/goban"
	"github.com/oigo-cp/oigo/solutions/atari-go/prover"
)

// A deepBoard has its answer, and the work that proves it alone.
type deepBoard struct {
	board     goban.Board
	blackWins bool
	work      int
}

// deepBoards returns the deepest tier in its eight symmetries, each of which the search meets in another order.
func deepBoards(t *testing.T) (pool []deepBoard) {
	words := func(path string) []string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Fields(string(text))
	}
	allRows := words("tests/14-deep.in")[1:]
	for i, winner := range words("tests/14-deep.out") {
		rows := allRows[i*goban.Size:][:goban.Size]
		for step := range 8 {
			board, err := goban.Parse(rows)
			if err != nil {
				t.Fatal(err)
			}
			_, work := prover.Decide([]goban.Board{board}, budget)
			pool = append(pool, deepBoard{board, winner == "C", work})
			if rows = slices.Clone(rows); step%2 == 0 {
				slices.Reverse(rows)
			} else {
				rows = transposed(rows)
			}
		}
	}
	return pool
}

func transposed(rows []string) []string {
	columns := make([]string, len(rows))
	for _, row := range rows {
		for i := range columns {
			columns[i] += row[i : i+1]
		}
	}
	return columns
}

// A file takes about the work of its boards together, so only the heaviest are run.
func TestConformanceDeepFilesFitTheBudget(t *testing.T) {
	const count, run = 1500, 40
	pool, random := deepBoards(t), rand.New(rand.NewPCG(1, 1))
	files := make([][]deepBoard, count)
	for i := range files {
		for _, chosen := range random.Perm(len(pool))[:maxBoards] {
			files[i] = append(files[i], pool[chosen])
		}
	}
	total := func(file []deepBoard) (work int) {
		for _, b := range file {
			work += b.work
		}
		return work
	}
	slices.SortFunc(files, func(a, b []deepBoard) int { return total(b) - total(a) })
	most := 0
	for _, file := range files[:run] {
		var boards []goban.Board
		for _, b := range file {
			boards = append(boards, b.board)
		}
		verdicts, work := prover.Decide(boards, budget)
		for i, verdict := range verdicts {
			if verdict.Basis == prover.Estimated || verdict.BlackWins != file[i].blackWins {
				t.Errorf("after %d of work, a board has the verdict %+v", work, verdict)
			}
		}
		most = max(most, work)
	}
	t.Logf("the heaviest of %d files takes %d of %d; its boards alone take %d", count, most, budget, total(files[0]))
}
