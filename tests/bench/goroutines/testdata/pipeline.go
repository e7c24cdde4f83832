// A hundred values pass through 10,000 goroutines.
package main

import "fmt"

func stage(in <-chan int, out chan<- int) {
	for x := range in {
		out <- x + 1
	}
	close(out)
}

func main() {
	first := make(chan int)
	last := first
	for range 10_000 {
		next := make(chan int)
		go stage(last, next)
		last = next
	}
	go func() {
		for x := range 100 {
			first <- x
		}
		close(first)
	}()
	sum := 0
	for x := range last {
		sum += x
	}
	fmt.Println(sum)
}
