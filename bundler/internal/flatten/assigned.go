package flatten

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// assignedVariables returns those that live code assigns to, in whole or in part, or takes the address of.
func assignedVariables(p *prune.Program) map[types.Object]bool {
	assigned := map[types.Object]bool{}
	var mark func(place ast.Expr)
	mark = func(place ast.Expr) {
		switch x := ast.Unparen(place).(type) {
		case *ast.Ident:
			assigned[p.Info.Uses[x]] = true
		case *ast.SelectorExpr:
			mark(x.X)
			mark(x.Sel)
		case *ast.IndexExpr:
			mark(x.X)
		}
	}
	for _, d := range p.Decls {
		d.Inspect(func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.AssignStmt:
				for _, place := range n.Lhs {
					mark(place)
				}
			case *ast.IncDecStmt:
				mark(n.X)
			case *ast.RangeStmt:
				mark(n.Key)
				mark(n.Value)
			case *ast.SliceExpr:
				mark(n.X)
			case *ast.UnaryExpr:
				if n.Op == token.AND {
					mark(n.X)
				}
			case *ast.SelectorExpr:
				if _, isMethod := p.Info.Uses[n.Sel].(*types.Func); isMethod { // whose receiver may be a pointer
					mark(n.X)
				}
			}
			return true
		})
	}
	return assigned
}
