// The calls that nearly every solution makes, across buffer boundaries and at the end of input.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReaderSize(os.Stdin, 16)
	out := bufio.NewWriterSize(os.Stdout, 16)
	defer out.Flush()
	for {
		var x int
		n, err := fmt.Fscan(in, &x)
		fmt.Fprintln(out, n, x, err == nil)
		if err != nil {
			var word string
			if n, _ := fmt.Fscan(in, &word); n == 0 {
				return
			}
			fmt.Fprint(out, word, len(word), x, "\n")
		}
	}
}
