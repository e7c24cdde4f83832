//go:build conformance

package lib

import (
	"fmt"
	"go/ast"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	library "github.com/oigo-cp/oigo/solutions/lib"
	"github.com/oigo-cp/oigo/tests/internal/oldgo"
)

func TestConformanceExamples(t *testing.T) {
	checkAll(t, newWorkspace(t).examples(t, "*"), allTargets(t)...)
}

// The examples show a package; its property tests reach nearly every line of it.
func TestConformancePropertyTests(t *testing.T) {
	targets := allTargets(t)
	for i := range targets {
		targets[i].options.SourceLimit = 0 // the naive versions bring in math/big
	}
	checkAll(t, newWorkspace(t).propertyTests(t), targets...)
}

func allTargets(t *testing.T) []target {
	toolchains, err := oldgo.Toolchains()
	if err != nil {
		t.Fatal(err)
	}
	targets := []target{installedGo("go", "")}
	for _, toolchain := range toolchains {
		old := installedGo("go"+toolchain.Version, toolchain.Version)
		old.build = func(t *testing.T, source []byte) (string, error) {
			return toolchain.Build(t.Context(), t.TempDir(), source)
		}
		targets = append(targets, old)
	}
	if !slices.ContainsFunc(targets, func(target target) bool { return target.name == "go1.18" }) {
		t.Logf("SKIPPED a real Go 1.18: add its GOROOT to %s", oldgo.Variable)
		targets = append(targets, installedGo("go1.18-by-flag", "1.18"))
	}
	return append(targets, cppFor(t, "sio"), cppFor(t, "szkopul"))
}

// propertyTests turns each package's tests into ordinary code, and adds a program that calls them.
func (w workspace) propertyTests(t *testing.T) []program {
	const standIn = `"` + module + `/testing"`
	source, err := os.ReadFile("testdata/testing.go")
	if err != nil {
		t.Fatal(err)
	}
	w.write(t, "testing/testing.go", string(source))

	var programs []program
	names, _ := fs.Glob(library.Files, "*/*_test.go")
	for _, name := range names {
		pkg, file := path.Dir(name), parse(t, token.NewFileSet(), name)
		// The tests of debug and fastio need files and pipes.
		if file.Name.Name != pkg || pkg == "debug" || pkg == "fastio" {
			continue
		}
		source, _ := library.Files.ReadFile(name)
		w.write(t, "solutions/lib/"+strings.TrimSuffix(name, "_test.go")+"_checks.go", strings.Replace(string(source), `"testing"`, standIn, 1))
		var calls, output strings.Builder
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && strings.HasPrefix(f.Name.Name, "Test") {
				fmt.Fprintf(&calls, "%s.%s(t)\nprintln(%[2]q)\n", pkg, f.Name.Name)
				fmt.Fprintln(&output, f.Name.Name)
			}
		}
		main := fmt.Sprintf("package main\nimport %s\n%sfunc main() {\nt := new(testing.T)\n%s}\n", standIn, importOf("", pkg), &calls)
		programs = append(programs, w.add(t, strings.TrimSuffix(path.Base(name), "_test.go"), main, output.String()))
	}
	return programs
}
