package templates_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"
	"golang.org/x/tools/go/packages"

	"github.com/oigo-cp/oigo/templates"
)

const fastIO = "github.com/oigo-cp/oigo/solutions/lib/fastio"

type importer map[string]*types.Package

func (i importer) Import(path string) (*types.Package, error) { return i[path], nil }

var loadImports = sync.OnceValues(func() (importer, error) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes},
		fastIO, "bufio", "errors", "fmt", "math/rand/v2", "os")
	imports := importer{}
	for _, p := range loaded {
		imports[p.PkgPath] = p.Types
	}
	return imports, err
})

func typeCheck(t *testing.T, files templates.Files) {
	t.Helper()
	imports, err := loadImports()
	if err != nil {
		t.Fatal(err)
	}
	positions := token.NewFileSet()
	programs := map[string][]*ast.File{}
	for name, source := range files {
		if path.Ext(name) == ".go" {
			file, err := parser.ParseFile(positions, name, source, 0)
			if err != nil {
				t.Fatal(err)
			}
			programs[path.Dir(name)] = append(programs[path.Dir(name)], file)
		}
	}
	for dir, program := range programs {
		if _, err := (&types.Config{Importer: imports}).Check("main", positions, program, nil); err != nil {
			t.Fatalf("%v\n%s", err, files[path.Join(dir, "main.go")])
		}
	}
}

func generate(t *testing.T, p templates.Problem) templates.Files {
	t.Helper()
	p.FastIO = fastIO
	files, _, err := p.Generate()
	if err != nil {
		t.Fatalf("%+v: %v", p, err)
	}
	typeCheck(t, files)
	return files
}

func wantText(t *testing.T, source []byte, want string) {
	t.Helper()
	if !strings.Contains(strings.ReplaceAll(string(source), "\t", ""), strings.ReplaceAll(want, "\t", "")) {
		t.Errorf("no\n%s\nin\n%s", want, source)
	}
}

func TestEveryCombinationCompiles(t *testing.T) {
	for _, kind := range templates.Kinds() {
		for _, protocol := range []string{"", "testlib", "kattis"} {
			for _, p := range []templates.Problem{{}, {Blank: true}, {Input: "n m; a[n]; (u v)[m]"}} {
				if kind == templates.Library && p.Input != "" {
					continue
				}
				p.Kind, p.Config.Protocol, p.Generator = kind, protocol, true
				p.Checker = kind != templates.Interactive
				p.Brute = p.Checker && kind != templates.Library
				generate(t, p)
			}
		}
	}
}

func TestReadingCode(t *testing.T) {
	main := generate(t, templates.Problem{Input: "n m; a[2*(n-1)]; (u v)[m]\nquery(k s[k]:string)[n]; g[n][m]:char"})["main.go"]
	wantText(t, main, "func solve(out *fastio.Writer, n int, m int, a []int, u []int, v []int, query []queryRow, g [][]byte) {")
	wantText(t, main, `
	n := in.Int()
	m := in.Int()
	a := in.Ints(2 * (n - 1))
	u := make([]int, m)
	v := make([]int, m)
	for i := range m {
		u[i] = in.Int()
		v[i] = in.Int()
	}
	query := make([]queryRow, n)
	for i := range n {
		query[i].k = in.Int()
		query[i].s = make([]string, query[i].k)
		for j := range query[i].k {
			query[i].s[j] = in.Word()
		}
	}
	g := make([][]byte, n)
	for i := range n {
		g[i] = make([]byte, m)
		for j := range m {
			g[i][j] = in.Byte()
		}
	}
	solve(out, n, m, a, u, v, query, g)
`)
}

func FuzzAcceptedDescriptionsCompile(f *testing.F) {
	for _, description := range []string{
		"in out i j len type; make[len][type]:float; os(fastio int[fastio] solve:int64)[i][j]",
		"size put; (k:0..size (random word[k]:bytes)[k])[put]; x:-5..-(-size)",
		"e(x)[2] eRow e_ check answer output err cases",
		"n (a b)[n][n] c[n-(n-1)][n/(2*3)][1]",
	} {
		f.Add(description)
	}
	f.Fuzz(func(t *testing.T, description string) {
		p := templates.Problem{Kind: templates.ManyCases, Input: description, Blank: true, Checker: true, Generator: true, FastIO: fastIO}
		files, _, err := p.Generate()
		if err != nil {
			if !strings.HasPrefix(err.Error(), "input description") {
				t.Fatal(err)
			}
			return
		}
		typeCheck(t, files)
		if kind, input := templates.Recall(files["main.go"]); description != "" {
			p.Kind, p.Input = kind, input
			if diff := cmp.Diff(files, generate(t, p)); diff != "" {
				t.Errorf("the recalled description %q gives other files:\n%s", input, diff)
			}
		}
	})
}

func TestHeaderBecomesDeclarations(t *testing.T) {
	p := templates.Problem{Kind: templates.Library, FastIO: fastIO, Header: &templates.Header{
		Name: "lib.h",
		Source: []byte("int daj_przelozonego(int v);\nvoid say(const char*);\nvoid say(double type[]);\n" +
			"struct s;\nstd::vector<long long> init(int len, const std::vector<std::vector<int>>& a);\nbool czy_w_lesie();"),
		Exports: []string{"init"},
	}}
	files := generate(t, p)
	wantText(t, files["library.go"], "//oigo:extern \"lib.h\" int daj_przelozonego(int v)\nfunc dajPrzelozonego(v int) int {\npanic(")
	wantText(t, files["library.go"], "func czyWLesie() bool {")
	wantText(t, files["library.go"], "func say(arg1 string) {")
	wantText(t, files["library.go"], "func say_(type_ []float64) {")
	wantText(t, files["main.go"], "//oigo:export std::vector<long long> init(int len, const std::vector<std::vector<int>>& a)\n"+
		"func init_(len_ int, a [][]int) []int64 {")
	wantText(t, files["cpplib/lib.cpp"], "int main() {}")
	if _, warnings, _ := p.Generate(); !slices.Equal(warnings, []string{"lib.h:4: left out: struct declarations have no Go form"}) {
		t.Errorf("warnings: %q", warnings)
	}
}

func TestExportedArraysGetALength(t *testing.T) {
	files, warnings, err := templates.Problem{Kind: templates.Library, Header: &templates.Header{
		Name: "lib.h", Source: []byte("int f(int *a, int n, int m, const int b[], int c[3], const char *s);"), Exports: []string{"f"},
	}}.Generate()
	wantText(t, files["main.go"], "//oigo:export int f(int a[n], int n, int m, const int b[m], int c[3], const char* s)\n")
	if err != nil || len(warnings) != 2 {
		t.Errorf("each guess needs a warning: %q, %v", warnings, err)
	}
}

func TestTitleAndAddressStayText(t *testing.T) {
	config := templates.Config{Title: "a: \"b\"\ntime: 9s\x1b[2J\u2028#", URL: "https://example.org\nmemory: 1MB", Time: "1s"}
	text, err := config.Apply([]byte("# mine\ntime: 5s\ncompare: tokens\n"))
	var got map[string]string
	if err != nil || yaml.Unmarshal(text, &got) != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	if want := map[string]string{"title": `a: "b" time: 9s [2J #`, "url": "https://example.org memory: 1MB", "time": "1s", "compare": "tokens"}; !maps.Equal(got, want) {
		t.Errorf("got %q from\n%s", got, text)
	}
	wantText(t, text, "# mine\n")
}
