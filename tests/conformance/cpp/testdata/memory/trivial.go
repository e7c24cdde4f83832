// The smallest real solution.
//
// The limit is 4 MB.
package main

import "fmt"

func main() {
	a, b := 2, 3
	fmt.Scan(&a, &b)
	fmt.Println(a + b)
}
