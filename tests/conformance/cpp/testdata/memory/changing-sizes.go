// 160 MB stay alive while garbage of one size after another comes and goes.
//
// The limit is 256 MB.
package main

import "fmt"

func main() {
	kept := make([]int, 160<<20/8)
	for size := 2; size < 2<<20; size += size/3 + 1 {
		batch := make([][]int, 0, 20<<20/(8*size+24))
		for range cap(batch) {
			batch = append(batch, make([]int, size))
		}
		for i, row := range batch {
			row[size-1] = i
			kept[i*size] += row[size-1] + row[0]
		}
	}
	sum := 0
	for _, x := range kept {
		sum += x
	}
	fmt.Println(sum)
}
