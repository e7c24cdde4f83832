package lib

import (
	"fmt"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/solutions/lib/arith"
	"github.com/oigo-cp/oigo/solutions/lib/binomial"
	"github.com/oigo-cp/oigo/solutions/lib/bitset"
	"github.com/oigo-cp/oigo/solutions/lib/convolution"
	"github.com/oigo-cp/oigo/solutions/lib/deque"
	"github.com/oigo-cp/oigo/solutions/lib/fenwick"
	"github.com/oigo-cp/oigo/solutions/lib/flow"
	"github.com/oigo-cp/oigo/solutions/lib/graph"
	"github.com/oigo-cp/oigo/solutions/lib/lichao"
	"github.com/oigo-cp/oigo/solutions/lib/matching"
	"github.com/oigo-cp/oigo/solutions/lib/matrix"
	"github.com/oigo-cp/oigo/solutions/lib/modint"
	"github.com/oigo-cp/oigo/solutions/lib/ordered"
	"github.com/oigo-cp/oigo/solutions/lib/prime"
	"github.com/oigo-cp/oigo/solutions/lib/segtree"
	"github.com/oigo-cp/oigo/solutions/lib/strhash"
	"github.com/oigo-cp/oigo/solutions/lib/tree"
)

type hugeModulus struct{}

func (hugeModulus) Modulus() uint32 { return 4294967291 }

// Each of these calls would otherwise hang, or go on with a wrong answer.
func TestBrokenConstraintsPanic(t *testing.T) {
	type modulus = modint.Mod998244353
	edge := []graph.Edge{{From: 0, To: 1}}
	sums := func() *segtree.Tree[int, segtree.Sum[int]] { return segtree.New(segtree.Sum[int]{}, 3) }
	for _, c := range []struct {
		want string
		call func()
	}{
		{"arith: square root", func() { arith.Sqrt(-1) }},
		{"arith: negative exponent", func() { arith.PowMod(2, -1, 7) }},
		{"arith: CRT needs", func() { arith.CRT([]int{1, 2}, []int{3}) }},
		{"binomial: factorial", func() { new(binomial.Table[modulus]).Factorial(998244353) }},
		{"bitset: index", func() { bitset.New(3).Add(3) }},
		{"bitset: sets of different", func() { bitset.New(3).Or(bitset.New(4)) }},
		{"convolution: modulus", func() { convolution.Mod([]int{1}, []int{1}, 1<<32+7) }},
		{"convolution: more than", func() { convolution.Exact(make([]int8, 1<<24), []int8{1, 1}) }},
		{"deque: index", func() { new(deque.Deque[int]).PopBack() }},
		{"fenwick: range", func() { fenwick.New[int](3).Sum(2, 1) }},
		{"flow: edge to", func() { flow.NewNetwork[int](2).AddEdge(0, 2, 1) }},
		{"flow: need 0", func() { flow.NewNetwork[int](2).AddEdge(0, 1, -1) }},
		{"flow: source and sink", func() { flow.NewNetwork[int](2).MaxFlow(1, 1) }},
		{"flow: cycle", func() { g := flow.NewCostNetwork(2); g.AddEdge(0, 0, 1, -1); g.MaxFlow(0, 1) }},
		{"graph: edge to", func() { graph.Directed(1, edge) }},
		{"graph: Dijkstra", func() { graph.Dijkstra(graph.Undirected(2, edge), []int{-1}, 0) }},
		{"graph: the graph must", func() { graph.Bridges(graph.Directed(2, edge)) }},
		{"lichao: point", func() { lichao.New(0, 5).Min(5) }},
		{"matching: edge to", func() { matching.Bipartite(2, 1, edge) }},
		{"matrix: shapes", func() { matrix.New[modulus](2, 3).Mul(matrix.New[modulus](2, 3)) }},
		{"matrix: negative", func() { matrix.Identity[modulus](1).Pow(-1) }},
		{"modint: modulus", func() { modint.New[hugeModulus](1) }},
		{"modint: no inverse", func() { modint.New[modulus](0).Inv() }},
		{"ordered: rank", func() { ordered.NewSet[int]().At(0) }},
		{"prime: only positive", func() { prime.Factor(0) }},
		{"prime: primitive root", func() { prime.PrimitiveRoot(8) }},
		{"segtree: negative", func() { segtree.New(segtree.Sum[int]{}, -1) }},
		{"segtree: index", func() { sums().Set(3, 1) }},
		{"segtree: range", func() { sums().Query(0, 4) }},
		{"strhash: the base", func() { strhash.New(strhash.Base{}, []byte("a")) }},
		{"tree: the graph is not", func() { tree.New(graph.Undirected(3, edge), 0) }},
		{"tree: the graph is not", func() { tree.New(graph.Undirected(3, append(edge, edge...)), 0) }},
		{"tree: the graph must", func() { tree.Decompose(graph.Directed(2, edge)) }},
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.HasPrefix(got, c.want) {
					t.Errorf("got the panic %q, want %q", got, c.want)
				}
			}()
			c.call()
		}()
	}
}
