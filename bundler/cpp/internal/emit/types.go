package emit

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/link"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/source"
)

// typeTable holds the C++ types met so far. Go types that convert to each other
// without a change of bits share one, so most conversions need no code.
type typeTable struct {
	spellings *typeutil.Map // types.Type → string
	// structs groups records by their field names.
	structs   map[string][]*record
	records   []*record
	aliases   []link.Definition
	operators []link.Definition
	compared  typeutil.Map
	hashed    typeutil.Map
	keys      typeutil.Map
}

var basicSpellings = map[types.BasicKind]string{
	types.Bool: "bool", types.String: "Str", types.UnsafePointer: "void*",
	types.Int: "i64", types.Int8: "i8", types.Int16: "i16", types.Int32: "i32", types.Int64: "i64",
	types.Uint: "u64", types.Uint8: "u8", types.Uint16: "u16", types.Uint32: "u32", types.Uint64: "u64", types.Uintptr: "u64",
	types.Float32: "float", types.Float64: "double", types.Complex64: "Complex<float>", types.Complex128: "Complex<double>",
}

// spell returns the C++ type for t.
func (g *generator) spell(t types.Type) string {
	t = types.Unalias(types.Default(t))
	if basic, ok := t.(*types.Basic); ok && basicSpellings[basic.Kind()] != "" {
		return basicSpellings[basic.Kind()]
	}
	if spelling, ok := g.types.spellings.At(t).(string); ok {
		return spelling
	}
	spelling := g.spellNew(t)
	g.types.spellings.Set(t, spelling)
	return spelling
}

func (g *generator) spellNew(t types.Type) string {
	switch t := t.(type) {
	case *types.Named:
		return g.spellNamed(t)
	case *types.Pointer:
		return "Ptr<" + g.spell(t.Elem()) + ">"
	case *types.Slice:
		return "Slice<" + g.spell(t.Elem()) + ">"
	case *types.Array:
		g.checkSize(t)
		return fmt.Sprintf("Array<%s, %d>", g.spell(t.Elem()), t.Len())
	case *types.Map:
		g.later(func() { g.needHash(t.Key()) })
		return "Map<" + g.spell(t.Key()) + ", " + g.spell(t.Elem()) + ">"
	case *types.Signature:
		return "Func<" + g.spell(t.Results()) + "(" + g.spellAll(t.Params()) + ")>"
	case *types.Interface:
		return "Any"
	case *types.Struct:
		return g.record(t, nil).name
	case *types.Tuple:
		return g.spellTuple(t)
	case *types.Chan:
		g.refuse("channels are not supported in C++")
	}
	g.refuse("a type used here comes from a package that is not supported in C++")
	return ""
}

// checkSize refuses what 32-bit g++ or the linker would.
func (g *generator) checkSize(t *types.Array) {
	if size := cppSize(t); size < 0 || size >= 1<<31 {
		g.refuse("an array of 2 GiB or more is not supported in C++")
	}
}

// cppSize is Go's size, except that nothing is empty in C++.
func cppSize(t types.Type) int64 {
	size := source.Sizes.Sizeof(t)
	if array, ok := t.Underlying().(*types.Array); ok && size == 0 {
		return max(array.Len(), 1) * cppSize(array.Elem())
	}
	return max(size, size>>63|1)
}

func (g *generator) spellAll(list *types.Tuple) string {
	var spellings []string
	for v := range list.Variables() {
		spellings = append(spellings, g.spell(v.Type()))
	}
	return strings.Join(spellings, ", ")
}

// spellTuple returns the type of a function's results. Several are a struct with the fields v0, v1 and so on.
func (g *generator) spellTuple(t *types.Tuple) string {
	switch t.Len() {
	case 0:
		return "void"
	case 1:
		return g.spell(t.At(0).Type())
	}
	key := fmt.Sprint("Tuple", t.Len())
	if g.helpers[key] == "" {
		name := g.names.global(key)
		g.helpers[key] = name
		var params, fields []string
		for i := range t.Len() {
			params, fields = append(params, fmt.Sprintf("class T%d", i)), append(fields, fmt.Sprintf("T%d v%[1]d;", i))
		}
		code := fmt.Sprintf("template <%s> struct %s {%s};", strings.Join(params, ", "), name, strings.Join(fields, ""))
		g.types.aliases = append(g.types.aliases, link.Definition{Name: name, Code: code})
	}
	return g.helpers[key] + "<" + g.spellAll(t) + ">"
}

func (g *generator) spellNamed(t *types.Named) string {
	var spelling string
	if structure, ok := t.Underlying().(*types.Struct); ok {
		r := g.record(structure, t)
		if r.named == t {
			return r.name
		}
		spelling = r.name
	} else if isRecursive(t) {
		return g.wrapper(t).name
	} else {
		spelling = g.spell(t.Underlying())
	}
	if !g.isUsers(t.Obj()) {
		return spelling
	}
	name := g.typeName(t)
	g.types.aliases = append(g.types.aliases, link.Definition{Name: name, Code: "using " + name + " = " + spelling + ";", IsUsers: true})
	return name
}

func (g *generator) typeName(t *types.Named) string {
	return g.names.object(t.Obj(), typeWords(slices.Collect(t.TypeArgs().Types()))...)
}

// isRecursive reports whether t contains itself with no struct or interface in
// between, as in "type trie [26]*trie". An alias cannot express that.
func isRecursive(t types.Type) bool {
	if _, isNamed := types.Unalias(t).(*types.Named); !isNamed {
		return false
	}
	var seen typeutil.Map
	var reaches func(part types.Type) bool
	reaches = func(part types.Type) bool {
		if _, isNamed := types.Unalias(part).(*types.Named); isNamed && seen.Set(part, true) != nil {
			return types.Identical(part, t)
		}
		switch part := part.Underlying().(type) {
		case *types.Map:
			return reaches(part.Key()) || reaches(part.Elem())
		case interface{ Elem() types.Type }:
			return reaches(part.Elem())
		case *types.Signature:
			return reaches(part.Params()) || reaches(part.Results())
		case *types.Tuple:
			return slices.ContainsFunc(slices.Collect(part.Variables()), func(v *types.Var) bool { return reaches(v.Type()) })
		}
		return false
	}
	return reaches(t)
}

// hasPointers reports whether the collector must look inside a value of type t.
func hasPointers(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return t.Info()&(types.IsNumeric|types.IsBoolean) == 0
	case *types.Array:
		return hasPointers(t.Elem())
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(field *types.Var) bool { return hasPointers(field.Type()) })
	}
	return true
}

// is reports whether t is a basic type with any of the properties in info.
func is(t types.Type, info types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

func isKind(t types.Type, kind types.BasicKind) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Kind() == kind
}

func isA[T types.Type](t types.Type) bool {
	_, ok := t.Underlying().(T)
	return ok
}

// elemOf returns the element type of a pointer, slice, array or map.
func elemOf(t types.Type) types.Type {
	return t.Underlying().(interface{ Elem() types.Type }).Elem()
}

func sizeOf(t types.Type) int64 { return source.Sizes.Sizeof(types.Default(t)) }

func alignOf(t types.Type) int64 { return source.Sizes.Alignof(t) }

var (
	intType  = types.Typ[types.Int]
	boolType = types.Typ[types.Bool]
	anyType  = types.Universe.Lookup("any").Type()
)
