// iter.Pull takes ten million values from a sequence.
package main

import (
	"fmt"
	"iter"
)

func squares(yield func(int) bool) {
	for i := 0; i < 10_000_000 && yield(i*i%1009); i++ {
	}
}

func main() {
	next, stop := iter.Pull(squares)
	defer stop()
	sum := 0
	for x, ok := next(); ok; x, ok = next() {
		sum += x
	}
	fmt.Println(sum)
}
