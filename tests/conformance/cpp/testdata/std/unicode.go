// A checksum of each class and mapping over the runes, and UTF-8 and UTF-16.
package main

import (
	"fmt"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

func checksum(f func(rune) rune) (sum uint32) {
	for r := rune(-1); r <= unicode.MaxRune+1; r++ {
		sum = sum*31 + uint32(f(r))
	}
	return sum
}

func main() {
	for _, is := range []func(rune) bool{
		unicode.IsLetter, unicode.IsUpper, unicode.IsLower, unicode.IsTitle, unicode.IsDigit, unicode.IsNumber, unicode.IsSpace,
		unicode.IsControl, unicode.IsPrint, unicode.IsGraphic, unicode.IsPunct, unicode.IsSymbol, utf8.ValidRune,
		func(r rune) bool { return unicode.In(r, unicode.Latin, unicode.Han) },
	} {
		fmt.Println(checksum(func(r rune) rune {
			if is(r) {
				return r
			}
			return 0
		}))
	}
	fmt.Println(checksum(unicode.ToUpper), checksum(unicode.ToLower), checksum(unicode.ToTitle), checksum(unicode.SimpleFold))
	for _, s := range []string{"", "aż€😀", "\xe2\x82", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xc0\xaf"} {
		first, firstSize := utf8.DecodeRuneInString(s)
		last, lastSize := utf8.DecodeLastRune([]byte(s))
		fmt.Println(first, firstSize, last, lastSize, utf8.ValidString(s), utf8.FullRuneInString(s), utf8.RuneCountInString(s), utf8.RuneCount([]byte(s)))
		fmt.Println(utf8.AppendRune(nil, last), utf8.EncodeRune(make([]byte, 4), last), utf16.Encode([]rune(s)))
	}
}
