package sparse_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/sparse"
)

func Example() {
	lowest := sparse.New([]int{5, 2, 8, 6, 3, 7}, func(a, b int) int { return min(a, b) })
	fmt.Println(lowest.Query(0, 6), lowest.Query(2, 4), lowest.Query(2, 6))
	// Output: 2 6 3
}
