package mono

import (
	"go/ast"
	"go/types"
	"slices"
)

// Method says how a value of some type reaches one of its methods.
type Method struct {
	Object *types.Func
	// Path lists the embedded fields on the way, and Owner is the type at its end.
	Path  []int
	Owner types.Type
	// Func is nil when Owner is an interface.
	Func *Func
	// ByPointer is set when the method has a pointer receiver.
	ByPointer bool
}

// Method finds the method of t that has the name of wanted.
func (p *Program) Method(t types.Type, wanted *types.Func) Method {
	obj, index, _ := types.LookupFieldOrMethod(t, true, wanted.Pkg(), wanted.Name())
	m := Method{Object: obj.(*types.Func), Path: index[:len(index)-1]}
	m.Owner, _ = FollowFields(t, m.Path)
	if types.IsInterface(m.Owner) {
		return m
	}
	_, m.ByPointer = Pointee(m.Object.Signature().Recv().Type())
	receiver, _ := Pointee(m.Owner)
	m.Func = p.Func(m.Object, slices.Collect(types.Unalias(receiver).(*types.Named).TypeArgs().Types()))
	return m
}

// Method resolves e if it selects a method of a value.
func (f *Func) Method(e ast.Expr) (Method, bool) {
	if selector, ok := ast.Unparen(e).(*ast.SelectorExpr); ok {
		if selection := f.Package.Info.Selections[selector]; selection != nil && selection.Kind() == types.MethodVal {
			return f.Program.Method(f.TypeOf(selector.X), selection.Obj().(*types.Func)), true
		}
	}
	return Method{}, false
}

// FollowFields returns the type at the end of a path of fields from t, and whether
// the path goes through a pointer other than t itself.
func FollowFields(t types.Type, path []int) (end types.Type, indirect bool) {
	for step, index := range path {
		owner, isPointer := Pointee(t)
		indirect = indirect || isPointer && step > 0
		t = owner.Underlying().(*types.Struct).Field(index).Type()
	}
	return t, indirect
}
