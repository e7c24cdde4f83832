package build

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/mono"
)

// staysLate reports whether a value of a parallel assignment may panic, and Go's compiler evaluates it after the
// earlier stores all the same. It does so for arithmetic on variables that are in registers and that those stores leave alone.
func (b *builder) staysLate(value *ir.Expr, earlier []target) bool {
	var read []*ir.Var
	mayPanic := false
	for e := range ir.AllExprs(ir.Eval(value)) {
		switch mayPanic = mayPanic || e.Checked; e.Op {
		case ir.Const, ir.Unary, ir.Binary, ir.Convert:
		case ir.Ref:
			read = append(read, e.Var)
		default:
			return false
		}
	}
	isStored := func(v *ir.Var) bool {
		return slices.ContainsFunc(earlier, func(t target) bool { return t.place != nil && t.place.Root().Var == v })
	}
	storesDeferredResult := (b.end != nil) && slices.ContainsFunc(b.results, isStored)
	return mayPanic && !storesDeferredResult && !slices.ContainsFunc(read, func(v *ir.Var) bool { return v.IsGlobal || isStored(v) || b.isInMemory(v) })
}

// isInMemory reports whether a local number has its address taken, or is both assigned to and used by a closure.
func (b *builder) isInMemory(v *ir.Var) bool {
	if b.inMemory == nil {
		b.findVariablesInMemory()
	}
	return slices.ContainsFunc(b.inMemory, func(object *types.Var) bool { return b.vars[object] == v })
}

func (b *builder) findVariablesInMemory() {
	const assigned, captured, addressed = 1, 2, 4
	uses := map[*types.Var]int{}
	b.inMemory = []*types.Var{}
	ast.PreorderStack(b.Syntax, nil, func(node ast.Node, stack []ast.Node) bool {
		switch node := node.(type) {
		case *ast.AssignStmt:
			for _, left := range node.Lhs {
				if b.Package.Info.Defs[b.Name(left)] == nil {
					uses[b.Var(left)] |= assigned
				}
			}
		case *ast.IncDecStmt:
			uses[b.Var(node.X)] |= assigned
		case *ast.RangeStmt:
			uses[b.Var(node.Key)] |= assigned
			uses[b.Var(node.Value)] |= assigned
		case *ast.UnaryExpr:
			if node.Op == token.AND {
				uses[b.Var(node.X)] |= addressed
			}
		case *ast.SelectorExpr:
			if method, ok := b.Method(node); ok && method.ByPointer {
				uses[b.Var(node.X)] |= addressed
			}
		case *ast.Ident:
			if v := b.Var(node); v != nil && !mono.IsGlobal(v) && slices.ContainsFunc(stack, func(outer ast.Node) bool {
				_, isLiteral := outer.(*ast.FuncLit)
				return isLiteral && v.Pos() < outer.Pos()
			}) {
				uses[v] |= captured
			}
		}
		return true
	})
	for v, use := range uses {
		if v != nil && use >= assigned|captured {
			b.inMemory = append(b.inMemory, v)
		}
	}
}
