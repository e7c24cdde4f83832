// A goroutine recurses a million deep, and sends a value from every level on its way back.
package main

import "fmt"

func walk(depth int, values chan<- int) {
	if depth > 0 {
		walk(depth-1, values)
		values <- depth
	}
}

func main() {
	values := make(chan int)
	go func() {
		walk(1_000_000, values)
		close(values)
	}()
	sum := 0
	for x := range values {
		sum += x
	}
	fmt.Println(sum)
}
