package twosat_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/twosat"
)

func Example() {
	const rain, umbrella, wet = 0, 1, 2
	f := twosat.New(3)
	f.Or(rain, true, rain, true)
	f.Or(umbrella, true, wet, true)
	f.Implies(rain, true, umbrella, false)
	fmt.Println(f.Solve())
	// Output: [true false true] true
}
