package strconv

import (
	"unicode"
	"unicode/utf8"
)

// IsPrint reports whether r is printable.
func IsPrint(r rune) bool { return unicode.IsPrint(r) }

// appendEscapedRune serves all of the real package's Quote functions.
func appendEscapedRune(dst []byte, r rune, quote byte, asciiOnly, graphicOnly bool) []byte {
	const firstNamed, namedControls = '\a', "abtnvfr"
	switch {
	case r == rune(quote) || r == '\\':
		return append(dst, '\\', byte(r))
	case (r < utf8.RuneSelf || !asciiOnly) && (IsPrint(r) || graphicOnly && isWideSpace(r)):
		return utf8.AppendRune(dst, r)
	case r >= firstNamed && r <= '\r':
		return append(dst, '\\', namedControls[r-firstNamed])
	}
	letter, size := byte('U'), 32
	if r < utf8.RuneSelf {
		letter, size = 'x', 8
	} else if r < 0x10000 {
		letter, size = 'u', 16
	}
	for dst = append(dst, '\\', letter); size > 0; size -= 4 {
		dst = append(dst, digitSymbols[r>>(size-4)&15])
	}
	return dst
}

// isWideSpace reports whether r is graphic though not printable.
func isWideSpace(r rune) bool { return r >= 0xA0 && r|1 != 0x2029 && unicode.IsSpace(r) }
