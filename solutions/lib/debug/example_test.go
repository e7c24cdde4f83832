package debug_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/debug"
)

func Example() {
	sum := 0
	for i := 1; i <= 3; i++ {
		sum += i
		debug.Print("running total", i, sum)
	}
	if debug.Enabled {
		debug.Printf("running total is %s", fmt.Sprint(sum))
	}
	fmt.Println(sum)
	// Output: 6
}
