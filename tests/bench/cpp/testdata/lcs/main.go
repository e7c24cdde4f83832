// The longest common subsequence in a global table, and then by memoised recursion.
package main

import (
	"bufio"
	"fmt"
	"os"
)

var (
	n     int
	a, b  string
	table [2501][2501]int32
	memo  [1001][1001]int32
)

func longest(i, j int) int32 {
	if i == 0 || j == 0 {
		return 0
	}
	if memo[i][j] == 0 {
		if a[i-1] == b[j-1] {
			memo[i][j] = longest(i-1, j-1) + 2
		} else {
			memo[i][j] = max(longest(i-1, j), longest(i, j-1)) + 1
		}
	}
	return memo[i][j] - 1
}
func main() {
	fmt.Fscan(bufio.NewReader(os.Stdin), &n, &a, &b)
	for i := 1; i <= n; i++ {
		for j := 1; j <= n; j++ {
			if a[i-1] == b[j-1] {
				table[i][j] = table[i-1][j-1] + 1
			} else {
				table[i][j] = max(table[i-1][j], table[i][j-1])
			}
		}
	}
	fmt.Println(table[n][n], longest(1000, 1000))
}
