package arith_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/arith"
)

func Example() {
	fmt.Println(arith.GCD(84, -36), arith.LCM(4, 6), arith.Sqrt(99), arith.FloorDiv(-7, 2))
	fmt.Println(arith.PowMod(3, 1e18, 1<<61-1))
	fmt.Println(arith.InvMod(3, 10))
	fmt.Println(arith.CRT([]int{2, 3, 2}, []int{3, 5, 7}))
	fmt.Println(arith.FloorSum(4, 10, 6, 3))
	// Output:
	// 12 12 9 -4
	// 1990325404628017161
	// 7 true
	// 23 105 true
	// 3
}
