package build

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

var thunkType = types.NewSignatureType(nil, nil, nil, nil, nil, false)

// deferring writes the body of a function that defers in order: what follows a defer is nested in it.
func (b *builder) deferring(block *ast.BlockStmt) {
	b.comments.pass(block.Lbrace)
	var nest func(list []ast.Stmt)
	nest = func(list []ast.Stmt) {
		i := slices.IndexFunc(list, func(s ast.Stmt) bool { _, ok := s.(*ast.DeferStmt); return ok })
		if i < 0 {
			b.statements(list)
			b.emit(b.comments.upTo(block.Rbrace)...)
			return
		}
		b.statements(list[:i])
		b.begin(list[i])
		call := b.deferredCall(list[i].(*ast.DeferStmt).Call)
		b.comments.pass(list[i].End())
		b.emit(&ir.Stmt{Kind: ir.Defer, X: call, Body: b.collect(func() { nest(list[i+1:]) })})
	}
	nest(block.List)
}

// deferredCall evaluates a call's function and arguments, and returns the lambda that makes the call.
func (b *builder) deferredCall(call *ast.CallExpr) *ir.Expr {
	fun := ast.Unparen(call.Fun)
	if literal, ok := fun.(*ast.FuncLit); ok && types.Identical(b.TypeOf(literal), thunkType) {
		return b.lambda(literal)
	}
	var keys []ast.Expr
	var values []*ir.Expr
	evaluate := func(e ast.Expr) {
		switch e = ast.Unparen(e); {
		case b.isNil(e) || b.constantOf(e) != nil:
		case ir.IsA[*types.Tuple](b.TypeOf(e)):
			b.evaluated[e] = b.values(e)
		default:
			keys, values = append(keys, e), append(values, b.expr(e))
		}
	}
	switch method, isMethod := b.Method(fun); {
	case b.Builtin(fun) == "recover":
		b.emit(ir.Eval(unsupported(nil, `"defer recover()" is not supported in C++; call recover in a deferred function`)))
	case b.Function(fun) != nil || b.Builtin(fun) != "":
	case isMethod:
		selector := fun.(*ast.SelectorExpr)
		keys, values = append(keys, selector.Sel), append(values, b.boundReceiver(method, selector))
	default:
		evaluate(fun)
	}
	for _, arg := range call.Args {
		evaluate(arg)
	}
	for i, key := range keys {
		b.evaluated[key] = []*ir.Expr{b.early(values[i])}
	}
	thunk := b.newLambda(thunkType)
	thunk.IsWrapper = true
	thunk.Body = b.collect(func() { b.discard(b.expr(call)) })
	return lambdaOf(thunk, thunkType)
}
