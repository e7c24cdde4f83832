// Breadth-first searches of a grid, with a channel as the queue.
package main

import "fmt"

const side = 1000

var distance [side * side]int32

func search(start int) (total int) {
	clear(distance[:])
	distance[start] = 1
	queue := make(chan int, side*side)
	queue <- start
	for len(queue) > 0 {
		cell := <-queue
		total += int(distance[cell])
		for _, next := range [...]int{cell - side, cell - 1, cell + 1, cell + side} {
			if next >= 0 && next < len(distance) && distance[next] == 0 {
				distance[next] = distance[cell] + 1
				queue <- next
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
