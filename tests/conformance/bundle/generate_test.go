package bundle

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
)

// The generator writes one declaration to a line, with names from a small pool and no care
// for scopes, and then deletes the lines that the type checker rejects. What is left is a
// valid program full of collisions, shadowing and order-dependent start-up.

var (
	globalNames  = strings.Fields("A B C D E F G H New Node Tree T a b c node lib util strings bits len min max cap ANode LibNew initLib stdbits")
	memberNames  = strings.Fields("m n k M N node")
	packageNames = strings.Fields("lib util a strings node")
	folderNames  = strings.Fields("a a-b a/b b m.v2 x/lib y/lib z")
	stdCalls     = map[string]string{"strings": `Count("aba", "a")`, "math/bits": "Len(5)", "unicode/utf8": "RuneLen('ż')"}
)

// traceSource records the order of events, and stops recursion.
const traceSource = `package trace

var depth int

func Note(id, value int) int { println(id, value); return value%1000 + id }

func Call(id int, body func() int) int {
	if depth > 2 {
		return id
	}
	depth++
	defer func() { depth-- }()
	return body()%1000 + id
}
`

type kind int

const (
	constant kind = iota
	variable
	function
	structure
	probe // a function that asks an interface value what it is
	maker // a function that returns an interface value
	kinds
)

type entity struct {
	kind kind
	name string
}

type generatedPackage struct {
	path, name string
	entities   []entity
}

type generator struct {
	*rand.Rand
	t        *testing.T
	checked  map[string]*types.Package
	packages []*generatedPackage
	files    map[string]string
	lastID   int

	visible []entity // from the file being written, with qualifiers
	calls   []string // of the standard library, from that file
}

func pick[T any](g *generator, from []T) T { return from[g.IntN(len(from))] }

func (g *generator) id() int { g.lastID++; return g.lastID }

// generate returns the files of a random module.
func generate(t *testing.T, seed uint64) map[string]string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), t: t, checked: map[string]*types.Package{}}
	g.files = map[string]string{"go.mod": "module test\n\ngo " + pick(g, []string{"1.21", "1.26"}) + "\n"}
	g.keepValid("test/trace", [][]string{strings.Split(traceSource, "\n")})
	for _, i := range g.Perm(len(folderNames))[:3+g.IntN(3)] {
		g.addPackage(&generatedPackage{path: "test/" + folderNames[i], name: pick(g, packageNames)})
	}
	g.addPackage(&generatedPackage{path: "test", name: "main"})
	return g.files
}

func (g *generator) addPackage(pkg *generatedPackage) {
	for _, i := range g.Perm(len(globalNames))[:16] {
		pkg.entities = append(pkg.entities, entity{kind(g.IntN(int(kinds))), globalNames[i]})
	}
	files := make([][]string, 2)
	for i := range files {
		lines := append([]string{"package " + pkg.name, `import "test/trace"`}, g.imports(pkg)...)
		header := len(lines)
		for j := i; j < len(pkg.entities); j += len(files) {
			lines = append(lines, g.declare(pkg.entities[j])...)
		}
		for range 2 {
			lines = append(lines,
				fmt.Sprintf("func init() { %s += trace.Note(%d, %s) }", g.use(variable), g.id(), g.expr()),
				fmt.Sprintf("var _ = trace.Note(%d, %s)", g.id(), g.expr()))
		}
		g.Shuffle(len(lines)-header, func(a, b int) { lines[header+a], lines[header+b] = lines[header+b], lines[header+a] })
		// Most of a package is reached from here.
		lines = append(lines, fmt.Sprintf("func Run%d() {", i))
		for range 40 {
			lines = append(lines, fmt.Sprintf("trace.Note(%d, %s)", g.id(), g.expr()))
		}
		files[i] = append(lines, "}")
	}
	if pkg.name == "main" {
		main := []string{"package main"}
		body := []string{"func main() {", "Run0()", "Run1()"}
		for i, library := range g.packages {
			main = append(main, fmt.Sprintf("import p%d %q", i, library.path))
			body = append(body, fmt.Sprintf("p%d.Run%d()", i, g.IntN(2)))
		}
		files = append(files, slices.Concat(main, body, []string{"}"}))
	}
	scope := g.keepValid(pkg.path, files).Scope()
	pkg.entities = slices.DeleteFunc(pkg.entities, func(e entity) bool { return scope.Lookup(e.name) == nil })
	g.packages = append(g.packages, pkg)
}

// imports starts a file of pkg.
func (g *generator) imports(pkg *generatedPackage) (lines []string) {
	g.visible, g.calls = slices.Clone(pkg.entities), []string{`len("abc")`, "min(4, 3)", "max(4, 3)", "cap([2]int{})"}
	taken := []string{"trace"}
	for _, e := range pkg.entities {
		taken = append(taken, e.name)
	}
	add := func(importPath, name string, mayDot bool) (qualifier string) {
		if mayDot && g.IntN(4) == 0 {
			lines = append(lines, fmt.Sprintf("import . %q", importPath))
			return ""
		}
		for slices.Contains(taken, name) || g.IntN(4) == 0 {
			name = pick(g, globalNames) + pick(g, []string{"", "", "2"})
		}
		taken = append(taken, name)
		lines = append(lines, fmt.Sprintf("import %s %q", name, importPath))
		return name + "."
	}
	for _, library := range g.packages {
		if g.IntN(3) == 0 {
			continue
		}
		qualifier := add(library.path, library.name, false)
		for _, e := range library.entities {
			if token.IsExported(e.name) {
				g.visible = append(g.visible, entity{e.kind, qualifier + e.name})
			}
		}
	}
	if std := pick(g, []string{"strings", "math/bits", "unicode/utf8", ""}); std != "" {
		g.calls = append(g.calls, add(std, path.Base(std), true)+stdCalls[std])
	}
	return lines
}

func (g *generator) use(k kind) string {
	for _, i := range g.Perm(len(g.visible)) {
		if g.visible[i].kind == k {
			return g.visible[i].name
		}
	}
	return "missing"
}

func (g *generator) declare(e entity) []string {
	body := func() string {
		return fmt.Sprintf("{ return trace.Call(%d, func() int { return %s }) }", g.id(), g.expr())
	}
	switch e.kind {
	case constant:
		return []string{fmt.Sprintf("const %s = %d", e.name, g.id())}
	case variable:
		value := pick(g, []string{"int", fmt.Sprint("= ", g.id()), "= " + g.expr(), fmt.Sprintf("= trace.Note(%d, %s)", g.id(), g.expr())})
		return []string{fmt.Sprintf("var %s %s", e.name, value)}
	case function:
		return []string{fmt.Sprintf("func %s() int %s", e.name, body())}
	case probe:
		return []string{fmt.Sprintf("func %s(x any) int { switch x := x.(type) { case interface{ %[2]s() int }: return x.%[2]s(); "+
			"case struct{ %[3]s int }: return x.%[3]s }; return -1 }", e.name, pick(g, memberNames), pick(g, memberNames))}
	case maker:
		return []string{fmt.Sprintf("func %s() any { return %s }", e.name, g.value())}
	}
	members := g.Perm(len(memberNames))
	fields := []string{memberNames[members[0]] + " int"}
	for range g.IntN(3) {
		if embedded := g.use(structure); embedded != e.name && embedded != "missing" && !slices.Contains(fields, embedded) {
			fields = append(fields, embedded)
		}
	}
	return []string{
		fmt.Sprintf("type %s struct{ %s }", e.name, strings.Join(fields, "; ")),
		fmt.Sprintf("func (%s) %s() int %s", e.name, memberNames[members[1]], body()),
		fmt.Sprintf("func (%s) %s() int { return %d }", e.name, memberNames[members[2]], g.id()),
	}
}

func (g *generator) value() string {
	if g.IntN(4) == 0 {
		return fmt.Sprintf("struct{ %s int }{%d}", pick(g, memberNames), g.id())
	}
	return g.use(structure) + "{}"
}

// expr returns something that may well be an int.
func (g *generator) expr() string {
	switch g.IntN(12) {
	case 0:
		return g.use(constant)
	case 1, 2:
		return g.use(variable)
	case 3:
		return g.use(function) + "()"
	case 4:
		return pick(g, g.calls)
	case 5:
		return fmt.Sprintf("%s(%s)", g.use(probe), pick(g, []string{g.value(), g.use(maker) + "()"}))
	case 6:
		return fmt.Sprintf("%s{}.%s()", g.use(structure), pick(g, memberNames))
	case 7:
		// Setting a field through one selector and reading through another shows which was meant.
		embedded := g.use(structure)
		embedded = embedded[strings.LastIndex(embedded, ".")+1:]
		return fmt.Sprintf("func() int { var v %s; v.%[2]s = %[3]d; return v.%[4]s.%[2]s + 1 }()", g.use(structure), pick(g, memberNames), g.id(), embedded)
	case 8:
		return fmt.Sprintf("func() int { var v %s; v.%s = %d; return v.%s }()", g.use(structure), pick(g, memberNames), g.id(), pick(g, memberNames))
	case 9:
		return fmt.Sprintf("func() int { var f func() int; for %[1]s := 0; %[1]s < 2; %[1]s++ { f = func() int { return %[1]s + %[2]s } }; return f() }()",
			pick(g, globalNames), g.expr())
	}
	return fmt.Sprintf("func(%[1]s, %[2]s int) int { return %[1]s - %[2]s + %[3]s }(%[4]d, 1)", pick(g, globalNames), pick(g, globalNames), g.expr(), g.id())
}

var (
	stdImporter     = importer.Default()
	stdImporterLock sync.Mutex
)

func (g *generator) Import(importPath string) (*types.Package, error) {
	if pkg := g.checked[importPath]; pkg != nil {
		return pkg, nil
	}
	stdImporterLock.Lock()
	defer stdImporterLock.Unlock()
	return stdImporter.Import(importPath)
}

// keepValid blanks lines until the files type-check, and adds them to the module.
func (g *generator) keepValid(importPath string, files [][]string) *types.Package {
	for {
		fset := token.NewFileSet()
		var syntax []*ast.File
		linesOf := map[string][]string{}
		for i, lines := range files {
			name := path.Join(".", strings.TrimPrefix(importPath, "test"), fmt.Sprintf("f%d.go", i))
			g.files[name], linesOf[name] = strings.Join(lines, "\n")+"\n", lines
			file, err := parser.ParseFile(fset, name, g.files[name], parser.SkipObjectResolution)
			if err != nil {
				g.t.Fatal(err)
			}
			syntax = append(syntax, file)
		}
		config := types.Config{Importer: g, Error: func(err error) {
			if e := err.(types.Error); !strings.HasPrefix(e.Msg, "\t") { //nolint:errorlint // the checker passes only this type
				at := fset.Position(e.Pos)
				linesOf[at.Filename][at.Line-1] = ""
			}
		}}
		if pkg, err := config.Check(importPath, fset, syntax, nil); err == nil {
			g.checked[importPath] = pkg
			return pkg
		}
	}
}

func generated(t *testing.T, programs uint64) {
	counts := newTally(t, "generated programs")
	for seed := range programs {
		counts.add(fmt.Sprint("seed", seed), func(t *testing.T) program { return program{dir: writeTree(t, generate(t, seed))} })
	}
}

func TestGeneratedSample(t *testing.T) { generated(t, 4) }
