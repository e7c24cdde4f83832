package text

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Line makes a program's words into one printable line of about limit bytes at
// most: white space is folded, and control characters and invalid bytes are escaped.
func Line(s string, limit int) string {
	s = strings.Join(strings.Fields(s), " ")
	var b strings.Builder
	for s != "" {
		if b.Len() >= limit {
			return b.String() + "…"
		}
		r, size := utf8.DecodeRuneInString(s)
		if r != utf8.RuneError && strconv.IsGraphic(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.Quote(s[:size]), `"`))
		}
		s = s[size:]
	}
	return b.String()
}
