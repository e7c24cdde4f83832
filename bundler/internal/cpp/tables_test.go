package cpp_test

import (
	"fmt"
	"strings"
	"testing"
)

func rows(n int, format string) string {
	var out strings.Builder
	for i := range n {
		fmt.Fprintf(&out, format+",", i)
	}
	return out.String()
}

// A precomputed table that nearly fills a source file must compile within SIO's memory.
func TestLargeTablesCompileInLittleMemory(t *testing.T) {
	t.Parallel()
	needCompiler(t)
	src := fmt.Sprintf(`package main
import "os"
type node struct{ id int; tag any }
var lists, byKey = [][]int{%s}, map[int][]string{%s}
var calls int
func next() int { calls++; return calls }
func main() {
	nodes := []*node{%s}
	os.Exit(lists[2500][0]/100 + len(byKey[123][0]) + nodes[149].id - nodes[50].tag.(int))
}`, rows(3000, "{%d, calls}"), rows(150, `%d: {"%[1]d"}`), rows(150, "{next(), %d}"))
	files := map[string]string{"main.cpp": translate(t, src, installedGo())}
	got := buildAndRun(t, files, "sh", "-c", "ulimit -v 524288 && g++ -O3 -std=c++17 -DOIGO_GC_STRESS -o program main.cpp")
	if want := 25 + 3 + 150 - 50; got.Status != want {
		t.Errorf("status %d, want %d", got.Status, want)
	}
}
