// Many small cases, each with its own slices, a sort, a stack, a word and a mean.
package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"
)

func solve(in io.Reader, out io.Writer) {
	var n int
	var word string
	fmt.Fscan(in, &n)
	a := make([]int, n)
	for i := range a {
		fmt.Fscan(in, &a[i])
	}
	fmt.Fscan(in, &word)
	stack, letters, sum := []int{}, [26]int{}, 0
	for i, x := range a {
		for len(stack) > 0 && a[stack[len(stack)-1]] < x {
			stack = stack[:len(stack)-1]
		}
		stack = append(stack, i)
		letters[word[i]-'a']++
		sum += x
	}
	slices.Sort(a)
	fmt.Fprintf(out, "%d %d %d %.6f\n", len(stack), a[n/2], slices.Max(letters[:]), float64(sum)/float64(n))
}
func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var cases int
	for fmt.Fscan(in, &cases); cases > 0; cases-- {
		solve(in, out)
	}
}
