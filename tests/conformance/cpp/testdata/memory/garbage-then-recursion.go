// The stack needs the address space that garbage had.
//
// The limit is 256 MB.
package main

import "fmt"

type node struct {
	next    *node
	payload [6]int
}

func length(n int) int {
	var head *node
	for i := range n {
		head = &node{head, [6]int{i}}
	}
	count := 0
	for ; head != nil; head = head.next {
		count += head.payload[0] & 1
	}
	return count
}

func descend(depth int) int {
	var local [8]int
	if depth == 0 {
		return 0
	}
	local[depth%8] = depth
	return descend(depth-1)%1000 + local[depth*3%8]
}

func main() {
	fmt.Println(length(3_000_000))
	fmt.Println(descend(1_800_000))
}
