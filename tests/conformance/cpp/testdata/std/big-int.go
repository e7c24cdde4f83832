// Integers, small and past the thresholds of the fast algorithms.
package main

import (
	"fmt"
	"math/big"
)

func main() {
	var a, b big.Int
	fmt.Println(fmt.Sscan("-123456789012345678901234567890 0xfedcba9876543210f", &a, &b))
	modulus := big.NewInt(1e9 + 7)
	z := func() *big.Int { return new(big.Int) }
	for range 8 {
		for _, x := range []*big.Int{
			z().Add(&a, &b), z().Sub(&a, &b), z().Mul(&a, &b), z().Quo(&a, &b), z().Rem(&a, &b), z().Div(&a, &b), z().Mod(&a, &b),
			z().And(&a, &b), z().Xor(&a, &b), z().Lsh(&a, 77), z().Rsh(&a, 77), z().Sqrt(&b), z().GCD(nil, nil, &a, &b),
		} {
			text := x.String()
			back, ok := z().SetString(text, 10)
			fmt.Println(len(text), text[:min(len(text), 40)], x.BitLen(), z().Mod(x, modulus).Int64(), ok, back.Cmp(x))
		}
		b.Mul(&b, &b).Add(&b, modulus)
		a.Mul(&a, &b)
	}
	fmt.Printf("%v %30d %#x %s\n", z().MulRange(1, 25), z().Binomial(80, 40), big.NewInt(-255), big.NewInt(35).Text(36))
	fmt.Println(z().Exp(big.NewInt(3), big.NewInt(1e18), z().Lsh(modulus, 70)), z().ModInverse(big.NewInt(2), modulus), modulus.ProbablyPrime(5))
}
