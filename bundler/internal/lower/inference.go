package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/typeset"
)

// writeTypeArguments spells out the type arguments of each use of a generic function,
// unless Go 1.18 certainly infers the same ones. Asking go/types would not do: at an
// old language version it still infers more than the old compilers did.
func (f *file) writeTypeArguments() {
	walk(f.Syntax, func(n ast.Node, around ancestors) {
		id, _ := n.(*ast.Ident)
		generic, isFunc := f.Info.Uses[id].(*types.Func)
		instance, isInstance := f.Info.Instances[id]
		if !isFunc || !isInstance {
			return
		}
		whole, written, outside := instantiation(qualified(f.Info, id, around))
		if len(written) == instance.TypeArgs.Len() {
			return
		}
		parent, _ := outside.context()
		if call, ok := parent.(*ast.CallExpr); ok && ast.Unparen(call.Fun) == whole &&
			f.plainlyInferred(call, generic.Signature(), instance, len(written)) {
			return
		}
		missing := slices.Collect(instance.TypeArgs.Types())[len(written):]
		list := speller{file: f, pos: id.Pos()}.arguments(slices.Values(missing))
		if written == nil {
			f.After(whole.End(), list)
		} else {
			f.After(written[len(written)-1].End(), ", "+list[1:len(list)-1])
		}
	})
}

// plainlyInferred reports whether every type argument follows from an argument whose
// type is exactly its parameter's, or from the core type of a constraint.
func (f *file) plainlyInferred(call *ast.CallExpr, generic *types.Signature, instance types.Instance, written int) bool {
	params := slices.Collect(generic.TypeParams().TypeParams())
	known := map[*types.TypeParam]bool{}
	learn := func(p *types.TypeParam) { known[p] = true }
	for _, p := range params[:written] {
		learn(p)
	}
	for arg := range instance.TypeArgs.Types() {
		if mentionsParam(arg, params) {
			return false // a recursive call, where old compilers confuse the two sets of parameters
		}
	}
	for i, arg := range call.Args {
		declared := parameterType(generic, i, call)
		if !mentionsParam(declared, params) || f.mayBeUntyped(arg) && isTypeParam(declared) {
			continue
		}
		if f.mayBeUntyped(arg) || !types.Identical(f.Info.TypeOf(arg), parameterType(instance.Type.(*types.Signature), i, call)) {
			return false
		}
		eachTypeParam(declared, learn)
	}
	for range params {
		for _, p := range params {
			if t := typeset.Core(p); known[p] && t != nil {
				eachTypeParam(t, learn)
			}
		}
	}
	return !slices.ContainsFunc(params, func(p *types.TypeParam) bool { return !known[p] })
}

// parameterType returns the type that the call's ith argument is assigned to.
func parameterType(signature *types.Signature, i int, call *ast.CallExpr) types.Type {
	last := signature.Params().Len() - 1
	t := signature.Params().At(min(i, last)).Type()
	if signature.Variadic() && i >= last && !call.Ellipsis.IsValid() {
		return t.(*types.Slice).Elem()
	}
	return t
}

// mayBeUntyped reports whether e may have taken its recorded type from its context.
func (f *file) mayBeUntyped(e ast.Expr) bool {
	if operand := f.Info.Types[e]; operand.Value != nil || operand.IsNil() {
		return true
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.UnaryExpr:
		return e.Op != token.AND && e.Op != token.ARROW && f.mayBeUntyped(e.X)
	case *ast.BinaryExpr:
		if e.Op == token.SHL || e.Op == token.SHR {
			return f.mayBeUntyped(e.X)
		}
		return e.Op.Precedence() == token.EQL.Precedence() || f.mayBeUntyped(e.X) && f.mayBeUntyped(e.Y)
	}
	return false
}

func isTypeParam(t types.Type) bool {
	_, ok := types.Unalias(t).(*types.TypeParam)
	return ok
}

func mentionsParam(t types.Type, params []*types.TypeParam) (found bool) {
	eachTypeParam(t, func(p *types.TypeParam) { found = found || slices.Contains(params, p) })
	return found
}

// eachTypeParam visits the type parameters that appear where t is written out.
func eachTypeParam(t types.Type, visit func(*types.TypeParam)) {
	switch t := types.Unalias(t).(type) {
	case *types.TypeParam:
		visit(t)
	case *types.Named:
		for arg := range t.TypeArgs().Types() {
			eachTypeParam(arg, visit)
		}
	case *types.Map:
		eachTypeParam(t.Key(), visit)
		eachTypeParam(t.Elem(), visit)
	case interface{ Elem() types.Type }:
		eachTypeParam(t.Elem(), visit)
	case *types.Signature:
		eachTypeParam(t.Params(), visit)
		eachTypeParam(t.Results(), visit)
	case *types.Tuple:
		for v := range t.Variables() {
			eachTypeParam(v.Type(), visit)
		}
	case *types.Struct:
		for field := range t.Fields() {
			eachTypeParam(field.Type(), visit)
		}
	case *types.Interface:
		for method := range t.Methods() {
			eachTypeParam(method.Type(), visit)
		}
	}
}
