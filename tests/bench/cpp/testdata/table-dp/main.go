// Edit distance and counting paths, in a table of slices.
package main

import (
	"fmt"
)

var state uint64 = 1

func random(n int) int {
	state = state*6364136223846793005 + 1442695040888963407
	return int(state>>33) % n
}

func main() {
	const n, modulus = 1500, 1_000_000_007
	table := make([][]int, n+1)
	for i := range table {
		table[i] = make([]int, n+1)
	}
	a, b := make([]byte, n), make([]byte, n)
	for range 12 {
		for i := range n {
			a[i], b[i] = byte(random(4)), byte(random(4))
			table[i+1][0], table[0][i+1] = i+1, i+1
		}
		for i := 1; i <= n; i++ {
			for j := 1; j <= n; j++ {
				change := 1
				if a[i-1] == b[j-1] {
					change = 0
				}
				table[i][j] = min(table[i-1][j]+1, table[i][j-1]+1, table[i-1][j-1]+change)
			}
		}
		distance := table[n][n]
		for i := 1; i <= n; i++ {
			for j := 1; j <= n; j++ {
				table[i][j] = (table[i-1][j]*int(a[j-1]) + table[i][j-1]) % modulus
			}
		}
		fmt.Println(distance, table[n][n])
	}
}
