// A buffer as large as the limit, of which little is used.
//
// The limit is 256 MB.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	scanner := bufio.NewScanner(os.Stdin)
	scanner.Buffer(make([]byte, 1<<28), 1<<28)
	fmt.Println(scanner.Scan(), len(scanner.Text()))
}
