// Rows that are each just past a power of two.
//
// The limit is 256 MB.
package main

import "fmt"

func main() {
	table := make([][]int, 13_500)
	for i := range table {
		table[i] = make([]int, 2049)
		for j := range table[i] {
			table[i][j] = i ^ j
		}
	}
	fmt.Println(table[13_000][2048])
}
