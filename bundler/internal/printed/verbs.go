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
}

// parseVerbs also reports whether the format picks operands by index.
func parseVerbs(format string) (verbs []verb, reordered bool) {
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
			verbs = append(verbs, verb{text: format[:end+size], letter: letter, operand: operand})
			operand++
		}
		format = format[end+size:]
	}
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
		return typeName | innerTypeNames | fieldNames
	case v.letter == 'v' && strings.Contains(v.text, "+"):
		return fieldNames
	}
	return 0
}

// misfits returns the types in a value of type t that the verb is wrong for, and
// therefore names, as in %!s(lib.ID=7). What an interface holds is not judged.
func (v verb) misfits(t types.Type) []types.Type {
	if t == nil || strings.ContainsRune("vTp", v.letter) {
		return nil
	}
	var found []types.Type
	seen := map[types.Type]bool{}
	var visit func(t types.Type, depth int)
	visit = func(t types.Type, depth int) {
		if seen[t] || v.usesMethod(t) {
			return
		}
		seen[t] = true
		switch inner := t.Underlying().(type) {
		case *types.Basic:
			if !v.suits(inner) {
				found = append(found, t)
			}
		case *types.Pointer:
			_, isBasic := inner.Elem().Underlying().(*types.Basic)
			if depth == 0 && !isBasic {
				visit(inner.Elem(), 1)
			} else if !strings.ContainsRune("bdoxX", v.letter) {
				found = append(found, t)
			}
		case *types.Struct:
			for field := range inner.Fields() {
				visit(field.Type(), depth+1)
			}
		case *types.Map:
			visit(inner.Key(), depth+1)
			visit(inner.Elem(), depth+1)
		case interface{ Elem() types.Type }:
			isText := types.Identical(inner.Elem().Underlying(), types.Typ[types.Byte]) && strings.ContainsRune("sq", v.letter)
			if !isText {
				visit(inner.Elem(), depth+1)
			}
		}
	}
	visit(t, 0)
	return found
}

// usesMethod reports whether the verb leaves a value of type t to one of its methods.
func (v verb) usesMethod(t types.Type) bool {
	methods := types.NewMethodSet(t)
	return methods.Lookup(nil, "Format") != nil ||
		strings.ContainsRune("sqxXw", v.letter) && (methods.Lookup(nil, "String") != nil || methods.Lookup(nil, "Error") != nil)
}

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
