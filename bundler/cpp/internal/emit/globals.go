package emit

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/link"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/source"
)

// globalTable holds the package-level variables that the program uses.
type globalTable struct {
	names        map[*types.Var]string
	order        []*types.Var
	declarations []link.Definition
	// setters holds the statements of each initialiser that is not plain data.
	setters  map[*types.Initializer]string
	bytes    int64
	usesArgs bool
}

// largestGlobals is what the linker can address, less room for the code.
const largestGlobals = 1<<31 - 1<<25

// global returns the name of v, and sees that it is declared and initialised.
func (g *generator) global(v *types.Var) string {
	if g.globals.names[v] != "" {
		return g.globals.names[v]
	}
	name := g.names.object(v)
	g.globals.names[v], g.globals.order = name, append(g.globals.order, v)
	g.later(func() {
		if g.isUsers(v) {
			g.blame, g.via = v.Pos(), nil
		}
		code := g.spell(v.Type()) + " " + name
		if g.globals.bytes += cppSize(v.Type()); g.globals.bytes > largestGlobals {
			g.refuse("global variables of 2 GiB or more are not supported in C++")
		}
		pkg := g.program.PackageOf(v)
		if initializer := pkg.Initializers[v]; initializer != nil {
			if b := g.newBody(g.program.Initializer(pkg, initializer)); b.isStatic(initializer) {
				code += " = " + b.expr(initializer.Rhs).typed()
			} else {
				g.initialize(pkg, initializer)
			}
		}
		g.globals.declarations = append(g.globals.declarations, link.Definition{Name: name, Code: code + ";", IsUsers: g.isUsers(v)})
	})
	return name
}

func (b *body) isStatic(initializer *types.Initializer) bool {
	return len(initializer.Lhs) == 1 && !types.IsInterface(initializer.Lhs[0].Type()) && b.isData(initializer.Rhs)
}

func (g *generator) initialize(pkg *source.Package, initializer *types.Initializer) {
	if _, done := g.globals.setters[initializer]; done {
		return
	}
	b := g.newBody(g.program.Initializer(pkg, initializer))
	g.globals.setters[initializer] = ""
	if b.isStatic(initializer) {
		return
	}
	b.sealed(func() {
		targets := make([]target, len(initializer.Lhs))
		for i, v := range initializer.Lhs {
			if v.Name() != "_" {
				targets[i] = target{place: b.variable(v), typ: v.Type()}
			}
		}
		typeOf := func(i int) types.Type { return initializer.Lhs[i].Type() }
		if literal := b.largeLiteral(initializer.Rhs, typeOf(0)); literal != nil && targets[0].typ != nil {
			b.fill(targets[0].place, literal, typeOf(0))
		} else {
			b.store(targets, b.expandedAs([]ast.Expr{initializer.Rhs}, typeOf, b.exprAs))
		}
	})
	g.globals.setters[initializer] = strings.Join(b.lines, "\n")
}

// initialization returns the statements that set up pkg. A library's init
// function runs only if it mentions a variable that the program uses.
func (g *generator) initialization(pkg *source.Package) (lines []string) {
	for _, initializer := range pkg.Info.InitOrder {
		if setter := g.globals.setters[initializer]; setter != "" {
			lines = append(lines, setter)
		}
	}
	for _, file := range pkg.Files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Name.Name == "init" && fn.Recv == nil && (pkg == g.program.Main || g.mentionsLiveGlobal(pkg, fn)) {
				lines = append(lines, g.function(g.program.Func(pkg.Info.Defs[fn.Name].(*types.Func), nil))+"();")
			}
		}
	}
	return lines
}

func (g *generator) mentionsLiveGlobal(pkg *source.Package, fn *ast.FuncDecl) bool {
	for node := range ast.Preorder(fn) {
		if name, ok := node.(*ast.Ident); ok {
			if v, ok := pkg.Info.Uses[name].(*types.Var); ok && g.globals.names[v] != "" {
				return true
			}
		}
	}
	return false
}

// libraries returns the packages that have variables in use, each after those that it imports.
func (g *generator) libraries() (ordered []*source.Package) {
	seen := map[*types.Package]bool{g.program.Main.Types: true}
	var visit func(pkg *types.Package)
	visit = func(pkg *types.Package) {
		if seen[pkg] {
			return
		}
		seen[pkg] = true
		for _, imported := range pkg.Imports() {
			visit(imported)
		}
		if slices.ContainsFunc(g.globals.order, func(v *types.Var) bool { return v.Pkg() == pkg }) {
			ordered = append(ordered, g.program.Import(pkg.Path()))
		}
	}
	for _, v := range g.globals.order {
		visit(v.Pkg())
	}
	return ordered
}

// roots returns the statements that show the collector the variables with pointers, and their total size.
func (g *generator) roots() (statements string, bytes int64) {
	const largestCopied = 64
	for _, v := range g.globals.order {
		if !hasPointers(v.Type()) {
			continue
		}
		name := g.globals.names[v]
		if bytes += sizeOf(v.Type()); sizeOf(v.Type()) <= largestCopied {
			statements += "goRoot(" + name + ");"
		} else {
			statements += "goScan(&" + name + ", sizeof " + name + ");"
		}
	}
	return statements, bytes
}
