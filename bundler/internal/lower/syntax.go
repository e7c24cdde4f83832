package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// ancestors are the nodes around a node, the outermost first.
type ancestors []ast.Node

// up returns the nth enclosing node, the parent being 1.
func (a ancestors) up(n int) ast.Node {
	if n > len(a) {
		return nil
	}
	return a[len(a)-n]
}

// context returns the nearest enclosing node that is not a pair of parentheses.
func (a ancestors) context() (ast.Node, ancestors) {
	for i, n := range slices.Backward(a) {
		if _, ok := n.(*ast.ParenExpr); !ok {
			return n, a[:i]
		}
	}
	return nil, nil
}

// function returns the signature of the innermost enclosing function.
func (a ancestors) function() *ast.FuncType {
	for _, n := range slices.Backward(a) {
		switch n := n.(type) {
		case *ast.FuncLit:
			return n.Type
		case *ast.FuncDecl:
			return n.Type
		}
	}
	return nil
}

// walk visits children before their parent, so that a parent can move their edited text.
func walk(root ast.Node, visit func(ast.Node, ancestors)) {
	var stack ancestors
	ast.Inspect(root, func(n ast.Node) bool {
		if n != nil {
			stack = append(stack, n)
			return true
		}
		n, stack = stack[len(stack)-1], stack[:len(stack)-1]
		visit(n, stack)
		return true
	})
}

func contains(n ast.Node, pos token.Pos) bool { return n.Pos() <= pos && pos < n.End() }

func isBlank(e ast.Expr) bool {
	id, ok := ast.Unparen(e).(*ast.Ident)
	return e == nil || ok && id.Name == "_"
}

// mentions reports whether n holds an identifier of that name.
func mentions(n ast.Node, name string) bool {
	for n := range ast.Preorder(n) {
		if id, ok := n.(*ast.Ident); ok && id.Name == name {
			return true
		}
	}
	return false
}

// qualified widens the Name of pkg.Name to the whole selector.
func qualified(info *types.Info, id *ast.Ident, around ancestors) (ast.Expr, ancestors) {
	if selector, ok := around.up(1).(*ast.SelectorExpr); ok && selector.Sel == id {
		if x, ok := selector.X.(*ast.Ident); ok {
			if _, ok := info.Uses[x].(*types.PkgName); ok {
				return selector, around[:len(around)-1]
			}
		}
	}
	return id, around
}

// instantiation widens a generic name to take in the type arguments written after it.
func instantiation(name ast.Expr, around ancestors) (whole ast.Expr, written []ast.Expr, outside ancestors) {
	parent, outside := around.context()
	switch parent := parent.(type) {
	case *ast.IndexExpr:
		if ast.Unparen(parent.X) == name {
			return parent, []ast.Expr{parent.Index}, outside
		}
	case *ast.IndexListExpr:
		if ast.Unparen(parent.X) == name {
			return parent, parent.Indices, outside
		}
	}
	return name, nil, around
}

// callee returns the function, method or builtin that a call names, or nil.
func (f *file) callee(call *ast.CallExpr) types.Object {
	fun := ast.Unparen(call.Fun)
	switch index := fun.(type) {
	case *ast.IndexExpr:
		fun = index.X
	case *ast.IndexListExpr:
		fun = index.X
	}
	if selector, ok := fun.(*ast.SelectorExpr); ok {
		fun = selector.Sel
	}
	id, _ := fun.(*ast.Ident)
	switch obj := f.Info.Uses[id].(type) {
	case *types.Func, *types.Builtin:
		return obj
	}
	return nil
}

// builtin returns the name of the builtin that call calls, or "".
func (f *file) builtin(call *ast.CallExpr) string {
	if obj, ok := f.callee(call).(*types.Builtin); ok {
		return obj.Name()
	}
	return ""
}

// recovers reports whether the program ever calls recover.
func (f *file) recovers() bool { return f.taken["recover"] }

func isBasic(t types.Type, kinds types.BasicInfo) bool {
	basic, ok := t.(*types.Basic)
	return ok && basic.Info()&kinds != 0
}
