package printed

import (
	"cmp"
	"fmt"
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
)

// change describes the first name that prints differently for a value of type t, or is "".
func (c *checker) change(t types.Type, what shown) string {
	if t == nil || what == 0 {
		return ""
	}
	w := walker{checker: c, seen: map[types.Type]bool{}}
	if change := w.value(t, what); change != "" {
		if w.dynamic {
			return "may show " + change
		}
		return "will show " + change
	}
	return ""
}

type walker struct {
	*checker
	seen    map[types.Type]bool
	dynamic bool // the change is in a type that an interface might hold
}

func (w *walker) value(t types.Type, what shown) string {
	if t = types.Unalias(t); w.seen[t] {
		return ""
	}
	w.seen[t] = true
	if iface, ok := t.Underlying().(*types.Interface); ok {
		return w.held(iface, what)
	}
	if what&typeName != 0 {
		if change := w.spelling(t); change != "" {
			return change
		}
	}
	if what&innerTypeNames != 0 {
		what |= typeName
	} else if what &^= typeName; what == 0 {
		return ""
	}
	switch t := t.Underlying().(type) {
	case *types.Struct:
		for field := range t.Fields() {
			if name := w.names.Of(field); what&fieldNames != 0 && name != field.Name() {
				w.renamed = append(w.renamed, load.Origin(field))
				return fmt.Sprintf("the field %s as %s, since it cannot keep its name in one package", field.Name(), name)
			}
			if change := w.value(field.Type(), what); change != "" {
				return change
			}
		}
	case *types.Map:
		return cmp.Or(w.value(t.Key(), what), w.value(t.Elem(), what))
	case interface{ Elem() types.Type }:
		return w.value(t.Elem(), what)
	}
	return ""
}

// held looks at every live type that a value of an interface or type parameter might have.
func (w *walker) held(iface *types.Interface, what shown) string {
	for _, t := range w.Carriers {
		if !types.IsInterface(t) && mayImplement(t, iface) {
			if change := w.value(t, what); change != "" {
				w.dynamic = true
				return change
			}
		}
	}
	return ""
}

// mayImplement goes by the names of methods, which also works for generic types.
func mayImplement(t types.Type, iface *types.Interface) bool {
	for method := range iface.Methods() {
		if found, _, _ := types.LookupFieldOrMethod(t, true, method.Pkg(), method.Name()); found == nil {
			return false
		}
	}
	return true
}

// spelling describes the first change in how type t itself is written.
func (w *walker) spelling(t types.Type) string {
	var parts []types.Type
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		obj := t.Obj()
		if owner := w.Owner(obj); owner != nil && (owner != w.Main || w.names.Of(obj) != obj.Name()) {
			if owner == w.Main {
				w.renamed = append(w.renamed, obj)
			}
			return fmt.Sprintf("%s.%s as main.%s, since the bundle is one package", obj.Pkg().Name(), obj.Name(), w.names.Of(obj))
		}
		parts = slices.Collect(t.TypeArgs().Types())
	case *types.TypeParam:
		return w.value(t, typeName)
	case *types.Struct:
		if w.names.Tag(t) != "" {
			return "an anonymous struct with a tag, which keeps it apart from another package's"
		}
		for field := range t.Fields() {
			if name := w.names.Of(field); name != field.Name() {
				return fmt.Sprintf("the field %s as %s", field.Name(), name)
			}
			parts = append(parts, field.Type())
		}
	case *types.Interface:
		for method := range t.Methods() {
			if !method.Exported() && !w.IsStd(method) && (w.Owner(method) != w.Main || w.names.Of(method) != method.Name()) {
				return fmt.Sprintf("the method %s.%s as main.%s", method.Pkg().Name(), method.Name(), w.names.Of(method))
			}
			parts = append(parts, method.Type())
		}
	case *types.Signature:
		for _, v := range slices.Concat(slices.Collect(t.Params().Variables()), slices.Collect(t.Results().Variables())) {
			parts = append(parts, v.Type())
		}
	case *types.Map:
		parts = []types.Type{t.Key(), t.Elem()}
	case interface{ Elem() types.Type }:
		parts = []types.Type{t.Elem()}
	}
	for _, part := range parts {
		if change := w.spelling(part); change != "" {
			return change
		}
	}
	return ""
}
