// Package binomial counts choices and arrangements modulo a prime.
package binomial

import "github.com/oigo-cp/oigo/solutions/lib/modint"

// A Table holds factorials and their inverses modulo the prime m of M. The zero
// value is ready to use. It grows to the largest n asked for, in O(n) time and
// memory in all, which the methods' costs leave out.
type Table[M modint.Modulus] struct {
	factorials, inverses []modint.Int[M]
}

// Factorial returns n!. It requires 0 ≤ n < m and takes O(1).
func (t *Table[M]) Factorial(n int) modint.Int[M] {
	if n >= len(t.factorials) {
		t.grow(n)
	}
	return t.factorials[n]
}

// InvFactorial returns 1/n!. It requires 0 ≤ n < m and takes O(1).
func (t *Table[M]) InvFactorial(n int) modint.Int[M] {
	if n >= len(t.inverses) {
		t.grow(n)
	}
	return t.inverses[n]
}

// Inv returns 1/n. It requires 0 < n < m and takes O(1).
func (t *Table[M]) Inv(n int) modint.Int[M] { return t.InvFactorial(n).Mul(t.Factorial(n - 1)) }

// Choose returns the number of ways to choose k of n things, which is 0 unless
// 0 ≤ k ≤ n. It takes O(1) for n < m. Beyond that it uses Lucas's theorem: the
// table grows to m at most, and a call takes O(log n / log m).
func (t *Table[M]) Choose(n, k int) modint.Int[M] {
	if k < 0 || k > n {
		return modint.Int[M]{}
	}
	if n >= len(t.factorials) {
		var modulus M
		if m := int(modulus.Modulus()); n >= m {
			return t.Choose(n/m, k/m).Mul(t.Choose(n%m, k%m))
		}
		t.grow(n)
	}
	return t.factorials[n].Mul(t.inverses[k]).Mul(t.inverses[n-k])
}

// Arrange returns the number of ways to choose k of n things in order, which is
// 0 unless 0 ≤ k ≤ n. It requires n < m and takes O(1).
func (t *Table[M]) Arrange(n, k int) modint.Int[M] {
	if k < 0 || k > n {
		return modint.Int[M]{}
	}
	factorial := t.Factorial(n)
	return factorial.Mul(t.inverses[n-k])
}

// Catalan returns the number of balanced strings of n pairs of brackets.
// It requires n ≥ 0, and costs what Choose(2n, n) does.
func (t *Table[M]) Catalan(n int) modint.Int[M] { return t.Choose(2*n, n).Sub(t.Choose(2*n, n+1)) }

func (t *Table[M]) grow(n int) {
	var modulus M
	m, have := int(modulus.Modulus()), len(t.factorials)
	if n >= m {
		panic("binomial: factorial of the modulus or more")
	}
	size := min(max(n+1, have+have/2), m)
	factorials, inverses := make([]modint.Int[M], size), make([]modint.Int[M], size)
	copy(factorials, t.factorials)
	copy(inverses, t.inverses)
	factorials[0] = modint.New[M](1)
	for i := max(have, 1); i < size; i++ {
		factorials[i] = factorials[i-1].Mul(modint.New[M](i))
	}
	inverses[size-1] = factorials[size-1].Inv()
	for i := size - 1; i > have; i-- {
		inverses[i-1] = inverses[i].Mul(modint.New[M](i))
	}
	t.factorials, t.inverses = factorials, inverses
}
