package build

import (
	"cmp"
	"fmt"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// printedType returns t as %T prints it.
func (p *Program) printedType(t types.Type) string {
	return typePrinter{p, (*types.Package).Name}.print(t)
}

// printedField returns the name that a field had before bundling.
func (p *Program) printedField(field *types.Var) string {
	if p.isUsers(field) {
		return cmp.Or(p.names.Fields[field.Name()], field.Name())
	}
	return field.Name()
}

// typePrinter writes types as package reflect does: with package names, but with paths inside type arguments.
type typePrinter struct {
	*Program
	qualifier types.Qualifier
}

func (p typePrinter) print(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].String()
	case *types.Named:
		return p.named(t)
	case *types.Pointer:
		return "*" + p.print(t.Elem())
	case *types.Slice:
		return "[]" + p.print(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), p.print(t.Elem()))
	case *types.Map:
		return "map[" + p.print(t.Key()) + "]" + p.print(t.Elem())
	case *types.Chan:
		element := p.print(t.Elem())
		if t.Dir() == types.SendRecv && strings.HasPrefix(element, "<-") {
			element = "(" + element + ")"
		}
		return map[types.ChanDir]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + element
	case *types.Signature:
		return "func" + p.signature(t)
	case *types.Struct:
		var fields []string
		for i := range t.NumFields() {
			field := p.print(t.Field(i).Type())
			if !t.Field(i).Embedded() {
				field = p.printedField(t.Field(i)) + " " + field
			}
			if t.Tag(i) != "" {
				field += " " + strconv.Quote(t.Tag(i))
			}
			fields = append(fields, field)
		}
		return members("struct", fields)
	case *types.Interface:
		var methods []string
		for m := range t.Methods() {
			name := m.Name()
			if !m.Exported() {
				name = p.qualifier(m.Pkg()) + "." + name
			}
			methods = append(methods, name+p.signature(m.Signature()))
		}
		return members("interface", methods)
	}
	return t.String()
}

func members(keyword string, list []string) string {
	if len(list) == 0 {
		return keyword + " {}"
	}
	return keyword + " { " + strings.Join(list, "; ") + " }"
}

func (p typePrinter) named(t *types.Named) string {
	obj := t.Obj()
	if obj.Pkg() == nil {
		return obj.Name()
	}
	name := p.qualifier(obj.Pkg()) + "." + obj.Name()
	if p.isUsers(obj) {
		name = cmp.Or(p.names.Types[obj.Name()], name)
	}
	var lists []string
	for _, args := range [][]types.Type{p.LocalArgs[obj], slices.Collect(t.TypeArgs().Types())} {
		var printed []string
		for _, arg := range args {
			printed = append(printed, typePrinter{p.Program, (*types.Package).Path}.print(arg))
		}
		if len(printed) > 0 {
			lists = append(lists, strings.Join(printed, ","))
		}
	}
	if len(lists) == 0 {
		return name
	}
	return name + "[" + strings.Join(lists, ";") + "]"
}

func (p typePrinter) signature(t *types.Signature) string {
	list := func(tuple *types.Tuple) (printed []string) {
		for v := range tuple.Variables() {
			printed = append(printed, p.print(v.Type()))
		}
		return printed
	}
	params, results := list(t.Params()), list(t.Results())
	if last := len(params) - 1; t.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	text := "(" + strings.Join(params, ", ") + ")"
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + results[0]
	}
	return text + " (" + strings.Join(results, ", ") + ")"
}
