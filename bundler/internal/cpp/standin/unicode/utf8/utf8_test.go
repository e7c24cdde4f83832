package utf8_test

import (
	"testing"
	"unicode/utf8"

	standin "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/unicode/utf8"
)

func TestDecodingMatchesRealPackage(t *testing.T) {
	for first := range 1 << 16 {
		for _, tail := range []string{"\x80\x80", "\xbd\xbf", "\xbf\x7f", "\xc0\x80"} {
			text := append([]byte{byte(first >> 8), byte(first)}, tail...)
			for n := range len(text) + 1 {
				p := text[:n]
				got, gotSize := standin.DecodeRune(p)
				want, wantSize := utf8.DecodeRune(p)
				if got != want || gotSize != wantSize || standin.FullRune(p) != utf8.FullRune(p) || standin.Valid(p) != utf8.Valid(p) {
					t.Fatalf("%q is decoded differently", p)
				}
			}
		}
	}
}

func TestAppendRune(t *testing.T) {
	for _, r := range []rune{-1, 0, 0x7F, 0x80, 0x800, 0xD800, 0x10000, utf8.MaxRune, utf8.MaxRune + 1} {
		if got, want := standin.AppendRune(nil, r), utf8.AppendRune(nil, r); string(got) != string(want) {
			t.Errorf("%#x: got %q, want %q", r, got, want)
		}
	}
}
