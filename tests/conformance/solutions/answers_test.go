//go:build conformance

package solutions

import (
	"strings"
	"testing"
)

// checkAnswers runs a solution once for each line of its answers.txt.
func checkAnswers(t *testing.T, name string, count int, spell func(fields []string) (input, answer string)) {
	lines := strings.Split(strings.TrimSpace(readFile(t, outside(t, name+"/answers.txt"))), "\n")
	if len(lines) != count {
		t.Fatalf("found %d answers, want %d", len(lines), count)
	}
	inBothLanguages(t, name, func(t *testing.T, executable string) {
		for _, line := range lines {
			input, want := spell(strings.Fields(line))
			if got := output(t, input, executable); got != want {
				t.Fatalf("on\n%sgot\n%swant\n%s", input, got, want)
			}
		}
		t.Logf("%d answers agree", count)
	})
}

func TestConformanceKolkoKrzyzyk(t *testing.T) {
	checkAnswers(t, "kolko-krzyzyk", 5890, func(fields []string) (string, string) {
		return grid(fields[0], 3, ""), strings.Join(fields[1:], "\n") + "\n"
	})
}

func TestConformanceRugby(t *testing.T) {
	checkAnswers(t, "rugby", 24123, func(fields []string) (string, string) {
		if fields[1] == "many" {
			return grid(fields[0], 3, " "), "dunno mate\n"
		}
		return grid(fields[0], 3, " "), grid(fields[1], 5, " ")
	})
}
