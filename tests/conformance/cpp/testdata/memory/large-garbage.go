// 160 MB stay alive in slices while 4 GB of them are dropped.
//
// The limit is 256 MB.
package main

import "fmt"

func main() {
	const rowSize = 1000
	rows := make([][]int, 160<<20/8/rowSize)
	sum := 0
	for i := range 500_000 {
		at := i * 7919 % len(rows)
		if rows[at] != nil {
			sum += rows[at][rowSize/2]
		}
		rows[at] = make([]int, rowSize)
		rows[at][rowSize/2] = i
	}
	fmt.Println(sum)
}
