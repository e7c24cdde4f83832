// What was printed before a panic is not lost, and what a bufio.Writer holds is.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	out := bufio.NewWriter(os.Stdout)
	fmt.Println("before")
	fmt.Fprintln(out, "never flushed")
	var empty []int
	fmt.Println(empty[len(os.Stdout.Name())])
}
