package lib

import (
	"bytes"
	"go/ast"
	"go/doc"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	library "github.com/oigo-cp/oigo/solutions/lib"
)

const module = "github.com/oigo-cp/oigo"

// A workspace is the folder of a module that holds a copy of the library.
type workspace string

// A program is a main package in a workspace, with what it must print.
type program struct{ name, dir, output string }

func newWorkspace(t *testing.T) workspace {
	w := workspace(t.TempDir())
	w.write(t, "go.mod", "module "+module+"\n\ngo 1.26\n")
	if err := os.CopyFS(w.path("solutions/lib"), library.Files); err != nil {
		t.Fatal(err)
	}
	return w
}

func (w workspace) path(name string) string {
	return filepath.Join(string(w), filepath.FromSlash(name))
}

func (w workspace) write(t *testing.T, name, text string) {
	if err := os.MkdirAll(filepath.Dir(w.path(name)), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(w.path(name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func (w workspace) add(t *testing.T, name, source, output string) program {
	w.write(t, "programs/"+name+"/main.go", source)
	return program{name, w.path("programs/" + name), output}
}

// examples adds a program for each example of the packages that match a pattern.
func (w workspace) examples(t *testing.T, packages string) []program {
	var programs []program
	names, _ := fs.Glob(library.Files, packages+"/*_test.go")
	for _, name := range names {
		fset := token.NewFileSet()
		for _, example := range doc.Examples(parse(t, fset, name)) {
			var source bytes.Buffer
			if example.Play == nil || format.Node(&source, fset, example.Play) != nil {
				t.Fatalf("%s: Example%s is not a whole program", name, example.Name)
			}
			programs = append(programs, w.add(t, path.Dir(name)+"-Example"+example.Name, source.String(), example.Output))
		}
	}
	if len(programs) == 0 {
		t.Fatalf("no examples in %s", packages)
	}
	return programs
}

func parse(t *testing.T, fset *token.FileSet, name string) *ast.File {
	source, err := library.Files.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	// go/doc needs the resolved objects to tell which imports an example uses.
	file, err := parser.ParseFile(fset, name, source, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func importOf(name, pkg string) string {
	return strings.TrimSpace("import "+name) + ` "` + module + "/solutions/lib/" + pkg + "\"\n"
}
