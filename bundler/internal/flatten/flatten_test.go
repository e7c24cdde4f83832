package flatten_test

import (
	"flag"
	"go/ast"
	"go/format"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"github.com/oigo-cp/oigo/bundler/internal/flatten"
	"github.com/oigo-cp/oigo/bundler/internal/gofile"
	"github.com/oigo-cp/oigo/bundler/internal/gotest"
	"github.com/oigo-cp/oigo/bundler/internal/linemap"
	"github.com/oigo-cp/oigo/bundler/internal/printed"
)

var update = flag.Bool("update", false, "rewrite the expected files in testdata")

func write(t *testing.T, archive string, opts flatten.Options) *gofile.File {
	t.Helper()
	p := gotest.Program(t, archive)
	opts.Printed = printed.Find(p)
	flat, _, err := flatten.Write(t.Context(), p, opts)
	if err != nil {
		t.Fatal(err)
	}
	file := &gofile.File{Src: flat, Importer: p.Std}
	if err := file.Verify(); err != nil {
		t.Fatalf("%v\n%s", err, flat)
	}
	return file
}

// Each archive in testdata is a module, and ends with the flat file that it gives, as "want".
func TestFlatFiles(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txtar")
	if len(names) == 0 {
		t.Fatal("no cases")
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(name)
			if err != nil {
				t.Fatal(err)
			}
			old := strings.Contains(name, "old-compiler")
			file := write(t, string(txtar.Format(archive)), flatten.Options{OldCompiler: old, FoldsCalls: old})
			got, err := format.Source(linemap.Strip(file.Src))
			if err != nil {
				t.Fatal(err)
			}
			want := &archive.Files[len(archive.Files)-1]
			if *update {
				want.Data = got
				if err := os.WriteFile(name, txtar.Format(archive), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			if diff := cmp.Diff(string(want.Data), string(got)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// Each string says where it stands.
func TestDirectivesNameTheUsersLines(t *testing.T) {
	t.Parallel()
	file := write(t, `-- main.go --
package main
import ("fmt"; "m/lib")
var dead, V = 1,
	"main.go:4"
func main() {
	if false {
		println()
	}
	fmt.Printf("%T" +
		"%s", lib.T(1), "main.go:10")
	println(lib.
		V, V, "main.go:12")
}
-- lib/lib.go --
package lib
type T int
var (
	dead = 1
	V = "lib.go:5"
)
`, flatten.Options{})
	checked := 0
	for n := range ast.Preorder(file.Syntax) {
		if literal, ok := n.(*ast.BasicLit); ok && strings.Contains(literal.Value, ".go:") {
			at := file.Fset.Position(literal.Pos())
			at.Filename, at.Column = filepath.Base(at.Filename), 0
			if checked++; `"`+at.String()+`"` != literal.Value {
				t.Errorf("%s is said to be at %s", literal.Value, at)
			}
		}
	}
	if checked != 4 {
		t.Errorf("found %d of the 4 strings in:\n%s", checked, file.Src)
	}
}

func TestOnlyOperandsWithChangedNamesAreWrapped(t *testing.T) {
	t.Parallel()
	file := write(t, `-- main.go --
package main
import ("fmt"; "m/lib")
type own int
func main() { fmt.Printf("%T %-9T %v %#v", own(1), lib.T(2), lib.T(3), []lib.T{}) }
-- lib/lib.go --
package lib
type T int
`, flatten.Options{})
	const want = `fmt.Printf("%T %-9Y %v %#v", own(1), originalNames{T(2)}, T(3), originalNames{[]T{}})`
	if !strings.Contains(string(file.Src), want) {
		t.Errorf("%s\nis not in:\n%s", want, file.Src)
	}
}
