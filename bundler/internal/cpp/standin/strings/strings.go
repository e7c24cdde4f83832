// Package strings patches what the real one takes from the Go runtime, and the
// everyday functions whose many special cases make it large.
package strings

import (
	"unicode"
	"unicode/utf8"
	"unsafe"
)

// adopt makes b, which nobody else holds, a string.
func adopt(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

// Repeat returns count copies of s.
func Repeat(s string, count int) string {
	switch {
	case count < 0:
		panic("strings: negative Repeat count")
	case s != "" && count > (1<<63-1)/len(s):
		panic("strings: Repeat output length overflow")
	}
	b := make([]byte, len(s)*count)
	for done := copy(b, s); done < len(b); done *= 2 {
		copy(b[done:], b[:done])
	}
	return adopt(b)
}

// Map returns s with mapping applied to each rune; a negative result drops it.
func Map(mapping func(rune) rune, s string) string {
	b := make([]byte, 0, len(s))
	for _, r := range s {
		if r = mapping(r); r >= 0 {
			b = utf8.AppendRune(b, r)
		}
	}
	return adopt(b)
}

// ToUpper returns s in upper case.
func ToUpper(s string) string { return Map(unicode.ToUpper, s) }

// ToLower returns s in lower case.
func ToLower(s string) string { return Map(unicode.ToLower, s) }

// Fields splits s around runs of white space.
//
//oigo:unchecked
func Fields(s string) []string {
	// Only spaces beyond ASCII make more fields than this.
	count, previous := 0, byte(' ')
	for i := range len(s) {
		if previous <= ' ' && s[i] > ' ' {
			count++
		}
		previous = s[i]
	}
	fields, start := make([]string, 0, count), 0
	for i := 0; i < len(s); i++ {
		if int8(s[i]) > ' ' {
			continue
		}
		r, size := rune(s[i]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(s[i:])
		}
		if unicode.IsSpace(r) {
			if start < i {
				fields = append(fields, s[start:i])
			}
			start = i + size
		}
		i += size - 1
	}
	if start < len(s) {
		fields = append(fields, s[start:])
	}
	return fields
}

// TrimSpace returns s without the white space at either end.
func TrimSpace(s string) string {
	for start, first := range s {
		if !unicode.IsSpace(first) {
			s = s[start:]
			for {
				last, size := utf8.DecodeLastRuneInString(s)
				if !unicode.IsSpace(last) {
					return s
				}
				s = s[:len(s)-size]
			}
		}
	}
	return ""
}
