// A map that grows to most of the limit.
//
// The limit is 256 MB.
package main

import "fmt"

func main() {
	const keys = 6_400_000
	counts := map[int]int{}
	for i := range keys {
		counts[i*7919] += i
	}
	fmt.Println(len(counts), counts[7919*5])
}
