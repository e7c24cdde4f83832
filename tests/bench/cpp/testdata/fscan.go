// A million numbers in through Fscan, and their running sums out through Fprintln.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var n int
	fmt.Fscan(in, &n)
	numbers := make([]int, n)
	for i := range numbers {
		fmt.Fscan(in, &numbers[i])
	}
	sum := 0
	for _, x := range numbers {
		sum += x
		fmt.Fprintln(out, sum)
	}
}
