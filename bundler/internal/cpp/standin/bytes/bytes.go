// Package bytes patches the everyday functions whose special cases make the real one large.
package bytes

// Index finds the first sep in s, or returns -1.
//
//oigo:link internal/bytealg.Index
func Index(s, sep []byte) int { return hostIndex(s, sep) }

// Repeat returns count copies of b.
func Repeat(b []byte, count int) []byte {
	switch {
	case count < 0:
		panic("bytes: negative Repeat count")
	case len(b) > 0 && count > (1<<63-1)/len(b):
		panic("bytes: Repeat output length overflow")
	}
	repeated := make([]byte, len(b)*count)
	for done := copy(repeated, b); done < len(repeated); done *= 2 {
		copy(repeated[done:], repeated[:done])
	}
	return repeated
}
