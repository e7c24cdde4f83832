// Breadth-first searches of a grid, with a slice as the queue.
package main

import "fmt"

const side = 1000

var distance [side * side]int32

func search(start int) (total int) {
	clear(distance[:])
	distance[start] = 1
	queue := make([]int, 0, side*side)
	queue = append(queue, start)
	for len(queue) > 0 {
		cell := queue[0]
		queue = queue[1:]
		total += int(distance[cell])
		for _, next := range [...]int{cell - side, cell - 1, cell + 1, cell + side} {
			if next >= 0 && next < len(distance) && distance[next] == 0 {
				distance[next] = distance[cell] + 1
				queue = append(queue, next)
			}
		}
	}
	return total
}

func main() {
	total := 0
	for start := range 20 {
		total += search(start * 49_999)
	}
	fmt.Println(total)
}
