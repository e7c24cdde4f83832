package load_test

import (
	"errors"
	"fmt"
	"go/ast"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/gotest"
	"github.com/oigo-cp/oigo/bundler/internal/load"
)

func mustLoad(t *testing.T, dir string, opts load.Options) *load.Program {
	t.Helper()
	p, err := load.Load(t.Context(), dir, opts)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// inputs lists the program's files by their names in dir.
func inputs(p *load.Program, dir string) string {
	return filepath.ToSlash(strings.ReplaceAll(strings.Join(p.Inputs(), " "), dir+string(filepath.Separator), ""))
}

func TestPackagesComeAfterTheirImports(t *testing.T) {
	t.Parallel()
	p := mustLoad(t, gotest.Module(t, `
-- main.go --
package main
import ("m/a"; "unsafe")
func main() { println(unsafe.Sizeof(a.A)) }
-- a/a.go --
package a
import "m/z"
var A = z.Z
-- z/z.go --
package z
const Z = 1
-- unused/unused.go --
package unused
broken
`), load.Options{})
	var paths []string
	for _, pkg := range p.Packages {
		paths = append(paths, pkg.Types.Path())
	}
	if got := strings.Join(paths, " "); got != "m/z m/a m" || p.Main != p.Packages[2] {
		t.Errorf("the packages are %s", got)
	}
	if a := p.Packages[1].Types.Scope().Lookup("A"); p.Owner(a) != p.Packages[1] || p.IsStd(a) || a.Type().String() != "int" {
		t.Errorf("A is %v", a)
	}
}

func TestWhichFilesAreLoaded(t *testing.T) {
	dir := gotest.Module(t, `
-- main.go --
package main
func main() {}
-- judge.go --
//go:build judge

package main
-- local.go --
//go:build !judge

package main
-- own.go --
//go:build own

package main
-- main_test.go --
package main
-- earlier.go --
`+load.Header+`

package main
func main() {}
`)
	for _, c := range []struct {
		goFlags string
		debug   bool
		want    string
	}{
		{"", false, "go.mod judge.go main.go"},
		{"", true, "go.mod local.go main.go"},
		{"-tags=own", false, "go.mod judge.go main.go own.go"},
		{"-tags=own,judge", true, "go.mod local.go main.go own.go"},
	} {
		t.Setenv("GOFLAGS", c.goFlags)
		if got := inputs(mustLoad(t, dir, load.Options{Debug: c.debug}), dir); got != c.want {
			t.Errorf("GOFLAGS %q, Debug %t: got %s, want %s", c.goFlags, c.debug, got, c.want)
		}
	}
}

func TestOffsetsFitTextWithWindowsLineEnds(t *testing.T) {
	t.Parallel()
	p := mustLoad(t, gotest.Module(t, "-- main.go --\n\ufeffpackage main\r\n/* a\r\nb */\r\nfunc main() {}\r\n"), load.Options{})
	file := p.Main.Files[0]
	comment := file.Syntax.Comments[0]
	if got := string(file.Slice(comment.Pos(), comment.End())); got != "/* a\nb */" {
		t.Errorf("the comment is %q", got)
	}
}

func TestALargeLibraryLosesOnlyUnreachableBodies(t *testing.T) {
	t.Parallel()
	const archive = `
-- main.go --
package main
import "m/lib"
func main() { lib.Run() }
-- lib/lib.go --
package lib
import "unsafe"
type t struct{ inner }
type inner int
type alias = inner
type unused int
func (inner) String() string { return helper() }
func (alias) hidden() int { return 1 }
func (inner) unasked() int { return 1 }
func (unused) Exported() int { return 1 }
func helper() string { return "live" }
func dead[T any]() { println(unsafe.Sizeof(1)) }
var _ = start()
func start() int { return interface{ hidden() int }(t{}).hidden() }
func init() { println() }
func Run() { println(t{}.inner) %s }
`
	padding := "-- lib/padding.go --\npackage lib\n\n" + strings.Repeat("// Nothing.\n", 10000)
	for extra, want := range map[string]string{"": "", padding: "unasked Exported dead"} {
		var dropped []string
		for _, decl := range mustLoad(t, gotest.Module(t, fmt.Sprintf(archive, "")+extra), load.Options{}).Packages[0].Files[0].Syntax.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body == nil {
				dropped = append(dropped, fn.Name.Name)
			}
		}
		if got := strings.Join(dropped, " "); got != want {
			t.Errorf("with %d more bytes, dropped %q, want %q", len(extra), got, want)
		}
	}
	_, err := load.Load(t.Context(), gotest.Module(t, fmt.Sprintf(archive, "; x := 1")+padding), load.Options{})
	if refusal, ok := errors.AsType[diag.Refusal](err); !ok || refusal[0].Pos.Line != 16 || !strings.Contains(refusal[0].Message, "not used") {
		t.Errorf("an error in reachable code gives %v", err)
	}
}

func TestADamagedIndexIsOnlySlower(t *testing.T) {
	t.Parallel()
	dir := gotest.Module(t, "-- main.go --\npackage main\nimport \"math/bits\"\nfunc main() { println(bits.Len(1)) }\n")
	cacheDir := t.TempDir()
	mustLoad(t, dir, load.Options{CacheDir: cacheDir})
	indexes, _ := filepath.Glob(filepath.Join(cacheDir, "*", "*", "std"))
	if len(indexes) != 1 {
		t.Fatalf("the cache holds %v", indexes)
	}
	if err := os.WriteFile(indexes[0], []byte("\x00\nmath/bits\t"+filepath.Join(dir, "gone")+"\nfmt\t/"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, cacheDir := range []string{cacheDir, filepath.Join(dir, "go.mod", "not a folder")} {
		if imports := mustLoad(t, dir, load.Options{CacheDir: cacheDir}).Main.Types.Imports(); imports[0].Scope().Lookup("Len") == nil {
			t.Errorf("with the cache in %s, math/bits has no Len", cacheDir)
		}
	}
}
