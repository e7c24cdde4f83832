// Package sparse answers range queries on a fixed array in constant time.
package sparse

import "math/bits"

// A Table combines ranges of n values with an operation, such as min, max,
// gcd, & or |, that is associative and for which combine(x, x) = x.
type Table[T any] struct {
	combine func(left, right T) T
	rows    [][]T // rows[h][i] combines [i, i+2^h)
}

// New returns a table over a copy of values. It takes O(n log n) time and memory.
func New[T any](values []T, combine func(left, right T) T) *Table[T] {
	rows := [][]T{append([]T(nil), values...)}
	for half := 1; 2*half <= len(values); half *= 2 {
		below := rows[len(rows)-1]
		row := make([]T, len(below)-half)
		for i := range row {
			row[i] = combine(below[i], below[i+half])
		}
		rows = append(rows, row)
	}
	return &Table[T]{combine, rows}
}

// Len returns n, in O(1).
func (t *Table[T]) Len() int { return len(t.rows[0]) }

// Query combines [l, r). It requires 0 ≤ l < r ≤ n and takes O(1).
func (t *Table[T]) Query(l, r int) T {
	h := bits.Len(uint(r-l)) - 1
	row := t.rows[h]
	return t.combine(row[l], row[r-1<<h])
}
