// A deadlock ends the program at once, with no deferred calls, although a timer that nobody waits for is pending.
package main

import (
	"fmt"
	"sync"
	"time"
)

func main() {
	defer fmt.Println("deferred")
	c := make(chan int)
	var wg sync.WaitGroup
	wg.Go(func() {
		c <- 1
		c <- 2
	})
	select {
	case x := <-c:
		fmt.Println(x)
	case <-time.After(time.Hour):
	}
	wg.Wait()
}
