// Workloads runs the workload that its argument names, and prints a checksum.
// Each has a twin in ../testdata/twin.cpp that does the same with ac-library.
package main

import (
	"os"

	"github.com/oigo-cp/oigo/solutions/lib/convolution"
	"github.com/oigo-cp/oigo/solutions/lib/dsu"
	"github.com/oigo-cp/oigo/solutions/lib/fastio"
	"github.com/oigo-cp/oigo/solutions/lib/fenwick"
	"github.com/oigo-cp/oigo/solutions/lib/flow"
	"github.com/oigo-cp/oigo/solutions/lib/graph"
	"github.com/oigo-cp/oigo/solutions/lib/modint"
	"github.com/oigo-cp/oigo/solutions/lib/segtree"
	"github.com/oigo-cp/oigo/solutions/lib/suffix"
)

func main() {
	workloads := map[string]func(){
		"segtree": pointUpdates, "lazy-segtree": rangeUpdates, "fenwick": prefixSums, "dsu": merges,
		"maxflow": maximumFlows, "scc": components, "convolution": products, "suffix-array": suffixes,
	}
	workloads[os.Args[1]]()
	out := fastio.NewWriter(os.Stdout)
	out.Uint64(checksum)
	out.Flush()
}

var state, checksum uint64

// random returns a number in [0, n), for n < 2^32.
func random(n int) int {
	state = state*6364136223846793005 + 1442695040888963407
	return int(state >> 32 * uint64(n) >> 32)
}

func randomRange(n int) (l, r int) {
	l, r = random(n+1), random(n+1)
	return min(l, r), max(l, r)
}

func randomValues(n, limit int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = random(limit)
	}
	return values
}

func record(x int) { checksum = checksum*1000003 + uint64(x) }

func pointUpdates() {
	const n = 500_000
	t := segtree.From(segtree.Max[int]{}, randomValues(n, 1e9))
	for range 500_000 {
		t.Set(random(n), random(1e9))
		record(t.Query(randomRange(n)))
		limit := 1e9 - random(1e6)
		record(t.MaxRight(random(n), func(x int) bool { return x < limit }))
	}
}

type (
	mint   = modint.Int[modint.Mod998244353]
	span   struct{ sum, length mint }
	affine struct{ times, plus mint }
	// affineSums is the action of x → times·x + plus on sums.
	affineSums struct{}
)

func newMint(x int) mint { return modint.New[modint.Mod998244353](x) }

func (affineSums) Identity() span { return span{} }

func (affineSums) Combine(a, b span) span { return span{a.sum.Add(b.sum), a.length.Add(b.length)} }

func (affineSums) Apply(f affine, s span) span {
	return span{f.times.Mul(s.sum).Add(f.plus.Mul(s.length)), s.length}
}

func (affineSums) Compose(f, g affine) affine {
	return affine{g.times.Mul(f.times), g.times.Mul(f.plus).Add(g.plus)}
}

func rangeUpdates() {
	const n = 500_000
	spans := make([]span, n)
	for i := range spans {
		spans[i] = span{newMint(random(1e9)), newMint(1)}
	}
	t := segtree.LazyFrom(affineSums{}, spans)
	for range 150_000 {
		l, r := randomRange(n)
		t.Update(l, r, affine{newMint(random(1e9)), newMint(random(1e9))})
		record(t.Query(randomRange(n)).sum.Value())
	}
}

func prefixSums() {
	const n = 500_000
	t := fenwick.New[int](n)
	for range 2_000_000 {
		t.Add(random(n), random(1e9))
		record(t.Sum(randomRange(n)))
	}
}

func merges() {
	const n = 500_000
	for range 10 {
		sets := dsu.New(n)
		for range n {
			sets.Merge(random(n), random(n))
			record(sets.Size(random(n)))
		}
	}
}

// maximumFlows solves a bipartite matching and a grid with mixed capacities.
func maximumFlows() {
	const half = 30_000
	g := flow.NewNetwork[int](2*half + 2)
	for v := range half {
		g.AddEdge(2*half, v, 1)
		g.AddEdge(half+v, 2*half+1, 1)
	}
	for range 3 * half {
		g.AddEdge(random(half), half+random(half), 1)
	}
	record(g.MaxFlow(2*half, 2*half+1))

	const side, cells = 150, 150 * 150
	g = flow.NewNetwork[int](cells + 2)
	for row := range side {
		g.AddEdge(cells, row*side, 1e9)
		g.AddEdge(row*side+side-1, cells+1, 1e9)
	}
	for v := range cells {
		if v%side < side-1 {
			g.AddEdge(v, v+1, random(1000))
		}
		if v+side < cells {
			g.AddEdge(v, v+side, random(1000))
			g.AddEdge(v+side, v, random(1000))
		}
	}
	record(g.MaxFlow(cells, cells+1))
}

func components() {
	const n = 300_000
	for _, m := range []int{n, 2 * n, 4 * n} {
		var edges []graph.Edge
		for range m {
			edges = append(edges, graph.Edge{From: random(n), To: random(n)})
		}
		// The order of the groups is not unique, so the checksum ignores it.
		total := 0
		for _, group := range graph.SCC(graph.Directed(n, edges)).Groups() {
			total += len(group) * len(group) * (group[0] + 1)
		}
		record(total)
	}
}

func products() {
	const n = 500_000
	for range 2 {
		for _, x := range convolution.Mod(randomValues(n, 998244353), randomValues(n, 998244353), 998244353) {
			record(x)
		}
	}
	for _, x := range convolution.Exact(randomValues(n/2, 1e6), randomValues(n/2, 1e6)) {
		record(x)
	}
}

func suffixes() {
	for _, letters := range []int{2, 26} {
		text := make([]byte, 1_000_000)
		for i := range text {
			text[i] = 'a' + byte(random(letters))
		}
		array := suffix.OfString(string(text))
		for i, shared := range suffix.LCP(text, array) {
			record(array[i] + shared)
		}
	}
}
