package fenwick

import "github.com/oigo-cp/oigo/solutions/lib/modint"

// Modular is a [Tree] of modular integers. It reduces only when asked for a
// sum, so it requires fewer than 2^32 calls of Add.
type Modular[M modint.Modulus] struct{ tree *Tree[int64] }

// NewModular returns a tree of n zeros. It requires n ≥ 0 and takes O(n).
func NewModular[M modint.Modulus](n int) Modular[M] { return Modular[M]{New[int64](n)} }

// Add adds x to element i. It requires 0 ≤ i < n and takes O(log n).
func (t Modular[M]) Add(i int, x modint.Int[M]) { t.tree.Add(i, int64(x.Value())) }

// Sum returns the sum of [l, r). It requires 0 ≤ l ≤ r ≤ n and takes O(log n).
func (t Modular[M]) Sum(l, r int) modint.Int[M] {
	var m M
	return modint.New[M](int(t.tree.Sum(l, r) % int64(m.Modulus())))
}
