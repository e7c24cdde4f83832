// A global that its initialiser returns by value.
//
// The limit is 256 MB.
package main

import "fmt"

var squares = func() (table [18_000_000]int) {
	for i := range table {
		table[i] = i * i
	}
	return table
}()

func main() { fmt.Println(squares[len(squares)-1]) }
