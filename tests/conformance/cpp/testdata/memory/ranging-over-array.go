// A loop whose variable, in Go, is a copy of each row of a copy.
//
// The limit is 256 MB.
package main

import "fmt"

var table [4500][4500]int

func main() {
	for i := range table {
		table[i][i] = i
	}
	sum := 0
	for _, row := range table {
		for _, x := range row {
			sum += x
		}
	}
	fmt.Println(sum)
}
