// A slice that grows to half of the limit.
//
// The limit is 256 MB.
package main

import "fmt"

func main() {
	var all []int
	for i := range 16_000_000 {
		all = append(all, i*i)
	}
	fmt.Println(len(all), all[len(all)/3])
}
