package lower

import (
	"go/ast"
	"go/types"
	"slices"
)

// preventBadInlining marks the generic functions that crash Go 1.18's compiler once they
// are inlined: those that hand a parameter such as a []T to generic code which has that
// whole type as a type argument. Every thin wrapper of package slices or maps does so.
func (f *file) preventBadInlining() {
	for _, decl := range f.Syntax.Decls {
		fn, ok := decl.(*ast.FuncDecl)
		if !ok || fn.Body == nil {
			continue
		}
		params := f.outerTypeParams(ancestors{f.Syntax, fn})
		if params == nil {
			continue
		}
		for n := range ast.Preorder(fn.Body) {
			if call, ok := n.(*ast.CallExpr); ok && f.passesParameter(call, params) &&
				slices.ContainsFunc(f.typeArguments(call), func(t types.Type) bool { return isBuiltFrom(t, params) }) {
				directive := "//go:noinline\n"
				if f.Src[f.offset(fn.Pos())-1] != '\n' {
					directive = "\n" + directive
				}
				f.Before(fn.Pos(), directive)
				break
			}
		}
	}
}

// passesParameter reports whether an operand of the call is a parameter whose type is built from params.
func (f *file) passesParameter(call *ast.CallExpr, params []*types.TypeParam) bool {
	operands := slices.Clone(call.Args)
	if method, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok {
		operands = append(operands, method.X)
	}
	return slices.ContainsFunc(operands, func(e ast.Expr) bool {
		id, _ := ast.Unparen(e).(*ast.Ident)
		v, ok := f.Info.Uses[id].(*types.Var)
		return ok && v.Kind() != types.LocalVar && isBuiltFrom(v.Type(), params)
	})
}

// typeArguments returns those of the function that is called, or of the method's receiver.
func (f *file) typeArguments(call *ast.CallExpr) []types.Type {
	fn, ok := f.callee(call).(*types.Func)
	if !ok {
		return nil
	}
	if receiver := fn.Signature().Recv(); receiver != nil {
		t := types.Unalias(receiver.Type())
		if pointer, ok := t.(*types.Pointer); ok {
			t = types.Unalias(pointer.Elem())
		}
		if named, ok := t.(*types.Named); ok {
			return slices.Collect(named.TypeArgs().Types())
		}
		return nil
	}
	for n := range ast.Preorder(call.Fun) {
		if id, ok := n.(*ast.Ident); ok && f.Info.Uses[id] == fn {
			return slices.Collect(f.Info.Instances[id].TypeArgs.Types())
		}
	}
	return nil
}

// isBuiltFrom reports whether t has one of params as a part. Pointers are all compiled alike, and do no harm.
func isBuiltFrom(t types.Type, params []*types.TypeParam) bool {
	_, isPointer := t.Underlying().(*types.Pointer)
	return !isPointer && !isTypeParam(t) && mentionsParam(t, params)
}
