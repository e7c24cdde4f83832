package lower

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// forwardPromotedMethods declares the methods that a generic struct has only by
// embedding and that a constraint asks of it. Compilers before Go 1.20 crash on those.
func (f *file) forwardPromotedMethods() {
	type member struct {
		owner *types.Named
		name  string
	}
	done := map[member]bool{}
	for n := range ast.Preorder(f.Syntax) {
		id, _ := n.(*ast.Ident)
		instance, ok := f.Info.Instances[id]
		if !ok || f.Info.Uses[id] == nil {
			continue
		}
		params := f.Info.Uses[id].Type().(interface{ TypeParams() *types.TypeParamList }).TypeParams()
		for i := range params.Len() {
			arg, ok := types.Unalias(instance.TypeArgs.At(i)).(*types.Named)
			if !ok || arg.TypeArgs().Len() == 0 || arg.Obj().Pkg() != f.Pkg {
				continue
			}
			for wanted := range params.At(i).Underlying().(*types.Interface).Methods() {
				if m := (member{arg.Origin(), wanted.Name()}); !done[m] {
					done[m] = true
					f.forward(m.owner, m.name)
				}
			}
		}
	}
}

func (f *file) forward(owner *types.Named, name string) {
	obj, path, _ := types.LookupFieldOrMethod(owner, false, f.Pkg, name)
	method, ok := obj.(*types.Func)
	if !ok || len(path) == 1 {
		return
	}
	// The new method is shallower, and must not take over in a struct that embeds its owner.
	for n := range ast.Preorder(f.Syntax) {
		if outer, ok := n.(*ast.StructType); ok && embeds(f.Info.TypeOf(outer), owner, map[*types.Named]bool{}) {
			found, _, _ := types.LookupFieldOrMethod(f.Info.TypeOf(outer), true, f.Pkg, name)
			if fn, ok := found.(*types.Func); !ok || fn.Origin() != method.Origin() {
				f.refuse(owner.Obj().Pos(), "Go 1.%d cannot satisfy a constraint with the promoted method %s; declare it on %s", f.target, name, owner.Obj().Name())
			}
		}
	}

	s := speller{file: f, pos: f.typeSpecOf(owner.Obj()).End() - 1}
	signature := method.Signature()
	var params, args []string
	for i := range signature.Params().Len() {
		args = append(args, f.unused(fmt.Sprintf("arg%d_", i)))
		params = append(params, args[i]+" "+s.parameter(signature, i))
	}
	if signature.Variadic() {
		args[len(args)-1] += "..."
	}
	receiver := f.unused("outer")
	call := fmt.Sprintf("%s.%s.%s(%s)", receiver, owner.Underlying().(*types.Struct).Field(path[0]).Name(), name, strings.Join(args, ", "))
	if signature.Results().Len() > 0 {
		call = "return " + call
	}
	f.appendDecl(f.Fset.Position(owner.Obj().Pos()), fmt.Sprintf("func (%s %s%s) %s(%s)%s { %s }",
		receiver, owner.Obj().Name(), s.ownArguments(slices.Collect(owner.TypeParams().TypeParams())),
		name, strings.Join(params, ", "), s.results(signature), call))
}

// embeds reports whether the struct embeds an instance of the generic type, at any depth.
func embeds(t types.Type, generic *types.Named, seen map[*types.Named]bool) bool {
	fields, ok := t.Underlying().(*types.Struct)
	if !ok {
		return false
	}
	for field := range fields.Fields() {
		inner := types.Unalias(field.Type())
		if pointer, ok := inner.(*types.Pointer); ok {
			inner = types.Unalias(pointer.Elem())
		}
		if named, ok := inner.(*types.Named); ok && field.Embedded() && !seen[named.Origin()] {
			seen[named.Origin()] = true
			if named.Origin() == generic || embeds(named, generic, seen) {
				return true
			}
		}
	}
	return false
}
