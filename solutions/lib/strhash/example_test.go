package strhash_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/strhash"
)

func Example() {
	base := strhash.RandomBase()
	text, word := strhash.New(base, []byte("abracadabra")), strhash.New(base, []byte("cabra"))
	fmt.Println(text.Hash(0, 4) == text.Hash(7, 11), text.Hash(0, 4) == text.Hash(1, 5))
	fmt.Println(text.Hash(4, 6).Concat(text.Hash(1, 4)) == word.Hash(0, 5))
	fmt.Println(text.CommonPrefix(0, word, 1))
	// Output:
	// true false
	// true
	// 4
}
