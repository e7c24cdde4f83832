// Package verbs reads the formats of fmt.Printf, whose verbs decide which names get printed.
package verbs

import (
	"go/types"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Verb is one conversion of a Printf format.
type Verb struct {
	Text    string // as "%+v"
	Letter  rune
	Operand int
}

// Parse returns the verbs of a format, and reports whether it picks operands by index.
func Parse(format string) (verbs []Verb, reordered bool) {
	operand := 0
	for {
		start := strings.IndexByte(format, '%')
		if start < 0 {
			return verbs, reordered
		}
		format = format[start:]
		end := 1
		for ; end < len(format) && strings.IndexByte("+-# .*[0123456789", format[end]) >= 0; end++ {
			switch format[end] {
			case '*':
				operand++
			case '[':
				digits, _, closed := strings.Cut(format[end+1:], "]")
				if index, err := strconv.ParseUint(digits, 10, 20); closed && err == nil && index > 0 {
					operand, reordered = int(index)-1, true
					end += len(digits) + 1
				}
			}
		}
		if end == len(format) {
			return verbs, reordered
		}
		letter, size := utf8.DecodeRuneInString(format[end:])
		if letter != '%' {
			verbs = append(verbs, Verb{Text: format[:end+size], Letter: letter, Operand: operand})
			operand++
		}
		format = format[end+size:]
	}
}

// Suits reports whether the letter is one for that type. A wrong one prints the
// type's name, as in %!s(lib.ID=7). The letters that suit every type do not count.
func (v Verb) Suits(basic *types.Basic) bool {
	letters := "beEfFgGxX"
	switch info := basic.Info(); {
	case info&types.IsBoolean != 0:
		letters = "t"
	case info&types.IsInteger != 0:
		letters = "bcdoOqxXU"
	case info&types.IsString != 0:
		letters = "sqxX"
	}
	return strings.ContainsRune(letters, v.Letter)
}
