// Kruskal's algorithm, read with a Scanner, in the style that keeps everything global.
package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
	"strconv"
)

var scanner = bufio.NewScanner(os.Stdin)
var parent, size [200001]int

type edge struct{ u, v, w int }
type byWeight []edge

func (e byWeight) Len() int           { return len(e) }
func (e byWeight) Less(i, j int) bool { return e[i].w < e[j].w }
func (e byWeight) Swap(i, j int)      { e[i], e[j] = e[j], e[i] }
func readInt() int {
	scanner.Scan()
	n, _ := strconv.Atoi(scanner.Text())
	return n
}
func find(v int) int {
	if parent[v] != v {
		parent[v] = find(parent[v])
	}
	return parent[v]
}
func main() {
	scanner.Split(bufio.ScanWords)
	n := readInt()
	edges := make([]edge, n)
	for i := range edges {
		edges[i] = edge{readInt(), readInt(), readInt()}
	}
	for v := 1; v <= n; v++ {
		parent[v], size[v] = v, 1
	}
	sort.Sort(byWeight(edges))
	total := 0
	for _, e := range edges {
		u, v := find(e.u), find(e.v)
		if u == v {
			continue
		}
		if size[u] < size[v] {
			u, v = v, u
		}
		parent[v] = u
		size[u] += size[v]
		total += e.w
	}
	fmt.Println(total)
}
