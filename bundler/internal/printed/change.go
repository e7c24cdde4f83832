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
// It is certain unless the name is of a type that t only might stand for.
func (c *checker) change(t types.Type, what shown) (change string, certain bool) {
	if t == nil || what == 0 {
		return "", false
	}
	w := walker{checker: c, seen: map[visit]bool{}}
	change = w.value(t, what)
	return change, !w.dynamic
}

type visit struct {
	t    types.Type
	what shown
}

type walker struct {
	*checker
	seen    map[visit]bool
	dynamic bool // the change is in a type that an interface might hold
}

func (w *walker) value(t types.Type, what shown) string {
	if t = types.Unalias(t); w.seen[visit{t, what}] {
		return ""
	}
	w.seen[visit{t, what}] = true
	if types.IsInterface(t) {
		return w.held(t, what)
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
			if change := w.part(field.Type(), what); change != "" {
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

// part is value for a field, which shows its own type even if that is an interface.
func (w *walker) part(t types.Type, what shown) string {
	if what&innerTypeNames != 0 {
		if change := w.spelling(t); change != "" {
			return change
		}
	}
	return w.value(t, what)
}

// held looks at every type that a value of an interface or type parameter might have.
func (w *walker) held(t types.Type, what shown) string {
	for _, held := range w.flow().held(t) {
		if change := w.value(held, what); change != "" {
			w.dynamic = true
			return change
		}
	}
	return ""
}

// spelling describes the first change in how type t itself is written.
func (w *walker) spelling(t types.Type) string {
	var parts []types.Type
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		obj := t.Obj()
		w.spelled[obj] = true
		if owner := w.Owner(obj); owner != nil && (owner != w.Main || w.names.Of(obj) != obj.Name()) {
			if owner == w.Main {
				w.renamed = append(w.renamed, obj)
			}
			return fmt.Sprintf("%s.%s as main.%s, since the bundle is one package", obj.Pkg().Name(), obj.Name(), w.names.Of(obj))
		}
		parts = slices.Collect(t.TypeArgs().Types())
	case *types.TypeParam:
		if w.seen[visit{t: t}] {
			return ""
		}
		w.seen[visit{t: t}] = true
		parts = w.flow().arguments[t]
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
