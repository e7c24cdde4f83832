// 100,000 goroutines are blocked at once, millions more come and go or are abandoned,
// and then one after another recurses through 100 MB of stack. The channel's capacity is barely used.
//
// The limit is 256 MB.
package main

import (
	"fmt"
	"sync"
)

func descend(depth int) int {
	var scratch [8]int
	for i := range scratch {
		scratch[(i+depth)%8] = i
	}
	if depth == 0 {
		return 0
	}
	below := descend(depth - 1)
	return below + scratch[below%8]
}

func main() {
	start, results := make(chan struct{}), make(chan int, 100_000_000)
	var waiting sync.WaitGroup
	for i := range 100_000 {
		waiting.Add(1)
		go func() {
			waiting.Done()
			<-start
			results <- i
		}()
	}
	waiting.Wait()
	close(start)
	sum := 0
	for range 100_000 {
		sum += <-results
	}
	for i := range 2_000_000 {
		go func() {
			if results <- i; i%100 == 0 {
				select {}
			}
		}()
		sum += <-results
	}
	for range 5 {
		go func() { results <- descend(1_000_000) }()
		sum += <-results
	}
	fmt.Println(sum)
}
