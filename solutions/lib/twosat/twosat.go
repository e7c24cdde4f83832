// Package twosat satisfies formulas whose clauses each have two literals.
package twosat

import "github.com/oigo-cp/oigo/solutions/lib/graph"

// A Formula is a conjunction of m clauses over the variables [0, n).
type Formula struct {
	n            int
	implications []graph.Edge
}

// New returns a formula with no clauses. It requires 0 ≤ n < 2^29 and takes O(1).
func New(n int) *Formula { return &Formula{n: n} }

// Or adds the clause "x[i] = a or x[j] = b". It requires 0 ≤ i, j < n and takes
// amortised O(1).
func (f *Formula) Or(i int, a bool, j int, b bool) {
	p, q := literal(i, a), literal(j, b)
	f.implications = append(f.implications, graph.Edge{From: p ^ 1, To: q}, graph.Edge{From: q ^ 1, To: p})
}

// Implies adds the clause "if x[i] = a then x[j] = b", as [Formula.Or] does.
func (f *Formula) Implies(i int, a bool, j int, b bool) { f.Or(i, !a, j, b) }

// Solve returns values that satisfy every clause, or false if there are none.
// More clauses may be added afterwards. It takes O(n + m).
func (f *Formula) Solve() (values []bool, ok bool) {
	component := graph.SCC(graph.Directed(2*f.n, f.implications)).Of
	values = make([]bool, f.n)
	for i := range values {
		yes, no := component[literal(i, true)], component[literal(i, false)]
		if yes == no {
			return nil, false
		}
		values[i] = yes > no
	}
	return values, true
}

func literal(i int, value bool) int {
	if value {
		return 2*i + 1
	}
	return 2 * i
}
