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
func IndexByte(b []byte, c byte) int { return IndexByteString(view(b), c) }

// IndexByteString finds the first c in s, or returns -1.
func IndexByteString(s string, c byte) int {
	for i := range len(s) {
		if s[i] == c {
			return i
		}
	}
	return -1
}

// Index finds the first needle in b, or returns -1.
func Index(b, needle []byte) int { return IndexString(view(b), view(needle)) }

// IndexString finds the first needle, of any length, in s, or returns -1. It
// rolls a hash over s, so that no input makes it quadratic by accident.
func IndexString(s, needle string) int {
	const multiplier = 0x9e3779b97f4a7c17
	n := len(needle)
	switch {
	case n == 0:
		return 0
	case n > len(s):
		return -1
	}
	var want, window uint64
	outgoing := uint64(1)
	for i := range n {
		want = want*multiplier + uint64(needle[i])
		window = window*multiplier + uint64(s[i])
		outgoing *= multiplier
	}
	for end := n; ; end++ {
		if window == want && s[end-n:end] == needle {
			return end - n
		}
		if end == len(s) {
			return -1
		}
		window = window*multiplier + uint64(s[end]) - outgoing*uint64(s[end-n])
	}
}
