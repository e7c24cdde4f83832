// Sleeping and timers, also beside goroutines that never block.
package main

import (
	"fmt"
	"sync/atomic"
	"time"
)

var sink int

func search(depth int) int {
	if depth == 0 {
		return 1
	}
	return search(depth-1)*3 + search(depth-1)%7
}

func main() {
	start := time.Now()
	time.Sleep(5 * time.Millisecond)
	fmt.Println(time.Since(start) >= 5*time.Millisecond)

	woken := make(chan int)
	for _, i := range []int{3, 1, 2} {
		go func() {
			time.Sleep(time.Duration(i) * 150 * time.Millisecond)
			woken <- i
		}()
	}
	fmt.Println(<-woken, <-woken, <-woken)

	timer := time.NewTimer(time.Hour)
	fmt.Println(timer.Reset(time.Millisecond), len(timer.C), cap(timer.C), (<-timer.C).After(start), timer.Stop())
	timer.Reset(0)
	time.Sleep(time.Millisecond)
	fmt.Println(timer.Stop())
	select {
	case <-timer.C:
		fmt.Println("a stale value")
	case <-time.After(10 * time.Millisecond):
		fmt.Println("timeout")
	}
	timer.Reset(time.Hour)
	time.AfterFunc(time.Millisecond, func() { timer.Reset(time.Millisecond) })
	<-timer.C

	ticker := time.NewTicker(2 * time.Millisecond)
	first := <-ticker.C
	<-ticker.C
	fmt.Println((<-ticker.C).Sub(first) >= 3*time.Millisecond)
	ticker.Stop()

	action := time.AfterFunc(time.Hour, func() { woken <- 9 })
	fmt.Println(action.Stop(), action.Stop(), action.Reset(time.Millisecond), <-woken, action.Stop())

	for deadline, isOver := time.After(5*time.Millisecond), false; !isOver; {
		select {
		case <-deadline:
			isOver = true
		default:
		}
	}
	var timeIsUp atomic.Bool
	time.AfterFunc(5*time.Millisecond, func() { timeIsUp.Store(true) })
	for !timeIsUp.Load() {
	}

	go func() { woken <- search(200) }()
	go func() {
		for x := 1; x != 0; x = x*5 | 1 {
			sink = x
		}
	}()
	select {
	case <-woken:
	case <-time.After(20 * time.Millisecond):
		fmt.Println("gave up")
	}
}
