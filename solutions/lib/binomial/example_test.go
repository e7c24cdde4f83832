package binomial_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/binomial"
	"github.com/oigo-cp/oigo/solutions/lib/modint"
)

func Example() {
	var ways binomial.Table[modint.Mod1000000007]
	fmt.Println(ways.Choose(5, 2), ways.Arrange(5, 2), ways.Catalan(5), ways.Factorial(20))
	// Output: 10 20 42 146326063
}
