package compress_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/compress"
)

func Example() {
	xs := []int{1000, -5, 70, 1000}
	coordinates := compress.New(xs)
	fmt.Println(coordinates, coordinates.Indices(xs), coordinates.Index(71))
	// Output: [-5 70 1000] [2 0 1 2] 2
}
