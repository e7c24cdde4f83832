// A power of a matrix modulo a prime, with a new matrix for each product.
package main

import "fmt"

const mod = 1_000_000_007

type matrix [][]int

func newMatrix(n int) matrix {
	m := make(matrix, n)
	for i := range m {
		m[i] = make([]int, n)
	}
	return m
}
func (a matrix) times(b matrix) matrix {
	c := newMatrix(len(a))
	for i, row := range a {
		for k, x := range row {
			for j, y := range b[k] {
				c[i][j] = (c[i][j] + x*y) % mod
			}
		}
	}
	return c
}
func main() {
	var n, power int
	fmt.Scan(&n, &power)
	base, result := newMatrix(n), newMatrix(n)
	for i := range n {
		result[i][i] = 1
		for j := range n {
			base[i][j] = (i*31 + j*17) % 101
		}
	}
	for ; power > 0; power /= 2 {
		if power%2 == 1 {
			result = result.times(base)
		}
		base = base.times(base)
	}
	fmt.Println(result[0][n-1])
}
