// Package utf8 patches the real one's decoder with one that needs no tables.
package utf8

import "unsafe"

func view(p []byte) string { return unsafe.String(unsafe.SliceData(p), len(p)) }

// decode returns the first rune of s and its size. The size is 0 if s is empty
// or a valid start of a longer encoding, and 1 with RuneError if s is invalid.
func decode(s string) (rune, int) {
	if s == "" {
		return RuneError, 0
	}
	lead := rune(s[0])
	if lead < RuneSelf {
		return lead, 1
	}
	if lead < 0xC2 || lead > 0xF4 {
		return RuneError, 1
	}
	size := max(2, int(lead>>4)-11)
	r := lead & (0x7F >> size)
	for i := 1; i < size; i++ {
		if i == len(s) {
			return RuneError, 0
		}
		r = r<<6 | rune(s[i]&0x3F)
		// Two bytes tell an overlong encoding, a surrogate and a rune past MaxRune.
		if s[i]>>6 != 2 || i == 1 && (size == 3 && (r < 0x20 || r>>5 == 0x1B) || size == 4 && (r < 0x10 || r > 0x10F)) {
			return RuneError, 1
		}
	}
	return r, size
}

// DecodeRuneInString returns the first rune of s and its size in bytes.
func DecodeRuneInString(s string) (rune, int) {
	if s != "" && s[0] < RuneSelf {
		return rune(s[0]), 1
	}
	r, size := decode(s)
	return r, max(size, min(len(s), 1))
}

// DecodeRune returns the first rune of p and its size in bytes.
func DecodeRune(p []byte) (rune, int) { return DecodeRuneInString(view(p)) }

// FullRuneInString reports whether s starts with a whole rune, valid or not.
func FullRuneInString(s string) bool {
	_, size := decode(s)
	return size > 0
}

// FullRune reports whether p starts with a whole rune, valid or not.
func FullRune(p []byte) bool { return FullRuneInString(view(p)) }

// ValidString reports whether s is valid UTF-8.
func ValidString(s string) bool {
	for s != "" {
		r, size := decode(s)
		if r == RuneError && size < 3 {
			return false
		}
		s = s[size:]
	}
	return true
}

// Valid reports whether p is valid UTF-8.
func Valid(p []byte) bool { return ValidString(view(p)) }

// AppendRune appends the encoding of r, that of RuneError if r is invalid.
func AppendRune(p []byte, r rune) []byte {
	if uint32(r) < RuneSelf {
		return append(p, byte(r))
	}
	return append(p, string(r)...)
}
