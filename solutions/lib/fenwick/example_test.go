package fenwick_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/fenwick"
)

func Example() {
	counts := fenwick.From([]int{3, 0, 4, 1, 5})
	counts.Add(1, 2)
	fmt.Println(counts.Sum(1, 4), counts.Prefix(counts.Len()))
	fmt.Println("the item of rank 5 has the value", counts.Search(5))
	// Output:
	// 7 15
	// the item of rank 5 has the value 2
}
