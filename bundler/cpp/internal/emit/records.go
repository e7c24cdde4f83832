package emit

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/link"
)

// record is a C++ struct: a Go struct, or the wrapper of a recursive type.
type record struct {
	name      string
	structure *types.Struct // nil for a wrapper
	named     *types.Named  // the first type that needed it, if that has a name
	fields    []string
	code      string
	placed    bool
}

// record returns the C++ struct for t. Tags make no difference, as in a Go conversion.
func (g *generator) record(t *types.Struct, named *types.Named) *record {
	key := ""
	for field := range t.Fields() {
		key += field.Name() + " "
	}
	for _, r := range g.types.structs[key] {
		if types.IdenticalIgnoreTags(r.structure, t) {
			return r
		}
	}
	r := &record{structure: t, named: named}
	if named != nil {
		r.name = g.typeName(named)
	} else {
		r.name = g.names.global("Struct")
	}
	for field := range t.Fields() {
		r.fields = append(r.fields, g.names.pick(field.Name(), func(name string) bool { return slices.Contains(r.fields, name) }))
	}
	g.types.structs[key], g.types.records = append(g.types.structs[key], r), append(g.types.records, r)
	g.later(func() { r.code = g.structCode(r) })
	return r
}

func (g *generator) structCode(r *record) string {
	code := "struct " + r.name + " {\n"
	for i, name := range r.fields {
		// In a C++ struct, a field hides the type of the same name.
		spelling := link.Rename(g.spell(r.structure.Field(i).Type()), func(word string) string {
			if slices.Contains(r.fields, word) {
				return "go::" + word
			}
			return word
		})
		code += "\t" + spelling + " " + name + ";\n"
	}
	code += "};"
	if !hasPointers(r.structure) {
		code += "\ntemplate <> constexpr bool goPlain<" + r.name + "> = true;"
	}
	return code
}

// inheritedNames are the members of Array, Slice, Map and Func, which a wrapper of the same name would hide.
var inheritedNames = strings.Fields("p n c len cap begin end sub from reserve push make find get")

// wrapper returns a struct that derives from a recursive type's underlying type.
func (g *generator) wrapper(t *types.Named) *record {
	if isA[*types.Pointer](t) {
		g.refuse("a pointer type that points to itself is not supported in C++")
	}
	r := &record{name: g.typeName(t), named: t}
	if slices.Contains(inheritedNames, r.name) {
		r.name = g.names.global(r.name + "_")
	}
	g.types.records = append(g.types.records, r)
	g.later(func() {
		// Inside, the base's members hide the user's types, so it goes by its template's name alone.
		base := g.spell(t.Underlying())
		template, _, _ := strings.Cut(base, "<")
		r.code = fmt.Sprintf("struct %s : %s {\n\t%[1]s() = default;\n\t%[1]s(const %[3]s& _x) : %[3]s(_x) {}\n};", r.name, base, template)
	})
	return r
}

func (g *generator) fieldName(t types.Type, index int) string {
	g.spell(t)
	return g.record(t.Underlying().(*types.Struct), nil).fields[index]
}

// typeDeclarations returns every type, each after those that it holds by value.
func (g *generator) typeDeclarations() []link.Definition {
	var forward, complete []link.Definition
	var placeType func(t types.Type)
	place := func(r *record) {
		if r.placed {
			return
		}
		r.placed = true
		if r.structure == nil {
			placeType(r.named.Underlying())
		} else {
			for field := range r.structure.Fields() {
				placeType(field.Type())
			}
		}
		complete = append(complete, link.Definition{Name: r.name, Code: r.code, IsUsers: r.named != nil && g.isUsers(r.named.Obj())})
	}
	placeType = func(t types.Type) {
		if structure, ok := t.Underlying().(*types.Struct); ok {
			place(g.record(structure, nil))
		} else if isRecursive(t) {
			place(g.types.records[slices.IndexFunc(g.types.records, func(r *record) bool { return r.name == g.spell(t) })])
		} else if array, ok := t.Underlying().(*types.Array); ok {
			placeType(array.Elem())
		}
	}
	for _, r := range g.types.records {
		forward = append(forward, link.Definition{Name: r.name, Code: "struct " + r.name + ";"})
		place(r)
	}
	return slices.Concat(forward, g.types.aliases, complete, g.types.operators)
}

// needEqual makes == work on the C++ type of t.
func (g *generator) needEqual(t types.Type) {
	switch t := t.Underlying().(type) {
	case *types.Array:
		g.result.Uses = append(g.result.Uses, "goArrayEqual")
		g.needEqual(t.Elem())
	case *types.Interface:
		g.needAnyEqual()
	case *types.Struct:
		if r := g.record(t, nil); g.types.compared.Set(r.structure, true) == nil {
			terms := []string{"true"}
			for name, field := range comparedFields(r) {
				g.needEqual(field)
				terms = append(terms, "a."+name+" == b."+name)
			}
			g.operator(r, "bool operator==(const go::%s& a, const go::%[1]s& b) {return %s;}", strings.Join(terms[min(1, len(terms)-1):], " && "))
		}
	}
}

// needHash makes the C++ type of t a map key.
func (g *generator) needHash(t types.Type) {
	g.needEqual(t)
	switch t := t.Underlying().(type) {
	case *types.Basic:
		if is(t, types.IsComplex) {
			g.result.Uses = append(g.result.Uses, "goHashComplex")
		}
	case *types.Array:
		g.needHash(t.Elem())
	case *types.Interface:
		g.needAnyHash()
	case *types.Struct:
		if r := g.record(t, nil); g.types.hashed.Set(r.structure, true) == nil {
			steps := ""
			for name, field := range comparedFields(r) {
				g.needHash(field)
				steps += "h = goHash(h, a." + name + ");"
			}
			g.operator(r, "u64 goHash(u64 h, const go::%s& a) {%s return h;}", steps)
		}
	}
}

func (g *generator) operator(r *record, format, body string) {
	g.types.operators = append(g.types.operators, link.Definition{Name: r.name, Code: fmt.Sprintf(format, r.name, body)})
}

// comparedFields yields the C++ name and the type of each field that is not blank.
func comparedFields(r *record) func(yield func(string, types.Type) bool) {
	return func(yield func(string, types.Type) bool) {
		for i, name := range r.fields {
			if field := r.structure.Field(i); field.Name() != "_" && !yield(name, field.Type()) {
				return
			}
		}
	}
}
