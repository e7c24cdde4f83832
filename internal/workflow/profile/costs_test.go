package profile

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	pprof "github.com/google/pprof/profile"

	"github.com/oigo-cp/oigo/judge"
)

func TestCostsAreNamedFromTheSourceAndReadByPprof(t *testing.T) {
	path := filepath.Join(t.TempDir(), "graph.go")
	source := "\ufeffpackage graph\r\n" + `var table = build()
func (g *Graph[T]) Walk() {
	dfs = func(v int) {
		sort.Slice(g.next, func(i, j int) bool {
			return i < j
		})
	}
}
`
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	costs := []judge.LineCost{{Instructions: 1}, {File: path, Line: 5, Instructions: 100, Bytes: 64, Allocations: 2}}
	for _, line := range []int{2, 4, 5, 6} {
		costs = append(costs, judge.LineCost{File: path, Line: line, Instructions: int64(line)})
	}
	encoded, err := Encode(Describe(costs))
	if err != nil {
		t.Fatal(err)
	}
	parsed, err := pprof.ParseData(encoded)
	if err != nil {
		t.Fatal(err)
	}
	got := []string{parsed.DefaultSampleType}
	for _, sample := range parsed.Sample {
		line := sample.Location[0].Line[0]
		got = append(got, fmt.Sprint(line.Function.Name, ":", line.Line, sample.Value))
	}
	want := []string{
		"instructions", outside + ":0 [1 0 0]", "graph.(*Graph[T]).Walk.dfs:5 [105 64 2]",
		"graph.init:2 [2 0 0]", "graph.(*Graph[T]).Walk:4 [4 0 0]", "graph.(*Graph[T]).Walk.dfs.func:6 [6 0 0]",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
