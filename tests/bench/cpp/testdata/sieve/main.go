// Primes by a sieve, and the sum of Euler's function.
package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	composite := make([]bool, n+1)
	var primes []int
	for i := 2; i <= n; i++ {
		if !composite[i] {
			primes = append(primes, i)
			for j := i * i; j <= n; j += i {
				composite[j] = true
			}
		}
	}
	m := n / 5
	phi := make([]int32, m+1)
	for i := range phi {
		phi[i] = int32(i)
	}
	for _, p := range primes {
		for j := p; j <= m; j += p {
			phi[j] -= phi[j] / int32(p)
		}
	}
	sum := 0
	for _, x := range phi {
		sum += int(x)
	}
	fmt.Println(len(primes), sum)
}
