// Channels and select: what each operation gives, how it panics, and the order of its operands.
package main

import (
	"fmt"
	"runtime"
	"sort"
)

func try(name string, f func()) {
	defer func() {
		cause := recover()
		_, isRuntimeError := cause.(runtime.Error)
		fmt.Println(name, cause, isRuntimeError)
	}()
	f()
}

type relay chan relay

type flag bool

type big struct {
	cells [40]int
	name  string
}

func merge[T any](inputs ...<-chan T) <-chan T {
	out, done := make(chan T), make(chan struct{}, len(inputs))
	for _, in := range inputs {
		go func() {
			for x := range in {
				out <- x
			}
			done <- struct{}{}
		}()
	}
	go func() {
		for range inputs {
			<-done
		}
		close(out)
	}()
	return out
}

func count(from, to int) <-chan int {
	c := make(chan int, from%3)
	go func() {
		defer close(c)
		for i := from; i < to; i++ {
			c <- i
		}
	}()
	return c
}

func noted[T any](name string, x T) T {
	fmt.Print(name, " ")
	return x
}

func panics() {
	var none chan int
	closed := make(chan int, 1)
	closed <- 7
	close(closed)
	size := -1
	try("close nil", func() { close(none) })
	try("close twice", func() { close(closed) })
	try("send", func() { closed <- 1 })
	try("select", func() {
		select {
		case closed <- 1:
		default:
		}
	})
	try("negative", func() { _ = make(chan int, size) })
	try("huge", func() { _ = make(chan int, -size<<50) })
	try("blocked sender", func() {
		c := make(chan int)
		go close(c)
		c <- 1
	})
	x, ok := <-closed
	y, still := <-closed
	fmt.Println(x, ok, y, still, len(none), cap(none), cap(make(chan struct{}, 1<<40)))
}

func selects() {
	a, b := make(chan int, 1), make(chan string, 1)
	results := map[string]any{}
	var ok flag
	a <- 5
	select {
	case results[noted("key", "k")], ok = <-noted("a", a):
	case noted("nil", (chan int)(nil)) <- noted("value", 1):
	case <-noted("b", b):
	}
	fmt.Println(results, ok)

	chosen := map[bool]int{}
	for range 1000 {
		select {
		case a <- 1:
			chosen[true] += <-a
		case b <- "x":
			chosen[false] += len(<-b)
		}
	}
	fmt.Println(chosen[true] > 350, chosen[false] > 350)

	left, right, total := count(0, 50), count(50, 100), 0
receiving:
	for {
		select {
		case x, ok := <-left:
			if total += x; ok {
				continue
			}
			left = nil
		case x, ok := <-right:
			if total += x; ok {
				break
			}
			right = nil
		}
		if left == nil && right == nil {
			break receiving
		}
	}
	fmt.Println(total)
}

func main() {
	panics()
	selects()

	var all []int
	for x := range merge(count(0, 4), count(4, 8), count(8, 12)) {
		all = append(all, x)
	}
	sort.Ints(all)
	fmt.Println(all)

	r := make(relay, 1)
	r <- r
	names := map[relay]string{r: "own"}
	var boxed any = r
	fmt.Println(names[<-r], boxed == any(r), boxed != any(make(relay)))
	fmt.Printf("%T %T %T %T %v\n", r, make(chan<- chan int), make(chan (<-chan int)), make(<-chan []string), (chan int)(nil))

	bigs := make(chan big)
	go func() {
		var b big
		for b.cells[39] = 1; b.cells[39] < 4; b.cells[39]++ {
			b.name += "x"
			bigs <- b
		}
		close(bigs)
	}()
	for b := range bigs {
		fmt.Println(b.cells[39], b.name)
	}

	indexes, cells := count(1, 5), []int{0, 10, 20, 30, 40}
	cells[<-indexes], cells[<-indexes] = cells[<-indexes], cells[<-indexes]
	fmt.Println(cells)

	wide, next, inOrder := make(chan int, 5000*len(cells)), 0, true
	for i := 0; len(wide) < cap(wide); i++ {
		if wide <- i; i%3 == 0 {
			inOrder, next = inOrder && <-wide == next, next+1
		}
	}
	for ; len(wide) > 0; next++ {
		inOrder = inOrder && <-wide == next
	}
	fmt.Println(inOrder, next)

	queue := make(chan string, 3)
	for i := range 8 {
		if queue <- fmt.Sprint("item", i); len(queue) == cap(queue) {
			fmt.Println(<-queue, len(queue))
		}
	}
}
