// Package arith holds integer arithmetic with a modulus of any size up to 2^63-1:
// powers, inverses, the Chinese remainder theorem and floor sums.
package arith

import "math/bits"

// GCD returns the greatest common divisor, which is never negative, and 0 for
// two zeros. It requires that the result fits an int, and takes O(log min(a, b)).
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// LCM returns the least common multiple, which is never negative. It requires
// that the result fits an int, and takes O(log min(a, b)).
func LCM(a, b int) int {
	if a == 0 {
		return 0
	}
	multiple := a / GCD(a, b) * b
	return max(multiple, -multiple)
}

// ExtGCD returns g = GCD(a, b), and x and y with a·x + b·y = g. It requires
// that neither argument is the least int, and takes O(log min(a, b)).
func ExtGCD(a, b int) (g, x, y int) {
	x, y = 1, 0
	for nextX, nextY := 0, 1; b != 0; {
		q := a / b
		a, b = b, a-q*b
		x, nextX = nextX, x-q*nextX
		y, nextY = nextY, y-q*nextY
	}
	if a < 0 {
		return -a, -x, -y
	}
	return a, x, y
}

// FloorDiv returns a/b rounded down. It requires b ≠ 0 and takes O(1).
func FloorDiv(a, b int) int {
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

// CeilDiv returns a/b rounded up. It requires b ≠ 0 and takes O(1).
func CeilDiv(a, b int) int {
	if a%b != 0 && (a < 0) == (b < 0) {
		return a/b + 1
	}
	return a / b
}

// Sqrt returns the square root of n, rounded down. It requires n ≥ 0 and takes
// O(log log n).
func Sqrt(n int) int {
	if n < 0 {
		panic("arith: square root of a negative number")
	}
	root := 1 << ((bits.Len(uint(n)) + 1) / 2)
	for root > 0 && n/root < root {
		root = (root + n/root) / 2
	}
	return root
}

// FloorSum returns the sum of floor((a·i + b) / m) over i in [0, n), modulo
// 2^64 if it overflows. It requires 0 ≤ n < 2^32 and 1 ≤ m < 2^32, and takes O(log m).
func FloorSum(n, m, a, b int) int {
	count, divisor := uint64(n), uint64(m)
	slope, offset := uint64(Mod(a, m)), uint64(Mod(b, m))
	sum := count*(count-1)/2*uint64(FloorDiv(a, m)) + count*uint64(FloorDiv(b, m))
	// Count the lattice points under the line by rows instead of by columns.
	for top := slope*count + offset; top >= divisor; top = slope*count + offset {
		count, offset = top/divisor, top%divisor
		slope, divisor = divisor, slope
		sum += count*(count-1)/2*(slope/divisor) + count*(offset/divisor)
		slope, offset = slope%divisor, offset%divisor
	}
	return int(sum)
}
