package build

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/source"
)

// Global returns a package-level variable.
func (p *Program) Global(v *types.Var) *ir.Var {
	if p.globals[v] == nil {
		p.globals[v] = &ir.Var{Name: v.Name(), Type: v.Type(), IsGlobal: true, Object: v, Doc: p.Docs[v.Pos()]}
	}
	return p.globals[v]
}

// StartsTrue reports whether the bool global v is true before any code runs.
func (p *Program) StartsTrue(v *ir.Var) bool {
	pkg := p.PackageOf(v.Object)
	if initializer := pkg.Initializers[v.Object.(*types.Var)]; initializer != nil {
		p.setter(pkg, initializer)
	}
	return v.Init != nil && v.Init.IsTrue()
}

// StartUp returns, in order, the functions that initialise a program which uses these globals.
// All of the user's run. A library's run only if they concern one of the globals.
func (p *Program) StartUp(globals []*ir.Var) (steps []*ir.Func) {
	used := map[types.Object]bool{}
	usedPackages := map[*types.Package]bool{}
	for _, v := range globals {
		if v.Object != nil {
			used[v.Object], usedPackages[v.Object.Pkg()] = true, true
		}
	}
	seen := map[*types.Package]bool{p.Main.Types: true}
	var visit func(pkg *types.Package)
	visit = func(pkg *types.Package) {
		if seen[pkg] {
			return
		}
		seen[pkg] = true
		for _, imported := range pkg.Imports() {
			visit(imported)
		}
		if usedPackages[pkg] {
			steps = append(steps, p.startUpOf(p.Import(pkg.Path()), used)...)
		}
	}
	for _, v := range globals {
		if v.Object != nil {
			visit(v.Object.Pkg())
		}
	}
	return append(steps, p.startUpOf(p.Main, used)...)
}

func (p *Program) startUpOf(pkg *source.Package, used map[types.Object]bool) (steps []*ir.Func) {
	for _, initializer := range pkg.Info.InitOrder {
		if pkg == p.Main || slices.ContainsFunc(initializer.Lhs, func(v *types.Var) bool { return used[v] }) {
			steps = append(steps, p.setter(pkg, initializer))
		}
	}
	for _, file := range pkg.Files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Name.Name == "init" && fn.Recv == nil && (pkg == p.Main || mentions(pkg, fn, used)) {
				steps = append(steps, p.function(p.Func(pkg.Info.Defs[fn.Name].(*types.Func), nil)))
			}
		}
	}
	return steps
}

func mentions(pkg *source.Package, fn *ast.FuncDecl, objects map[types.Object]bool) bool {
	for node := range ast.Preorder(fn) {
		if name, ok := node.(*ast.Ident); ok && objects[pkg.Info.Uses[name]] {
			return true
		}
	}
	return false
}

// setter returns a function with no Object, which evaluates one initialiser. If that is
// plain data, it becomes the variable's Init and the function does nothing.
func (p *Program) setter(pkg *source.Package, initializer *types.Initializer) *ir.Func {
	if p.setters[initializer] != nil {
		return p.setters[initializer]
	}
	fn := &ir.Func{Name: "initialize", Pos: initializer.Rhs.Pos(), IsUsers: pkg == p.Main}
	p.setters[initializer] = fn
	b := p.newBuilder(p.Initializer(pkg, initializer), fn)
	fn.Body = b.collect(func() {
		if b.isBroken() {
			return
		}
		targets := make([]target, len(initializer.Lhs))
		for i, v := range initializer.Lhs {
			if v.Name() != "_" {
				targets[i] = target{place: p.Global(v).Use()}
			}
		}
		value, typeOf := b.Syntax.(ast.Expr), func(i int) types.Type { return initializer.Lhs[i].Type() }
		if literal := b.sparseLiteral(value, typeOf(0)); literal != nil && targets[0].place != nil {
			b.emit(b.stores(targets[0].place, literal, typeOf(0))...)
			return
		}
		values := b.expandedAs([]ast.Expr{value}, typeOf)
		if len(values) == 1 && targets[0].place != nil && values[0].IsData() {
			targets[0].place.Var.Init = values[0]
			return
		}
		b.store(targets, values)
	})
	return fn
}
