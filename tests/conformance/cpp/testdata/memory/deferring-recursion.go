// Memoised recursion with a deferred call in each frame.
//
// The limit is 256 MB.
package main

import "fmt"

const depth, mod = 1_200_000, 1_000_000_007

var memo = map[int]int{}

func ways(n int) (result int) {
	if n < 2 {
		return 1
	}
	if known, ok := memo[n]; ok {
		return known
	}
	defer func() { memo[n] = result }()
	return (ways(n-1) + ways(n-2)) % mod
}

func main() { fmt.Println(ways(depth)) }
