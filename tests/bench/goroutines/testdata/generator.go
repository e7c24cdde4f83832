// A goroutine sends ten million values over an unbuffered channel.
package main

import "fmt"

func main() {
	values := make(chan int)
	go func() {
		for i := range 10_000_000 {
			values <- i * i % 1009
		}
		close(values)
	}()
	sum := 0
	for x := range values {
		sum += x
	}
	fmt.Println(sum)
}
