package lower_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/oigo-cp/oigo/bundler/internal/gotest"
	"github.com/oigo-cp/oigo/bundler/internal/minify"
)

const randomPrelude = `package main

import "fmt"

var (
	ticks int
	kept  []func() int
)

func coin(n int) bool { ticks++; return ticks < 500 && ticks*7919%31%n == 0 }

func seq(n int) func(func(int) bool) {
	return func(yield func(int) bool) {
		defer fmt.Print("|")
		for i := 0; i < n && yield(i); i++ {
		}
	}
}

func report(n int) { fmt.Print("d", n, recover()) }

func try(f func() int) {
	ticks, kept = 0, nil
	defer func() {
		fmt.Print(recover())
		for _, k := range kept {
			fmt.Print(" ", k())
		}
		fmt.Println()
	}()
	fmt.Print("=", f())
}
`

// A nest writes random loops whose variables share a few names, some of which generated code wants too.
type nest struct {
	*rand.Rand
	strings.Builder
	labels int
}

func (n *nest) pick(options ...string) string { return options[n.IntN(len(options))] }

func (n *nest) block(depth int, variables, labels []string) {
	for range 1 + n.IntN(4) {
		if depth < 3 && (labels == nil || n.IntN(3) == 0) {
			n.loop(depth, variables, labels)
			continue
		}
		statement := n.pick(
			"fmt.Print($v)", "fmt.Print(min($v, 1))", "$v += 1", "kept = append(kept, func() int { return $v })",
			"kept = append(kept, func() int { $v++; return $v })", "{ p := &$v; kept = append(kept, func() int { return *p }) }",
			"defer report($v)", "defer func() { r += $v }()", "if coin(3) { break }", "if coin(3) { continue }",
			"if coin(3) { break $l }", "if coin(3) { continue $l }", "if coin(5) { goto $l }", "if coin(7) { return $v }",
			"if coin(9) { panic($v) }", "switch { case coin(2): break; case coin(2): continue }")
		fmt.Fprintln(n, strings.NewReplacer("$v", n.pick(variables...), "$l", n.pick(labels...)).Replace(statement))
	}
}

func (n *nest) loop(depth int, variables, labels []string) {
	n.labels++
	label, name := fmt.Sprint("L", n.labels), n.pick("i", "j", "loop", "count", "end", "exit", "value", "true", "bool")
	header := n.pick("$v := range 3", "$v := range seq(3)", "$v := range seq(2)", "_, $v := range []int{2, 0}", "$v := 0; $v < 3; $v++",
		"$v := 0; func() (ok any) { kept = append(kept, func() int { return $v }); return $v < 2 }() == (0 == 0); $v++")
	fmt.Fprintf(n, "%s: for %s {\nif coin(11) && %s > 9 { continue %[1]s }\n", label, strings.ReplaceAll(header, "$v", name), name)
	n.block(depth+1, append(slices.Clone(variables), name), append(slices.Clone(labels), label))
	n.WriteString("}\n")
}

func TestRandomLoopNests(t *testing.T) {
	n := nest{Rand: rand.New(rand.NewPCG(1, 18))}
	n.WriteString(randomPrelude + "func main() {\n")
	for range 60 {
		n.WriteString("try(func() (r int) {\n")
		n.block(0, nil, nil)
		n.WriteString("return -1\n})\n")
	}
	n.WriteString("}\n")

	result, err := to(t, n.String(), "1.18")
	if err != nil {
		t.Fatal(err)
	}
	short, err := minify.Source(result.File, minify.Options{Level: minify.Everything})
	if err != nil {
		t.Fatal(err)
	}
	// Without optimisation these compile several times faster.
	want := gotest.Output(t, "go", []byte(n.String()), "-gcflags=-N -l")
	if diff := cmp.Diff(want, gotest.Output(t, "go", short, "-gcflags=-N -l -lang=go1.18")); diff != "" {
		t.Errorf("lowered and minified, it prints otherwise (-want +got):\n%s", diff)
	}
}
