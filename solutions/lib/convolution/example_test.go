package convolution_test

import (
	"fmt"
	"slices"

	"github.com/oigo-cp/oigo/solutions/lib/convolution"
	"github.com/oigo-cp/oigo/solutions/lib/modint"
)

func Example() {
	fmt.Println(convolution.Exact([]int{1, 2, 3}, []int{-1, 1}))

	// The ways to roll each sum with two dice of a thousand sides.
	die := slices.Repeat([]int{1}, 1000)
	fmt.Println(convolution.Exact(die, die)[999], convolution.Mod(die, die, 998244353)[1500], convolution.Mod(die, die, 7)[999])
	// Output:
	// [-1 -1 -1 3]
	// 1000 499 6
}

func ExampleModInts() {
	p := modint.Slice[modint.Mod998244353]([]int{1, -1})
	fmt.Println(convolution.ModInts(p, p))
	// Output: [1 998244351 1]
}
