package matrix_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/matrix"
	"github.com/oigo-cp/oigo/solutions/lib/modint"
)

func Example() {
	fibonacci := matrix.From[modint.Mod1000000007]([][]int{{1, 1}, {1, 0}})
	fmt.Println(fibonacci.Pow(10), fibonacci.Pow(1e18)[0][1])

	a := matrix.From[modint.Mod1000000007]([][]int{{2, 1}, {1, 3}})
	fmt.Println(a.Det(), a.Rank())
	fmt.Println(a.Solve(modint.Slice[modint.Mod1000000007]([]int{5, 10})))
	// Output:
	// [[89 55] [55 34]] 209783453
	// 5 2
	// [1 3] true
}
