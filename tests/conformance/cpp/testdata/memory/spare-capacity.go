// A capacity past the limit, of which little is used.
//
// The limit is 256 MB.
package main

import "fmt"

func main() {
	queue := make([]int, 0, 40_000_000)
	for i := range 1000 {
		queue = append(queue, i)
	}
	fmt.Println(len(queue), queue[500])
}
