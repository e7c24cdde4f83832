// Package bytealg patches the searches that the real one has in assembly.
package bytealg

import "unsafe"

// MaxLen is the longest needle that Index takes.
const MaxLen = 63

func view(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

// MakeNoZero returns n bytes.
func MakeNoZero(n int) []byte { return make([]byte, n) }

// Compare orders a and b as strings.
func Compare(a, b []byte) int { return CompareString(view(a), view(b)) }

// CompareString returns -1, 0 or 1 as a is before, equal to or after b.
func CompareString(a, b string) int {
	switch {
	case a < b:
		return -1
	case a == b:
		return 0
	}
	return 1
}

// Count counts c in b.
func Count(b []byte, c byte) int { return CountString(view(b), c) }

// CountString counts c in s.
func CountString(s string, c byte) int {
	n := 0
	for i := range len(s) {
		if s[i] == c {
			n++
		}
	}
	return n
}

// IndexByte finds the first c in b, or returns -1.
//
//oigo:native findByte
func IndexByte(b []byte, c byte) int { return hostIndexByte(b, c) }

// IndexByteString finds the first c in s, or returns -1.
//
//oigo:native findByte
func IndexByteString(s string, c byte) int { return hostIndexByte([]byte(s), c) }

// Index finds the first needle in b, or returns -1.
//
//oigo:native findText
func Index(b, needle []byte) int { return hostIndex(b, needle) }

// IndexString finds the first needle in s, or returns -1.
//
//oigo:native findText
func IndexString(s, needle string) int { return hostIndex([]byte(s), []byte(needle)) }
