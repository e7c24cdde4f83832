// Heap, list and ring.
package main

import (
	"container/heap"
	"container/list"
	"container/ring"
	"fmt"
	"sort"
)

type queue struct{ sort.IntSlice }

func (q *queue) Push(x any) { q.IntSlice = append(q.IntSlice, x.(int)) }

func (q *queue) Pop() any {
	last := q.IntSlice[q.Len()-1]
	q.IntSlice = q.IntSlice[:q.Len()-1]
	return last
}

func main() {
	q := &queue{[]int{5, 2, 800, 1 << 40}}
	heap.Init(q)
	for i := range 20 {
		heap.Push(q, i*37%11)
	}
	q.IntSlice[3] = -1
	heap.Fix(q, 3)
	fmt.Println(heap.Remove(q, 5), heap.Pop(q), heap.Pop(q), q)

	l := list.New()
	middle := l.PushBack("middle")
	l.PushFront(1)
	l.InsertAfter([]int{2}, middle)
	l.MoveToBack(l.Front())
	l.PushBackList(l)
	l.Remove(middle)
	for e := l.Front(); e != nil; e = e.Next() {
		fmt.Println(e.Value)
	}

	r := ring.New(7)
	for i := range 7 {
		r.Value, r = i, r.Next()
	}
	for r.Len() > 2 {
		r = r.Move(2)
		fmt.Print(r.Unlink(1).Value, " ")
	}
	r.Do(func(x any) { fmt.Println(x) })
}
