package printed

import (
	"go/types"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A verb is one conversion of a Printf format.
type verb struct {
	text    string // as "%+v"
	letter  rune
	operand int
	end     int // the offset in the format just after it
}

// parseFormat returns the verbs of a format, and reports whether it picks operands by index.
func parseFormat(format string) (verbs []verb, reordered bool) {
	length := len(format)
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
			verbs = append(verbs, verb{text: format[:end+size], letter: letter, operand: operand, end: length - len(format) + end + size})
			operand++
		}
		format = format[end+size:]
	}
}

// suits reports whether the letter is one for that type. A wrong one prints the
// type's name, as in %!s(lib.ID=7). The letters that suit every type do not count.
func (v verb) suits(basic *types.Basic) bool {
	letters := "beEfFgGxX"
	switch info := basic.Info(); {
	case info&types.IsBoolean != 0:
		letters = "t"
	case info&types.IsInteger != 0:
		letters = "bcdoOqxXU"
	case info&types.IsString != 0:
		letters = "sqxX"
	}
	return strings.ContainsRune(letters, v.letter)
}

// shows returns the names that the verb prints for an operand of type t, which may be nil.
func (v verb) shows(t types.Type) shown {
	switch {
	case v.letter == 'T':
		return typeName
	case v.letter == 'v' && strings.Contains(v.text, "#"):
		if t != nil {
			if _, isBasic := t.Underlying().(*types.Basic); isBasic {
				return 0
			}
		}
		return allNames
	case v.letter == 'v' && strings.Contains(v.text, "+"):
		return fieldNames
	}
	return 0
}
