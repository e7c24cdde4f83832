package strmatch_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/strmatch"
)

func Example() {
	s := []byte("abacabab")
	fmt.Println(strmatch.Prefix(s), strmatch.Z(s), strmatch.Find(s, []byte("aba")))
	palindromes := strmatch.Manacher(s)
	l, r := palindromes.Longest()
	fmt.Println(string(s[l:r]), palindromes.Is(5, 8))
	// Output:
	// [0 0 1 0 1 2 3 2] [8 0 1 0 3 0 2 0] [0 4]
	// abacaba true
}
