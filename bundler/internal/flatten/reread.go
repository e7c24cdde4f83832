package flatten

import (
	"go/ast"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

func actingPackages(p *prune.Program) map[*load.Package]bool {
	acting := map[*load.Package]bool{}
	for _, d := range p.Decls {
		if d.IsVar() && p.ActsAtStart(d) {
			acting[d.Pkg] = true
		}
	}
	return acting
}

// rereadGlobals makes an old compiler read a variable that may have changed when an
// initialiser runs, where it would copy that variable's initial value.
func (e *editor) rereadGlobals() {
	if !e.OldCompiler || !e.decl.IsVar() {
		return
	}
	var copied func(x ast.Expr)
	copied = func(x ast.Expr) {
		switch x := x.(type) {
		case *ast.ParenExpr:
			copied(x.X)
		case *ast.KeyValueExpr:
			copied(x.Value)
		case *ast.CompositeLit:
			for _, element := range x.Elts {
				copied(element)
			}
		case *ast.UnaryExpr:
			if literal, ok := ast.Unparen(x.X).(*ast.CompositeLit); ok {
				copied(literal)
			}
		case *ast.CallExpr:
			if e.Info.Types[x.Fun].IsType() {
				copied(x.Args[0])
			}
		case *ast.SelectorExpr:
			e.reread(x, x.Sel)
		case *ast.Ident:
			e.reread(x, x)
		}
	}
	for _, value := range e.decl.Values {
		copied(value)
	}
}

func (e *editor) reread(x ast.Expr, name *ast.Ident) {
	if v, ok := e.Info.Uses[name].(*types.Var); ok && load.IsGlobal(v) && !e.IsStd(v) && (e.Owner(v) != e.decl.Pkg || e.acting[e.decl.Pkg]) {
		e.insert(x.Pos(), "*&")
	}
}
