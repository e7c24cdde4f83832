package lib

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	library "github.com/oigo-cp/oigo/solutions/lib"
)

func TestSampleOfExamples(t *testing.T) {
	// Between them these have inferred type parameters, an iterator and a backported package.
	programs := slices.DeleteFunc(newWorkspace(t).examples(t, "*"), func(p program) bool {
		return p.name != "segtree-ExampleLazy" && p.name != "ordered-ExampleMap"
	})
	if len(programs) != 2 {
		t.Fatalf("the sample is %v", programs)
	}
	checkAll(t, programs, installedGo("go1.18-by-flag", "1.18"), cppFor(t, "sio"))
}

func TestDebugLeavesNoTrace(t *testing.T) {
	p := newWorkspace(t).examples(t, "debug")[0]
	for _, target := range []target{installedGo("go", ""), cppFor(t, "sio")} {
		if trace := regexp.MustCompile(`.*(running total|Enabled|Printf).*`).Find(target.bundle(t, p)); trace != nil {
			t.Errorf("%s: the bundle has %s", target.name, trace)
		}
	}
}

func TestUnusedImportsAddNothing(t *testing.T) {
	var imports strings.Builder
	packages, _ := library.Files.ReadDir(".")
	for _, pkg := range packages {
		imports.WriteString(importOf("_", pkg.Name()))
	}
	w, plain := newWorkspace(t), installedGo("go", "")
	want := plain.bundle(t, w.add(t, "empty", "package main\nfunc main() {}\n", ""))
	got := plain.bundle(t, w.add(t, "empty", "package main\n"+imports.String()+"func main() {}\n", ""))
	if string(got) != string(want) {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
