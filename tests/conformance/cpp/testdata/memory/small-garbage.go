// 160 MB stay alive in small nodes while 2 GB of them are dropped.
//
// The limit is 256 MB.
package main

import "fmt"

type node struct {
	left, right *node
	depth, id   int
}

func grow(depth, id int) *node {
	if depth == 0 {
		return nil
	}
	return &node{grow(depth-1, id), grow(depth-1, id+1), depth, id}
}

func main() {
	const depth, nodeSize = 10, 32
	forest := make([]*node, 160<<20/(nodeSize<<depth))
	sum := 0
	for i := range 65_000 {
		at := i * 7919 % len(forest)
		if forest[at] != nil {
			sum += forest[at].right.left.id
		}
		forest[at] = grow(depth, i)
	}
	fmt.Println(sum)
}
