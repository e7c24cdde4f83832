// Locals whose addresses go to functions and methods.
package main

import (
	"fmt"
)

var state uint64 = 1

func random(n int) int {
	state = state*6364136223846793005 + 1442695040888963407
	return int(state>>33) % n
}

const modulus = 998_244_353

type matrix [2][2]int

func (m *matrix) multiply(by *matrix) {
	var product matrix
	for i := range 2 {
		for j := range 2 {
			product[i][j] = (m[i][0]*by[0][j] + m[i][1]*by[1][j]) % modulus
		}
	}
	*m = product
}

func raise(best *int, candidate int) {
	if candidate > *best {
		*best = candidate
	}
}

func euclid(a, b int, x, y *int) int {
	if b == 0 {
		*x, *y = 1, 0
		return a
	}
	var nextX, nextY int
	divisor := euclid(b, a%b, &nextX, &nextY)
	*x, *y = nextY, nextX-a/b*nextY
	return divisor
}

func main() {
	total := 0
	for range 500_000 {
		var x, y, best int
		euclid(random(1e9), random(1e9), &x, &y)
		product := matrix{{1, 0}, {0, 1}}
		for range 20 {
			step := matrix{{random(100), 1}, {1, 0}}
			product.multiply(&step)
			raise(&best, product[0][0])
		}
		total += x + y + best
	}
	fmt.Println(total)
}
