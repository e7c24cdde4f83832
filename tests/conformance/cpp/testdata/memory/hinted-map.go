// The same map, made with its size.
//
// The limit is 256 MB.
package main

import "fmt"

func main() {
	const keys = 6_400_000
	counts := make(map[int]int, keys)
	for i := range keys {
		counts[i*7919] += i
	}
	fmt.Println(len(counts), counts[7919*5])
}
