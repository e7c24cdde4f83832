package printed

import (
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/load"
)

// shown is a set of the kinds of name that a way of printing a value shows.
type shown int

const (
	typeName       shown = 1 << iota // of the value
	innerTypeNames                   // of the values inside it
	fieldNames

	allNames = typeName | innerTypeNames | fieldNames
)

// A name is one that appears in printed text.
type name struct {
	obj     types.Object  // a defined type, a field or an interface's method; or else nil, and
	literal *types.Struct // a struct type that is written out, tags and all
	within  nesting
	dynamic bool // it belongs to a type that an interface only might hold
}

// nesting tells what a name is printed as a part of.
type nesting struct {
	literal       bool // a struct or interface type that is written out
	typeArguments bool // where a package is given by its path
}

// namesIn returns the names that values of the types show.
func (f *finder) namesIn(what shown, candidates ...types.Type) []name {
	w := walker{finder: f, seen: map[visit]bool{}}
	for _, t := range candidates {
		if t != nil && what != 0 {
			w.value(t, what)
		}
	}
	return w.names
}

type visit struct {
	t      types.Type
	what   shown // zero for the type's spelling
	within nesting
}

type walker struct {
	*finder
	seen    map[visit]bool
	names   []name
	dynamic bool
}

func (w *walker) isNew(v visit) bool {
	seen := w.seen[v]
	w.seen[v] = true
	return !seen
}

func (w *walker) add(obj types.Object, within nesting) {
	w.names = append(w.names, name{obj: load.Origin(obj), within: within, dynamic: w.dynamic})
}

func (w *walker) value(t types.Type, what shown) {
	if t = types.Unalias(t); !w.isNew(visit{t: t, what: what}) {
		return
	}
	if types.IsInterface(t) {
		outside := w.dynamic
		w.dynamic = true
		for _, held := range w.flow().held(t) {
			w.value(held, what)
		}
		w.dynamic = outside
		return
	}
	if what&typeName != 0 {
		w.spelling(t, nesting{})
	}
	if what&innerTypeNames != 0 {
		what |= typeName
	} else if what &^= typeName; what == 0 {
		return
	}
	switch t := t.Underlying().(type) {
	case *types.Struct:
		for field := range t.Fields() {
			if what&fieldNames != 0 {
				w.add(field, nesting{})
			}
			if what&innerTypeNames != 0 { // a field shows its own type even if that is an interface
				w.spelling(field.Type(), nesting{})
			}
			w.value(field.Type(), what)
		}
	case *types.Map:
		w.value(t.Key(), what)
		w.value(t.Elem(), what)
	case interface{ Elem() types.Type }:
		w.value(t.Elem(), what)
	}
}

// spelling adds the names with which type t itself is written.
func (w *walker) spelling(t types.Type, within nesting) {
	if t = types.Unalias(t); !w.isNew(visit{t: t, within: within}) {
		return
	}
	var parts []types.Type
	switch t := t.(type) {
	case *types.Named:
		w.add(t.Obj(), within)
		parts = slices.AppendSeq(enclosingTypeParams(t.Obj()), t.TypeArgs().Types())
		within.typeArguments = true
	case *types.TypeParam:
		parts = w.flow().arguments[t]
	case *types.Struct:
		within.literal = true
		w.names = append(w.names, name{literal: t, dynamic: w.dynamic})
		for field := range t.Fields() {
			w.add(field, within)
			parts = append(parts, field.Type())
		}
	case *types.Interface:
		within.literal = true
		for method := range t.Methods() {
			w.add(method, within)
			parts = append(parts, method.Type())
		}
	case *types.Signature:
		for _, v := range slices.AppendSeq(slices.Collect(t.Params().Variables()), t.Results().Variables()) {
			parts = append(parts, v.Type())
		}
	case *types.Map:
		parts = []types.Type{t.Key(), t.Elem()}
	case interface{ Elem() types.Type }:
		parts = []types.Type{t.Elem()}
	}
	for _, part := range parts {
		w.spelling(part, within)
	}
}

// enclosingTypeParams returns those of the function that declares a type. Their arguments are part of its name.
func enclosingTypeParams(obj *types.TypeName) (params []types.Type) {
	for scope := obj.Parent(); scope != nil && obj.Pkg() != nil && scope != obj.Pkg().Scope(); scope = scope.Parent() {
		for _, name := range scope.Names() {
			if declared, ok := scope.Lookup(name).(*types.TypeName); ok {
				if param, ok := declared.Type().(*types.TypeParam); ok {
					params = append(params, param)
				}
			}
		}
	}
	return params
}
