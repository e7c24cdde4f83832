// A map that Go fits in 24 MB.
//
// The limit is 32 MB.
package main

import "fmt"

func main() {
	const keys = 800_000
	counts := map[int]int{}
	for i := range keys {
		counts[i*7919] += i
	}
	fmt.Println(len(counts), counts[7919*5])
}
