package printed

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// A use is what a program does with an error or a recovered value.
type use int

const (
	ignored  use = iota // or only compared
	panicked            // its text shows only if a panic's does
	read
)

// reads tells whose text a program can see. It follows a value into one variable, and no further.
type reads struct {
	info      *types.Info
	direct    map[*ast.CallExpr]use
	storedIn  map[*ast.CallExpr]types.Object
	variables map[types.Object]use
	recovers  []*ast.CallExpr // those whose value is read
}

func newReads(p *prune.Program) *reads {
	r := &reads{info: p.Info, direct: map[*ast.CallExpr]use{}, storedIn: map[*ast.CallExpr]types.Object{}, variables: map[types.Object]use{}}
	for _, d := range p.Decls {
		inspectStack(d, func(n ast.Node, around []ast.Node) {
			var parent ast.Node
			if len(around) > 0 {
				parent = around[len(around)-1]
			}
			r.visit(n, parent)
		})
	}
	r.recovers = slices.DeleteFunc(r.recovers, func(call *ast.CallExpr) bool { return r.useOf(call) != read })
	return r
}

func (r *reads) visit(n, parent ast.Node) {
	switch n := n.(type) {
	case *ast.Ident:
		if v, ok := r.info.Uses[n].(*types.Var); ok && types.IsInterface(v.Type()) {
			r.variables[v] = max(r.variables[v], r.useBy(parent, n))
		}
	case *ast.CallExpr:
		if typeutil.Callee(r.info, n) == types.Universe.Lookup("recover") {
			r.recovers = append(r.recovers, n)
		}
		r.direct[n] = r.useBy(parent, n)
		if assign, ok := parent.(*ast.AssignStmt); ok && len(assign.Rhs) == 1 {
			id, _ := assign.Lhs[len(assign.Lhs)-1].(*ast.Ident)
			v, _ := r.info.ObjectOf(id).(*types.Var)
			if id != nil && (id.Name == "_" || v != nil && v.Kind() != types.ResultVar) {
				r.direct[n], r.storedIn[n] = ignored, v
			}
		}
	}
}

func (r *reads) useBy(parent ast.Node, e ast.Expr) use {
	switch parent := parent.(type) {
	case *ast.ExprStmt, *ast.DeferStmt, *ast.GoStmt, *ast.BinaryExpr:
		return ignored
	case *ast.AssignStmt:
		if slices.Contains(parent.Lhs, e) {
			return ignored
		}
	case *ast.CallExpr:
		callee := typeutil.Callee(r.info, parent)
		if callee == types.Universe.Lookup("panic") {
			return panicked
		} else if fn, ok := callee.(*types.Func); ok && fn.FullName() == "errors.Is" {
			return ignored
		}
	}
	return read
}

func (r *reads) useOf(call *ast.CallExpr) use {
	return max(r.direct[call], r.variables[r.storedIn[call]])
}

// isRead reports whether the program can see the text of a call's last result.
func (r *reads) isRead(call *ast.CallExpr) bool {
	use := r.useOf(call)
	return use == read || use == panicked && len(r.recovers) > 0
}

// inspectStack visits the syntax of d with the nodes around each, outermost first.
func inspectStack(d *prune.Decl, visit func(n ast.Node, around []ast.Node)) {
	d.Inspect(func(root ast.Node) bool {
		ast.PreorderStack(root, nil, func(n ast.Node, around []ast.Node) bool {
			visit(n, around)
			return true
		})
		return false
	})
}
