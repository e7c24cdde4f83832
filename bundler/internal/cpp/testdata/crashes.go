package main

import (
	"fmt"
	"iter"
	"os"
	"sort"
	"strconv"
	"sync"
)

type node struct {
	next  *node
	value int
}

func (n *node) last() int {
	if n.value == 0 {
		return n.next.last()
	}
	return n.value
}

type code int

type label string

type shown struct{ n int }

func (s shown) String() string { return fmt.Sprint("shown ", s.n) }

func sum(a, b int) int {
	return a / b
}

func at[T any](list []T, i int) T { return list[i] }

func crash(way int, list []int, three int) {
	var array [2]int
	var boxed any = "text"
	switch way {
	case 0:
		fmt.Println(list[three])
	case 1:
		_ = at(list, -three)
	case 2:
		_ = list[1 : three+5]
	case 3:
		_ = array[:three]
	case 4:
		_ = list[:three:2]
	case 5:
		(&node{next: &node{}}).last()
	case 6:
		fmt.Println(boxed.(int))
	case 7:
		panic(three)
	case 8:
		panic(code(three))
	case 9:
		panic(label("lost"))
	case 10:
		panic(shown{three})
	case 11:
		panic(fmt.Errorf("wrapped: %w", strconv.ErrRange))
	case 12:
		fmt.Println(list[0]+
			list[three],
			list[1])
	case 13:
		fmt.Println(sum(
			list[1],
			list[0],
		))
	case 14:
		for i := 0; list[i] < 9; i++ {
			array[0]++
		}
	case 15:
		sort.Slice(list, func(i, j int) bool {
			return list[i+three] < list[j]
		})
	case 16:
		defer func() {
			array[1] = sum(1, 1)
		}()
		var counts map[int]int
		counts[1]++
	case 17:
		var walk func(int) int
		walk = func(depth int) int {
			below := list[depth]
			return below + walk(depth+1)
		}
		walk(0)
	case 18:
		done := make(chan bool)
		go func() {
			done <- true
			done <- sum(1, list[0]) > 0
		}()
		<-done
		<-done
	case 19:
		var wg sync.WaitGroup
		wg.Add(1)
		go func() { select {} }()
		wg.Wait()
	case 20:
		c := make(chan int)
		close(c)
		c <- 1
	case 21:
		for i := range 5 {
			if i == 0 {
				continue
			} else if list[i] > 5 {
				break
			}
			array[i%2] += list[i]
		}
	case 22:
		next, _ := iter.Pull(func(yield func(int) bool) { yield(three) })
		i, _ := next()
		list[i] = 1
	}
}

func main() {
	way, _ := strconv.Atoi(os.Args[1])
	crash(way, []int{0, 1, 2}, len(os.Args)+1)
}
