//go:build conformance

package solutions

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/bundler"
)

type board struct{ points, winner string }

// atariFile returns an input with each board under one of the eight symmetries.
func atariFile(boards []board, symmetry int) string {
	input := fmt.Sprintln(len(boards))
	for _, b := range boards {
		turned := make([]byte, 81)
		for i := range turned {
			row, col := i/9, i%9
			if symmetry&1 != 0 {
				row = 8 - row
			}
			if symmetry&2 != 0 {
				col = 8 - col
			}
			if symmetry&4 != 0 {
				row, col = col, row
			}
			turned[i] = b.points[row*9+col]
		}
		input += grid(string(turned), 9, "")
	}
	return input
}

func checkInEightSymmetries(t *testing.T, files [][]board) {
	inBothLanguages(t, "atari-go", func(t *testing.T, executable string) {
		checked := 0
		for _, boards := range files {
			for symmetry := range 8 {
				got := strings.Fields(output(t, atariFile(boards, symmetry), executable))
				for i, b := range boards {
					if i >= len(got) || got[i] != b.winner {
						t.Errorf("symmetry %d: want %s on\n%s", symmetry, b.winner, grid(b.points, 9, ""))
					}
					checked++
				}
			}
		}
		t.Logf("%d boards checked", checked)
	})
}

func TestConformanceAtariGoTests(t *testing.T) {
	inputs, _ := filepath.Glob(solutionsDir + "/atari-go/tests/*.in")
	if len(inputs) == 0 {
		t.Fatal("found no tests")
	}
	files := make([][]board, len(inputs))
	for i, input := range inputs {
		rows := strings.Fields(readFile(t, input))[1:]
		for j, winner := range strings.Fields(readFile(t, strings.TrimSuffix(input, ".in")+".out")) {
			files[i] = append(files[i], board{strings.Join(rows[9*j:9*j+9], ""), winner})
		}
	}
	checkInEightSymmetries(t, files)
}

func TestConformanceAtariGoLessons(t *testing.T) {
	var boards []board
	for fields := range slices.Chunk(strings.Fields(readFile(t, outside(t, "atari-go/lessons.txt"))), 2) {
		boards = append(boards, board{fields[0], fields[1]})
	}
	checkInEightSymmetries(t, slices.Collect(slices.Chunk(boards, 100)))
}

// None of these boards can be proved, and each takes a different mix of work.
var openBoards = map[string]string{
	"empty": strings.Repeat(".", 81),
	"chains": "x.x.x.x.x" + ".x.x.x.x." + "x.x.x.x.x" + ".x.x.x.x." + "x.x.x.o.o" +
		".o.o.o.o." + "o.o.o.o.o" + ".o.o.o.o." + "o.o.o.o.o",
	"crosscut": strings.Repeat(".", 39) + "xo......." + "ox" + strings.Repeat(".", 31),
}

func TestConformanceAtariGoFitsSIOsInstructions(t *testing.T) {
	const limit = 4e9
	need(t, "valgrind")
	executable := build(t, "atari-go", bundler.CPP)
	log := filepath.Join(t.TempDir(), "log")
	for name, points := range openBoards {
		for _, copies := range []int{1, 100} {
			input := atariFile(slices.Repeat([]board{{points: points}}, copies), 0)
			answers := output(t, input, "valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file="+os.DevNull, "--log-file="+log, executable)
			match := regexp.MustCompile(`I +refs: +([\d,]+)`).FindStringSubmatch(readFile(t, log))
			if match == nil || len(strings.Fields(answers)) != copies {
				t.Fatalf("%s: printed %q\n%s", name, answers, readFile(t, log))
			}
			count, err := strconv.ParseFloat(strings.ReplaceAll(match[1], ",", ""), 64)
			t.Logf("%s × %d: %.2g instructions", name, copies, count)
			if err != nil || count > limit {
				t.Errorf("%s × %d: %s instructions, want at most %g", name, copies, match[1], limit)
			}
		}
	}
}
