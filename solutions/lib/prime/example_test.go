package prime_test

import (
	"fmt"

	"github.com/oigo-cp/oigo/solutions/lib/prime"
)

func Example() {
	fmt.Println(prime.Is(1<<61-1), prime.Factor(999999866000004473), prime.PrimitiveRoot(998244353))
	fmt.Println(prime.Factor(12).Divisors(), prime.Factor(12).Totient())
	// Output:
	// true [{999999929 1} {999999937 1}] 3
	// [1 2 3 4 6 12] 4
}

func ExampleSieve() {
	sieve := prime.NewSieve(1000)
	fmt.Println(prime.Below(20), sieve.IsPrime(997), sieve.Factor(360))
	// Output: [2 3 5 7 11 13 17 19] true [{2 3} {3 2} {5 1}]
}
