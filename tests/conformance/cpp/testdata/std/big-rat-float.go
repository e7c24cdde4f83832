// Fractions and long floats.
package main

import (
	"fmt"
	"math/big"
)

func main() {
	sum := new(big.Rat)
	for i := range int64(40) {
		sum.Add(sum, big.NewRat(1, i+1))
	}
	approximation, exact := sum.Float64()
	parsed, ok := new(big.Rat).SetString("-1.25e-2")
	fmt.Println(sum, sum.FloatString(30), approximation, exact, parsed.RatString(), ok, sum.Cmp(parsed))
	root := new(big.Float).SetPrec(300).Sqrt(big.NewFloat(2))
	whole, accuracy := root.Mul(root, big.NewFloat(1e30)).Int(nil)
	fmt.Printf("%.50f %v %v %v\n", root, root, whole, accuracy)
}
