// Loop variables and ranges over integers.
package main

import (
	"fmt"
	"sort"
)

type counter int

func (c *counter) self() *counter { return c }

type box struct {
	cells [2]int
	counter
}

func show(fs []func() int) {
	for _, f := range fs {
		fmt.Print(f(), " ")
	}
	fmt.Println()
}

func pair() (int, int) { return 0, 5 }

func forever() int {
	for i := 0; ; i++ {
		if p := &i; *p == 3 {
			return *p
		}
	}
}

func upTo[T ~int8](n T) (sum T) {
	for i := range n {
		sum += i
	}
	return sum
}

func captured() {
	var fs []func() int
	for i := 0; i < 3; i++ {
		fs = append(fs, func() int { return i })
	}
	for i := 0; i < 6; i++ {
		fs = append(fs, func() int { i += 10; return i })
		if i%2 == 0 {
			i++
			continue
		}
	}
	for i, n := pair(); func() bool { fs = append(fs, func() int { return i }); return i < n }(); i += 2 {
	}
	for i := 0; i < 2; fs = append(fs, func() int { return i }) {
		i++
		i := i * 7
		_ = i
	}
	for k, v := range []int{4, 5} {
		fs = append(fs, func() int { return k*10 + v })
		v := "hidden"
		_ = v
	}
	for i := 0; i < 2; i++ {
		defer func() { fmt.Println("deferred", i) }()
		fmt.Println(sort.Search(9, func(x int) bool { return x > i }))
	}
	show(fs)
}

func addressed() {
	var counters []*counter
	var slices [][]int
	var methods []func() *counter
	for _, b := range []box{{[2]int{1, 2}, 3}, {[2]int{4, 5}, 6}} {
		slices = append(slices, b.cells[:])
	}
	for _, b := range []box{{counter: 3}, {counter: 6}} {
		counters = append(counters, b.self())
	}
	for c := counter(0); c < 2; c++ {
		methods = append(methods, c.self)
	}
	for _, b := range []box{{counter: 7}, {counter: 8}} {
		counters = append(counters, &(b).counter)
	}
	fmt.Println(slices, *methods[0](), *methods[1]())
	for _, c := range counters {
		fmt.Print(*c, " ")
	}
	fmt.Println(forever())
}

func labelled() {
	var fs []func() int
	rounds, true, false := 0, 0, 1
again:
	for i := true; i < 5; i++ {
		fs = append(fs, func() int { return i })
		for range 2 {
			if i++; i == 2 {
				continue again
			}
			if i == 4 && rounds == false {
				break again
			}
		}
	}
	if rounds++; rounds < 2 {
		goto again
	}
	show(fs)
}

func integers() {
	n, count, end := 3, 100, 200
	for i := range n {
		n = 1
		i *= 2
		fmt.Print(i, count, end, " ")
	}
	for n := range n + 2 {
		fmt.Print(n)
	}
	const i = 2
	for i := range i {
		fmt.Print(i)
	}
	var small uint8
	for small = range 255 {
	}
	var cells [3]int
	at := 0
	for cells[at] = range 3 {
		at++
	}
	var boxed any
	for boxed = range counter(2) {
	}
	for range -1 {
		panic("negative")
	}
	var fs []func() int
	for counter := range counter(3) {
		fs = append(fs, func() int { return int(counter) })
	}
	for i := range 2 {
		for i := range i + 1 {
			for range i + 1 {
				fmt.Print(i)
			}
		}
	}
	fmt.Printf(" %d %v %T %v\n", small, cells, boxed, upTo[int8](5))
	show(fs)
}

func main() {
	captured()
	addressed()
	labelled()
	integers()
}
