package lib

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
)

func TestFilesHoldsEveryPackage(t *testing.T) {
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".go" && path.Dir(name) != "." {
			_, err = fs.Stat(Files, name)
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}

func TestEveryPackageHasAnExampleAndIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/library.md")
	if err != nil {
		t.Fatal(err)
	}
	packages, _ := Files.ReadDir(".")
	for _, p := range packages {
		if example, _ := Files.ReadFile(p.Name() + "/example_test.go"); !strings.Contains(string(example), "// Output:") {
			t.Errorf("%s has no runnable example", p.Name())
		}
		if !strings.Contains(string(manual), "| [`"+p.Name()+"`]") {
			t.Errorf("docs/library.md does not list %s", p.Name())
		}
	}
}

func TestNoPackageWorksAtStartUp(t *testing.T) {
	names, _ := fs.Glob(Files, "*/*.go")
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && f.Recv == nil && f.Name.Name == "init" {
				t.Errorf("%s has an init function", name)
			}
			if d, ok := decl.(*ast.GenDecl); ok && d.Tok == token.VAR {
				t.Errorf("%s has a package-level variable", name)
			}
		}
	}
}
