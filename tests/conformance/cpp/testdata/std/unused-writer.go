// A template's writer, which the solution does not use.
package main

import (
	"bufio"
	"fmt"
	"os"
)

var out = bufio.NewWriter(os.Stdout)

func main() {
	defer out.Flush()
	for i := range 5000 {
		fmt.Println(i)
	}
	os.Exit(0)
}
