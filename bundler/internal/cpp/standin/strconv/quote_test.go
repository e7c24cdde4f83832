package strconv

import (
	"strconv"
	"testing"
	"unicode/utf8"
)

func TestEscapesMatchRealPackage(t *testing.T) {
	for r := range rune(0x20100) {
		if !utf8.ValidRune(r) {
			continue // the callers replace it
		}
		escaped := func(asciiOnly, graphicOnly bool) string {
			return "'" + string(appendEscapedRune(nil, r, '\'', asciiOnly, graphicOnly)) + "'"
		}
		if escaped(false, false) != strconv.QuoteRune(r) || escaped(true, false) != strconv.QuoteRuneToASCII(r) ||
			escaped(false, true) != strconv.QuoteRuneToGraphic(r) {
			t.Fatalf("%U is escaped differently", r)
		}
	}
}
