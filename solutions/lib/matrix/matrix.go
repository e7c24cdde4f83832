// Package matrix multiplies matrices of modular integers, and solves linear
// systems modulo a prime.
package matrix

import "github.com/oigo-cp/oigo/solutions/lib/modint"

// A Matrix is a slice of rows of one length. No method changes its arguments.
type Matrix[M modint.Modulus] [][]modint.Int[M]

// New returns a matrix of zeros, in O(rows·cols).
func New[M modint.Modulus](rows, cols int) Matrix[M] {
	a, cells := make(Matrix[M], rows), make([]modint.Int[M], rows*cols)
	for i := range a {
		a[i], cells = cells[:cols:cols], cells[cols:]
	}
	return a
}

// From returns the matrix with the given rows, which must be of one length, in
// time linear in its size.
func From[M modint.Modulus](rows [][]int) Matrix[M] {
	a := make(Matrix[M], len(rows))
	for i, row := range rows {
		checkShape(len(row) == len(rows[0]))
		a[i] = modint.Slice[M](row)
	}
	return a
}

// Identity returns the n×n identity matrix, in O(n²).
func Identity[M modint.Modulus](n int) Matrix[M] {
	a := New[M](n, n)
	for i := range a {
		a[i][i] = modint.New[M](1)
	}
	return a
}

// Transpose returns the columns of an n×k matrix as rows, in O(nk).
func (a Matrix[M]) Transpose() Matrix[M] {
	t := New[M](a.cols(), len(a))
	for i, row := range a {
		for j, x := range row {
			t[j][i] = x
		}
	}
	return t
}

// Add returns a + b. It requires two n×k matrices and takes O(nk).
func (a Matrix[M]) Add(b Matrix[M]) Matrix[M] {
	checkShape(len(a) == len(b) && a.cols() == b.cols())
	sum := New[M](len(a), a.cols())
	for i, row := range a {
		for j, x := range row {
			sum[i][j] = x.Add(b[i][j])
		}
	}
	return sum
}

// Mul returns a·b. It requires an n×k and a k×l matrix, and takes O(nkl).
func (a Matrix[M]) Mul(b Matrix[M]) Matrix[M] {
	product, columns := make(Matrix[M], len(a)), b.Transpose()
	for i, row := range a {
		checkShape(len(row) == len(b))
		product[i] = columns.Apply(row)
	}
	return product
}

// Apply returns a·v for a column v. It requires an n×k matrix and k values, and
// takes O(nk).
func (a Matrix[M]) Apply(v []modint.Int[M]) []modint.Int[M] {
	var modulus M
	m := uint64(modulus.Modulus())
	result := make([]modint.Int[M], len(a))
	for i, row := range a {
		checkShape(len(row) == len(v))
		// Summing the halves of the products apart leaves one reduction a row.
		var high, low uint64
		for j, x := range row {
			product := uint64(x.Value()) * uint64(v[j].Value())
			high += product >> 32
			low += uint64(uint32(product))
		}
		result[i] = modint.New[M](int((high%m<<32 + low) % m))
	}
	return result
}

// Pow returns a^e. It requires an n×n matrix and e ≥ 0, and takes O(n³ log e).
func (a Matrix[M]) Pow(e int) Matrix[M] {
	checkShape(len(a) == a.cols())
	if e < 0 {
		panic("matrix: negative exponent")
	}
	power := Identity[M](len(a))
	for ; e > 0; e >>= 1 {
		if e&1 == 1 {
			power = power.Mul(a)
		}
		if e > 1 {
			a = a.Mul(a)
		}
	}
	return power
}

func (a Matrix[M]) cols() int {
	if len(a) == 0 {
		return 0
	}
	return len(a[0])
}

func checkShape(ok bool) {
	if !ok {
		panic("matrix: shapes do not match")
	}
}
