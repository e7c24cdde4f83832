// The number of ways to fill a knapsack exactly.
package main

import (
	"bufio"
	"fmt"
	"os"
)

const mod = 1_000_000_007 // a prime

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, capacity int
	fmt.Fscan(in, &n, &capacity)

	// ways[c] counts the subsets so far that weigh c.
	ways := make([]int, capacity+1)
	ways[0] = 1
	for range n {
		var weight int
		fmt.Fscan(in, &weight)
		for c := capacity; c >= weight; c-- {
			ways[c] = (ways[c] + ways[c-weight]) % mod
		}
	}
	fmt.Printf("%d ways\n", ways[capacity])
}
