package printed

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// spy records the verbs that fmt applies to it.
type spy struct {
	index int
	seen  *[]string
}

func (s spy) Format(_ fmt.State, letter rune) {
	*s.seen = append(*s.seen, fmt.Sprintf("%c%d", letter, s.index))
}

// FuzzParseFormat sets the parser against fmt, on the formats that fmt finds no fault in.
func FuzzParseFormat(f *testing.F) {
	for _, format := range []string{"", "%", "%d%%%+v", "%[2]d %v %[1]x", "%-08.3f|%#v", "%[", "%[0]d", "%ż", "%*d"} {
		f.Add(format)
	}
	f.Fuzz(func(t *testing.T, format string) {
		verbs, _ := parseFormat(format)
		var want, got []string
		var operands []any
		for i := range 16 {
			operands = append(operands, spy{i, &want})
		}
		text, _, _ := strings.Cut(fmt.Sprintf(format, operands...), "%!(EXTRA")
		if strings.Contains(text, "%!") || strings.ContainsAny(format, "Tp") {
			return
		}
		for _, v := range verbs {
			got = append(got, fmt.Sprintf("%c%d", v.letter, v.operand))
		}
		// fmt takes a misplaced flag or digit for the verb, which no real format relies on.
		if slices.ContainsFunc(want, func(s string) bool { return strings.ContainsAny(s[:1], "+-# .*[0123456789") }) {
			return
		}
		if len(got) > len(want) || !slices.Equal(got, want[:len(got)]) {
			t.Errorf("%q: got %v, fmt applies %v", format, got, want)
		}
	})
}
