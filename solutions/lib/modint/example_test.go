package modint_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/modint"
)

func Example() {
	mint := modint.New[modint.Mod998244353]
	half := mint(1).Div(mint(2))
	fmt.Println(half, half.Add(half), mint(-1), mint(2).Pow(100).Value())
	// Output: 499122177 1 998244352 882499718
}

var modulusFromInput uint32

type inputModulus struct{}

func (inputModulus) Modulus() uint32 { return modulusFromInput }

func ExampleModulus() {
	modulusFromInput = 12
	hours := modint.Slice[inputModulus]([]int{9, 5})
	fmt.Println(hours[0].Add(hours[1]), hours[1].Inv())
	// Output: 2 5
}
