package lower

import (
	"fmt"
	"go/token"
	"go/types"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// A speller writes types as source text that means them at one position.
type speller struct {
	*file
	pos token.Pos
	// hoisted, when set, says that local types have moved to the top level, and how each is written there.
	hoisted map[*types.TypeName]hoistedType
}

// spell writes t for use at pos, or refuses the file if t has no name there.
func (f *file) spell(t types.Type, pos token.Pos) string {
	return speller{file: f, pos: pos}.typ(t)
}

// convert writes a conversion of the value to t.
func (f *file) convert(t types.Type, pos token.Pos, value string) string {
	return asOperand(f.spell(t, pos)) + "(" + value + ")"
}

// asOperand parenthesises a type that would not parse ahead of a conversion's argument.
func asOperand(typ string) string {
	for _, prefix := range []string{"*", "<-", "func("} {
		if strings.HasPrefix(typ, prefix) {
			return "(" + typ + ")"
		}
	}
	return typ
}

func (s speller) typ(t types.Type) string {
	switch t := t.(type) {
	case *types.Basic:
		if t.Kind() == types.UnsafePointer {
			return s.name(types.Unsafe.Scope().Lookup("Pointer"))
		}
		return s.name(types.Universe.Lookup(types.Default(t).String()))
	case *types.Alias:
		obj := t.Obj()
		if t.TypeArgs().Len() == 0 && (obj.Parent() == s.Pkg.Scope() || obj.Pkg() == nil) {
			return s.name(obj)
		}
		return s.typ(t.Rhs())
	case *types.Named:
		if h, ok := s.hoisted[t.Obj()]; ok {
			return h.name + s.ownArguments(h.outer) + s.arguments(t.TypeArgs().Types())
		}
		if obj := t.Obj(); s.hoisted != nil && obj.Pkg() == s.Pkg && obj.Parent() != s.Pkg.Scope() {
			return s.fail(obj.Name())
		}
		return s.name(t.Obj()) + s.arguments(t.TypeArgs().Types())
	case *types.TypeParam:
		if t.Obj().Name() == "_" {
			s.hiders = append(s.hiders, t.Obj()) // renaming gives it a name
			return "_"
		}
		return s.name(t.Obj())
	case *types.Pointer:
		return "*" + s.typ(t.Elem())
	case *types.Slice:
		return "[]" + s.typ(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), s.typ(t.Elem()))
	case *types.Map:
		return "map[" + s.typ(t.Key()) + "]" + s.typ(t.Elem())
	case *types.Chan:
		return s.channel(t)
	case *types.Signature:
		return "func" + s.signature(t)
	case *types.Struct:
		return s.structure(t)
	case *types.Interface:
		return s.iface(t)
	case *types.Union:
		var terms []string
		for term := range t.Terms() {
			text := s.typ(term.Type())
			if term.Tilde() {
				text = "~" + text
			}
			terms = append(terms, text)
		}
		return strings.Join(terms, " | ")
	}
	return s.fail(t.String())
}

func (s speller) fail(name string) string {
	s.refuse(s.pos, "Go 1.%d needs a type written out here, but %s cannot be named at this place", s.target, name)
	return "_"
}

func (s speller) name(obj types.Object) string {
	if pkg := obj.Pkg(); pkg != nil && pkg != s.Pkg {
		if !obj.Exported() || isInternal(pkg.Path()) {
			return s.fail(pkg.Name() + "." + obj.Name())
		}
		return s.importName(pkg.Path(), func(name string) bool {
			_, found := s.scopeAt(s.pos).LookupParent(name, s.pos)
			_, isImport := found.(*types.PkgName)
			return found != nil && !isImport
		}) + "." + obj.Name()
	}
	if !s.reach(obj, s.pos) {
		return s.fail(obj.Name())
	}
	return obj.Name()
}

func isInternal(importPath string) bool { return strings.Contains("/"+importPath+"/", "/internal/") }

func (s speller) arguments(args iter.Seq[types.Type]) string {
	var list []string
	for arg := range args {
		list = append(list, s.typ(arg))
	}
	if list == nil {
		return ""
	}
	return "[" + strings.Join(list, ", ") + "]"
}

// ownArguments writes type parameters as a list of type arguments.
func (s speller) ownArguments(params []*types.TypeParam) string {
	args := make([]types.Type, len(params))
	for i, p := range params {
		args[i] = p
	}
	return s.arguments(slices.Values(args))
}

func (s speller) channel(t *types.Chan) string {
	elem := s.typ(t.Elem())
	switch {
	case t.Dir() == types.SendOnly:
		return "chan<- " + elem
	case t.Dir() == types.RecvOnly:
		return "<-chan " + elem
	case strings.HasPrefix(elem, "<-"):
		return "chan (" + elem + ")"
	}
	return "chan " + elem
}

// parameter writes the type of a function's ith parameter.
func (s speller) parameter(t *types.Signature, i int) string {
	param := t.Params().At(i).Type()
	if slice, ok := param.(*types.Slice); ok && t.Variadic() && i == t.Params().Len()-1 {
		return "..." + s.typ(slice.Elem())
	}
	return s.typ(param)
}

func (s speller) signature(t *types.Signature) string {
	var params []string
	for i := range t.Params().Len() {
		params = append(params, s.parameter(t, i))
	}
	return "(" + strings.Join(params, ", ") + ")" + s.results(t)
}

func (s speller) results(t *types.Signature) string {
	var results []string
	for result := range t.Results().Variables() {
		results = append(results, s.typ(result.Type()))
	}
	if results == nil {
		return ""
	}
	return " (" + strings.Join(results, ", ") + ")"
}

// member returns the name of a field or method, which must not be another package's secret.
func (s speller) member(obj types.Object) string {
	if !obj.Exported() && obj.Pkg() != s.Pkg {
		return s.fail(obj.Pkg().Name() + "." + obj.Name())
	}
	return obj.Name()
}

func (s speller) structure(t *types.Struct) string {
	var fields []string
	for i := range t.NumFields() {
		field := t.Field(i)
		text := s.typ(field.Type())
		if !field.Embedded() {
			text = s.member(field) + " " + text
		} else if embeddedName(text) != field.Name() {
			s.fail("the embedded " + field.Name())
		}
		if tag := t.Tag(i); tag != "" {
			text += " " + strconv.Quote(tag)
		}
		fields = append(fields, text)
	}
	return "struct{" + strings.Join(fields, "; ") + "}"
}

// embeddedName returns the name of the field that embedding the written type declares.
func embeddedName(typ string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(typ, "*"), "[")
	return name[strings.LastIndex(name, ".")+1:]
}

func (s speller) iface(t *types.Interface) string {
	var elements []string
	for embedded := range t.EmbeddedTypes() {
		elements = append(elements, s.typ(embedded))
	}
	for method := range t.ExplicitMethods() {
		elements = append(elements, s.member(method)+s.signature(method.Signature()))
	}
	return "interface{" + strings.Join(elements, "; ") + "}"
}
