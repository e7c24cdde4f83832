package matrix

import "github.com/oigo-cp/oigo/solutions/lib/modint"

// Rank returns the number of independent rows of an n×k matrix. It requires a
// prime modulus and takes O(nk·min(n, k)).
func (a Matrix[M]) Rank() int {
	pivots, _ := a.widened(0).eliminate(a.cols())
	return len(pivots)
}

// Det returns the determinant. It requires an n×n matrix and a prime modulus,
// and takes O(n³).
func (a Matrix[M]) Det() modint.Int[M] {
	checkShape(len(a) == a.cols())
	pivots, det := a.widened(0).eliminate(len(a))
	if len(pivots) < len(a) {
		return modint.Int[M]{}
	}
	return det
}

// Inverse returns the inverse, or false if there is none. It requires an n×n
// matrix and a prime modulus, and takes O(n³).
func (a Matrix[M]) Inverse() (inverse Matrix[M], ok bool) {
	n := len(a)
	checkShape(n == a.cols())
	inverse = a.widened(n)
	for i, row := range inverse {
		row[n+i] = modint.New[M](1)
	}
	pivots, _ := inverse.eliminate(n)
	if len(pivots) < n {
		return nil, false
	}
	inverse.substitute(pivots, n)
	for i, row := range inverse {
		inverse[i] = row[n:]
	}
	return inverse, true
}

// Solve returns one x with a·x = b, or false if there is none. It requires an
// n×k matrix, n values and a prime modulus, and takes O(nk·min(n, k)).
func (a Matrix[M]) Solve(b []modint.Int[M]) (x []modint.Int[M], ok bool) {
	checkShape(len(a) == len(b))
	k, system := a.cols(), a.widened(1)
	for i, row := range system {
		row[k] = b[i]
	}
	pivots, _ := system.eliminate(k)
	for _, row := range system[len(pivots):] {
		if row[k].Value() != 0 {
			return nil, false
		}
	}
	system.substitute(pivots, k)
	x = make([]modint.Int[M], k)
	for i, col := range pivots {
		x[col] = system[i][k]
	}
	return x, true
}

// widened returns a copy of a with extra columns of zeros.
func (a Matrix[M]) widened(extra int) Matrix[M] {
	wide := New[M](len(a), a.cols()+extra)
	for i, row := range a {
		copy(wide[i], row)
	}
	return wide
}

// eliminate brings the first cols columns to echelon form with leading ones.
// It returns their columns, and the factor by which the determinant shrank.
func (a Matrix[M]) eliminate(cols int) (pivots []int, factor modint.Int[M]) {
	factor = modint.New[M](1)
	for col := range cols {
		top := len(pivots)
		found := top
		for found < len(a) && a[found][col].Value() == 0 {
			found++
		}
		if found == len(a) {
			continue
		}
		if found != top {
			a[found], a[top], factor = a[top], a[found], factor.Neg()
		}
		pivot := a[top][col:]
		factor = factor.Mul(pivot[0])
		inverse := pivot[0].Inv()
		for j, x := range pivot {
			pivot[j] = x.Mul(inverse)
		}
		for _, row := range a[top+1:] {
			subtract(row[col:], pivot, row[col])
		}
		pivots = append(pivots, col)
	}
	return pivots, factor
}

// substitute updates the columns from first on as if it cleared the cells above the pivots.
func (a Matrix[M]) substitute(pivots []int, first int) {
	for i := len(pivots) - 1; i > 0; i-- {
		for _, row := range a[:i] {
			subtract(row[first:], a[i][first:], row[pivots[i]])
		}
	}
}

func subtract[M modint.Modulus](row, other []modint.Int[M], times modint.Int[M]) {
	if times.Value() != 0 {
		for j, x := range other {
			row[j] = row[j].Sub(x.Mul(times))
		}
	}
}
