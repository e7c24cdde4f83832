// A sequence panics in a program that cannot recover, and the caller's deferred calls still run.
package main

import (
	"bufio"
	"fmt"
	"iter"
	"os"
)

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	next, stop := iter.Pull(func(yield func(int) bool) {
		defer fmt.Fprintln(out, "sequence")
		for i, list := 0, []int{4, 5}; yield(list[i]); i++ {
		}
	})
	defer stop()
	for {
		x, _ := next()
		fmt.Fprintln(out, x)
	}
}
