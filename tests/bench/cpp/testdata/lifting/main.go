// Lowest common ancestors by binary lifting, with a deferred call in the search.
package main

import (
	"bufio"
	"fmt"
	"os"
)

const levels = 18

var (
	children     [][]int
	up           [][levels]int
	enter, leave []int
	clock        int
)

func visit(v int) {
	enter[v] = clock
	clock++
	defer func() { leave[v] = clock }()
	for k := 1; k < levels; k++ {
		up[v][k] = up[up[v][k-1]][k-1]
	}
	for _, w := range children[v] {
		visit(w)
	}
}
func isAbove(u, v int) bool { return enter[u] <= enter[v] && leave[v] <= leave[u] }
func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	children, up, enter, leave = make([][]int, n), make([][levels]int, n), make([]int, n), make([]int, n)
	queries := make([][2]int, n)
	for v := range queries {
		var x int
		fmt.Fscan(in, &queries[v][0], &queries[v][1], &x)
		if v > 0 {
			p := v - 1 - x%min(v, 20)
			up[v][0] = p
			children[p] = append(children[p], v)
		}
	}
	visit(0)
	sum := 0
	for _, q := range queries {
		u, v := q[0]-1, q[1]-1
		if !isAbove(u, v) {
			for k := levels - 1; k >= 0; k-- {
				if !isAbove(up[u][k], v) {
					u = up[u][k]
				}
			}
			u = up[u][0]
		}
		sum += u
	}
	fmt.Println(sum)
}
