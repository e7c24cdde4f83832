package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/typeset"
)

// usage says what a part of a loop does with one of the loop's variables.
type usage struct {
	changes bool // it may assign to the variable
	retains bool // a closure or pointer may reach the variable after the iteration
}

func (f *file) usageOf(v types.Object, parts ...ast.Node) usage {
	var u usage
	for _, part := range parts {
		if part == nil {
			continue
		}
		ast.PreorderStack(part, nil, func(n ast.Node, around []ast.Node) bool {
			if id, ok := n.(*ast.Ident); ok && f.Info.Uses[id] == v {
				access := f.access(id, around)
				u.changes = u.changes || access.changes
				u.retains = u.retains || access.retains || f.inLastingClosure(around)
			}
			return true
		})
	}
	return u
}

// access says what the code around e, a variable or a part of one, does with it.
func (f *file) access(e ast.Expr, around ancestors) usage {
	addressed := usage{changes: true, retains: true}
	isArray := slices.ContainsFunc(typeset.Underlyings(f.Info.TypeOf(e)), func(t types.Type) bool {
		_, ok := t.(*types.Array)
		return ok
	})
	outside := around[:max(len(around)-1, 0)]
	switch parent := around.up(1).(type) {
	case *ast.ParenExpr:
		return f.access(parent, outside)
	case *ast.IndexExpr:
		if parent.X == e && isArray {
			return f.access(parent, outside)
		}
	case *ast.SelectorExpr:
		selection := f.Info.Selections[parent]
		if _, isPointer := typeset.Core(f.Info.TypeOf(e)).(*types.Pointer); isPointer || selection == nil {
			break
		}
		if method, ok := selection.Obj().(*types.Func); !ok {
			if !selection.Indirect() {
				return f.access(parent, outside)
			}
		} else if _, ok := types.Unalias(method.Signature().Recv().Type()).(*types.Pointer); ok {
			return addressed
		}
	case *ast.SliceExpr:
		if parent.X == e && isArray {
			return addressed
		}
	case *ast.UnaryExpr:
		if parent.Op == token.AND {
			return usage{changes: true, retains: !f.isBorrowed(parent, outside)}
		}
	case *ast.IncDecStmt:
		return usage{changes: true}
	case *ast.AssignStmt:
		return usage{changes: slices.Contains(parent.Lhs, e)}
	case *ast.RangeStmt:
		return usage{changes: parent.X != e}
	}
	return usage{}
}

func (f *file) inLastingClosure(around ancestors) bool {
	for i, n := range around {
		if lit, ok := n.(*ast.FuncLit); ok && !f.isBorrowed(lit, around[:i]) {
			return true
		}
	}
	return false
}

// isBorrowed reports whether e, a closure or pointer, is only handed to a call that
// is known to be done with it on returning.
func (f *file) isBorrowed(e ast.Expr, around ancestors) bool {
	parent, outside := around.context()
	call, ok := parent.(*ast.CallExpr)
	if !ok {
		return false
	}
	switch outside.up(1).(type) {
	case *ast.GoStmt, *ast.DeferStmt:
		return false
	}
	if ast.Unparen(call.Fun) == e {
		return true
	}
	callee := f.callee(call)
	if callee == nil || callee.Pkg() == nil {
		return false
	}
	if _, isClosure := e.(*ast.FuncLit); isClosure {
		return callee.Pkg().Path() == "sort" && slices.Contains([]string{"Search", "Slice", "SliceStable"}, callee.Name())
	}
	// A pointer to a predeclared type has no Scan method that could keep it.
	_, plain := f.Info.TypeOf(e).(*types.Pointer).Elem().(*types.Basic)
	return plain && callee.Pkg().Path() == "fmt" && strings.Contains(strings.ToLower(callee.Name()), "scan")
}
