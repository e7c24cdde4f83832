package bitset_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/bitset"
)

// Every sum that some of the coins make.
func Example() {
	sums := bitset.New(200)
	sums.Add(0)
	for _, coin := range []int{3, 5, 100} {
		sums.OrShifted(sums, coin)
	}
	var members []int
	for i := sums.Next(0); i < sums.Len(); i = sums.Next(i + 1) {
		members = append(members, i)
	}
	fmt.Println(members, sums.Count(), sums.Prev(99))
	// Output: [0 3 5 8 100 103 105 108] 8 8
}
