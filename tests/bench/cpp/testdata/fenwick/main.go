// Range sums with a Fenwick tree, through wrappers of Fscanf and Fprintf.
package main

import (
	"bufio"
	"fmt"
	"os"
)

var reader = bufio.NewReader(os.Stdin)
var writer = bufio.NewWriter(os.Stdout)

func scanf(format string, a ...any)  { fmt.Fscanf(reader, format, a...) }
func printf(format string, a ...any) { fmt.Fprintf(writer, format, a...) }

type fenwick []int

func (f fenwick) add(i, x int) {
	for ; i < len(f); i += i & -i {
		f[i] += x
	}
}
func (f fenwick) sum(i int) (total int) {
	for ; i > 0; i &= i - 1 {
		total += f[i]
	}
	return
}
func main() {
	defer writer.Flush()
	var n int
	scanf("%d\n", &n)
	tree := make(fenwick, n+1)
	for i := 0; i < n; i++ {
		var a, b, x int
		scanf("%d %d %d\n", &a, &b, &x)
		tree.add(a, x)
		printf("%d %d\n", i, tree.sum(max(a, b))-tree.sum(min(a, b)-1))
	}
}
