package rename_test

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/bundler/internal/gotest"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
	"github.com/oigo-cp/oigo/bundler/internal/rename"
)

func program(t *testing.T, main, lib string) *prune.Program {
	t.Helper()
	return gotest.Program(t, "-- main.go --\npackage main\nimport \"m/lib\"\n"+main+"\n-- lib/lib.go --\npackage lib\n"+lib+"\n")
}

// declared returns what live code declares, the library's first.
func declared(p *prune.Program) (objects []types.Object) {
	for _, d := range p.Decls {
		d.Inspect(func(n ast.Node) bool {
			if id, ok := n.(*ast.Ident); ok && p.Info.Defs[id] != nil {
				objects = append(objects, p.Info.Defs[id])
			}
			return true
		})
	}
	return objects
}

// changes lists all that the names change, as "lib.T=LibT".
func changes(p *prune.Program, names *rename.Names) string {
	var list []string
	for _, obj := range declared(p) {
		if names.Of(obj) != obj.Name() {
			list = append(list, obj.Pkg().Name()+"."+obj.Name()+"="+names.Of(obj))
		}
	}
	for _, path := range names.Imports() {
		if name, isAlias := names.Import(path); isAlias {
			list = append(list, path+"="+name)
		}
	}
	for _, alias := range names.Aliases() {
		list = append(list, "type "+alias.Name+"="+alias.Type)
	}
	return strings.Join(slices.Compact(list), " ")
}

func TestChoose(t *testing.T) {
	for _, c := range []struct {
		name, main, lib string
		needs           rename.Needs
		printed         string // the package whose types are printed
		want            string
	}{
		{name: "nothing collides", main: `func main() { lib.F() }`, lib: `func F() { println() }`},
		{name: "dead code takes no name", main: `func F() {}; func main() { lib.F() }`, lib: `func F() { println() }`},
		{name: "the solution wins", main: `var V = lib.V; func main() { println(V) }`, lib: `var V int`, want: "lib.V=LibV"},
		{name: "an unexported name stays so", main: `var v = lib.F(); func main() { println(v) }`, lib: `var v int; func F() int { return v }`, want: "lib.v=libV"},
		{name: "a new name is fresh", main: `var V, LibV = lib.V, 1; func main() { println(V, LibV) }`, lib: `var V int`, want: "lib.V=LibV2"},
		{name: "a local would capture", main: `func main() { V := 1; println(V, lib.V) }`, lib: `var V int`, want: "lib.V=LibV"},
		{name: "a local elsewhere would not", main: `func main() { { V := 1; println(V) }; println(lib.V) }`, lib: `var V int`},
		{name: "a builtin would be hidden", main: `func main() { println(len(lib.F())) }`, lib: `var len = "a"; func F() string { return len }`, want: "lib.len=libLen"},
		{name: "generated code needs a builtin", main: `var new = lib.V; func main() { println(new) }`, lib: `var V int`,
			needs: rename.Needs{Predeclared: []string{"new"}}, want: "main.new=mainNew"},
		{name: "an import yields to the solution", main: `var bits = lib.V; func main() { println(bits) }`, lib: `import "math/bits"; var V = bits.Len(1)`, want: "math/bits=stdbits"},
		{name: "a library's init is called by name", main: `func init() { println() }; func main() { println(lib.V) }`, lib: `var V int; func init() { V++ }`, want: "lib.init=initLib"},
		{name: "an embedded field follows its type", main: `type T struct{ lib.T }; func main() { _ = T{} }`, lib: `type T int`, want: "lib.T=LibT main.T=LibT"},
		{name: "a printed type chooses first", main: `type T lib.T; func main() { _ = T(1) }`, lib: `type T int`, printed: "lib", want: "main.T=MainT"},
		{name: "a printed type keeps its name past a local", main: `func main() { T := 1; println(lib.T(T)) }`, lib: `type T int`, printed: "lib", want: "type LibT=T"},
		{name: "local types may share a name", main: `func main() { type t int; println(t(1), lib.F()) }`, lib: `func F() any { type t int; return t(1) }`},
		{name: "unless they must be told apart", main: `func main() { type t int; println(t(1), lib.F()) }`, lib: `func F() any { type t int; return t(1) }`,
			needs: rename.Needs{UniqueTypes: true}, want: "lib.t=libT main.t=mainT"},
		{name: "another package's method must not fit an interface",
			main: `func main() { _, ok := lib.V.(interface{ m() }); println(ok) }`,
			lib:  `type t int; func (t) m() { println() }; var V any = func() any { t(1).m(); return t(1) }()`, want: "lib.m=libM"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			p := program(t, c.main, c.lib)
			c.needs.Printed = slices.DeleteFunc(declared(p), func(obj types.Object) bool {
				_, isType := obj.(*types.TypeName)
				return !isType || obj.Pkg().Name() != c.printed
			})
			names, err := rename.Choose(p, c.needs)
			if err != nil {
				t.Fatal(err)
			}
			if got := changes(p, names); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestFreshNamesAvoidAllOthers(t *testing.T) {
	t.Parallel()
	names, err := rename.Choose(program(t, `func main() { local := lib.V; println(local) }`, `var V int`), rename.Needs{})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, base := range []string{"local", "local", "cap", "for", "free"} {
		got = append(got, names.Fresh(base))
	}
	if want := []string{"local2", "local3", "cap2", "for2", "free"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
