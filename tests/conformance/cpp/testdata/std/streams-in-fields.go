// Streams whose types the calls of fmt cannot see.
package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
)

type console struct {
	in  io.Reader
	out io.Writer
}

func (c *console) double() {
	var n int
	var unit string
	fmt.Fscan(c.in, &n, &unit)
	fmt.Fprintln(c.out, 2*n, unit)
}

func main() {
	writer, other := bufio.NewWriter(os.Stdout), new(strings.Builder)
	defer writer.Flush()
	reader := bufio.NewReader(os.Stdin)
	for _, c := range []*console{{reader, writer}, {strings.NewReader("7 km"), other}, {reader, other}} {
		c.double()
	}
	writer.WriteString(other.String())
	(&console{reader, nil}).double()
}
