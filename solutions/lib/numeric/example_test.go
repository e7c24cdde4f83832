package numeric_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/numeric"
)

func Example() {
	fmt.Println(numeric.Min[int8](), numeric.Max[uint16](), numeric.Max[float64]())
	// Output: -128 65535 +Inf
}
