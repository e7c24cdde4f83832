package strings_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	standin "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/strings"
)

func TestMatchesRealPackage(t *testing.T) {
	pieces := []string{"a", "B", "ż", "Ⱥ", "ǅ", " ", "\n", "\u00a0", "\u3000", "\xff", "\xe2\x80", "\x85", "\ufffd"}
	dropOrBreak := func(r rune) rune { return map[rune]rune{'a': -1, 'B': 0xD800, ' ': 'ż'}[r] }
	random := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		var s string
		for range random.IntN(7) {
			s += pieces[random.IntN(len(pieces))]
		}
		count := random.IntN(9)
		got := append(standin.Fields(s), standin.TrimSpace(s), standin.ToUpper(s), standin.ToLower(s),
			standin.Map(dropOrBreak, s), standin.Repeat(s, count))
		want := append(strings.Fields(s), strings.TrimSpace(s), strings.ToUpper(s), strings.ToLower(s),
			strings.Map(dropOrBreak, s), strings.Repeat(s, count))
		if !slices.Equal(got, want) {
			t.Fatalf("%q:\n got %q\nwant %q", s, got, want)
		}
	}
}
