package suffix_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/suffix"
)

func Example() {
	const s = "banana"
	array := suffix.OfString(s)
	lcp := suffix.LCP([]byte(s), array)
	distinct := len(s) * (len(s) + 1) / 2
	for _, shared := range lcp {
		distinct -= shared
	}
	fmt.Println(array, lcp, distinct)
	fmt.Println(suffix.OfOrdered([]string{"to", "be", "or", "not", "to", "be"}))
	// Output:
	// [5 3 1 0 4 2] [1 3 0 0 2] 15
	// [5 1 3 2 4 0]
}
