// What goes to os.Stdout itself overtakes what waits in a bufio.Writer.
package main

import (
	"bufio"
	"fmt"
	"os"
	"syscall"
)

func main() {
	out := bufio.NewWriterSize(os.Stdout, 64)
	defer out.Flush()
	for i := range 40 {
		fmt.Fprintln(out, "buffered", i)
		switch i % 9 {
		case 1:
			fmt.Println("past", i)
		case 3:
			fmt.Fprintf(os.Stdout, "%3d %v\n", i, []int{i})
		case 5:
			os.Stdout.WriteString("text\n")
			os.Stdout.Sync()
		case 7:
			syscall.Write(1, []byte("bytes\n"))
		}
	}
}
