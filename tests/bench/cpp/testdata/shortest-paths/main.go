// Dijkstra's algorithm with container/heap.
package main

import (
	"container/heap"
	"fmt"
)

var state uint64 = 1

func random(n int) int {
	state = state*6364136223846793005 + 1442695040888963407
	return int(state>>33) % n
}

type arc struct{ to, length int }

type queue []arc

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].length < q[j].length }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(x any)        { *q = append(*q, x.(arc)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

func main() {
	const n, far = 100_000, 1 << 60
	arcs := make([][]arc, n)
	for range 5 * n {
		from, to := random(n), random(n)
		arcs[from] = append(arcs[from], arc{to, random(1e6)})
	}
	for source := range 5 {
		distance := make([]int, n)
		for v := range distance {
			distance[v] = far
		}
		distance[source] = 0
		q := &queue{{source, 0}}
		total := 0
		for q.Len() > 0 {
			nearest := heap.Pop(q).(arc)
			if nearest.length > distance[nearest.to] {
				continue
			}
			total += nearest.length
			for _, a := range arcs[nearest.to] {
				if d := nearest.length + a.length; d < distance[a.to] {
					distance[a.to] = d
					heap.Push(q, arc{a.to, d})
				}
			}
		}
		fmt.Println(total)
	}
}
