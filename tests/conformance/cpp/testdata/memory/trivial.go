// The smallest real solution.
package main

import "fmt"

func main() {
	a, b := 2, 3
	fmt.Scan(&a, &b)
	fmt.Println(a + b)
}
