package mono

import (
	"go/types"
	"slices"
)

// Type returns t with the instance's type arguments in place of its parameters.
func (f *Func) Type(t types.Type) types.Type {
	t = types.Unalias(t)
	if len(f.TypeArgs) == 0 {
		return t
	}
	if f.known[t] == nil {
		f.known[t] = f.substitute(t)
	}
	return types.Unalias(f.known[t])
}

func (f *Func) substitute(t types.Type) types.Type {
	switch t := t.(type) {
	case *types.Pointer:
		return types.NewPointer(f.Type(t.Elem()))
	case *types.Slice:
		return types.NewSlice(f.Type(t.Elem()))
	case *types.Array:
		return types.NewArray(f.Type(t.Elem()), t.Len())
	case *types.Map:
		return types.NewMap(f.Type(t.Key()), f.Type(t.Elem()))
	case *types.Chan:
		return types.NewChan(t.Dir(), f.Type(t.Elem()))
	case *types.Tuple:
		return f.tuple(t)
	case *types.Signature:
		return types.NewSignatureType(nil, nil, nil, f.tuple(t.Params()), f.tuple(t.Results()), t.Variadic())
	case *types.Struct:
		fields, tags := make([]*types.Var, t.NumFields()), make([]string, t.NumFields())
		for i := range fields {
			field := t.Field(i)
			fields[i] = types.NewField(field.Pos(), field.Pkg(), field.Name(), f.Type(field.Type()), field.Embedded())
			tags[i] = t.Tag(i)
		}
		return types.NewStruct(fields, tags)
	case *types.Interface:
		var methods []*types.Func
		for m := range t.Methods() {
			methods = append(methods, types.NewFunc(m.Pos(), m.Pkg(), m.Name(), f.substitute(m.Signature()).(*types.Signature)))
		}
		return types.NewInterfaceType(methods, nil).Complete()
	case *types.Named:
		return f.named(t)
	}
	return t
}

func (f *Func) tuple(t *types.Tuple) *types.Tuple {
	var vars []*types.Var
	for v := range t.Variables() {
		vars = append(vars, types.NewParam(v.Pos(), v.Pkg(), v.Name(), f.Type(v.Type())))
	}
	return types.NewTuple(vars...)
}

func (f *Func) types(list *types.TypeList) []types.Type {
	args := slices.Collect(list.Types())
	for i := range args {
		args[i] = f.Type(args[i])
	}
	return args
}

func (f *Func) named(t *types.Named) types.Type {
	obj := t.Obj()
	isLocal := obj.Pkg() == f.Package.Types && f.Decl.Pos() <= obj.Pos() && obj.Pos() < f.Decl.End()
	switch {
	case t.TypeArgs().Len() > 0:
		origin := types.Type(t.Origin())
		if isLocal {
			origin = f.Type(origin)
		}
		instance, _ := types.Instantiate(f.Program.context, origin, f.types(t.TypeArgs()), false) // only validation fails
		return instance
	case isLocal:
		return f.localCopy(t)
	}
	return t
}

// localCopy makes this instance's own version of a type declared in its body.
func (f *Func) localCopy(t *types.Named) *types.Named {
	name := types.NewTypeName(t.Obj().Pos(), t.Obj().Pkg(), t.Obj().Name(), nil)
	copied := types.NewNamed(name, nil, nil)
	f.Program.LocalArgs[name] = f.TypeArgs
	f.known[t] = copied // before the underlying type, which may refer to it
	var params []*types.TypeParam
	for param := range t.TypeParams().TypeParams() {
		fresh := types.NewTypeParam(types.NewTypeName(param.Obj().Pos(), name.Pkg(), param.Obj().Name(), nil), types.NewInterfaceType(nil, nil))
		f.known[param] = fresh
		params = append(params, fresh)
	}
	copied.SetTypeParams(params)
	copied.SetUnderlying(f.Type(t.Underlying()))
	return copied
}
