package cxx

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/link"
)

// typeTable holds the C++ types met so far. Go types that convert to each other
// without a change of bits share one, so most conversions need no code.
type typeTable struct {
	// declaredAs maps a named type or a struct to its *declaredType, or to nil if it is spelled out.
	declaredAs typeutil.Map
	// structs groups records by their field names.
	structs map[string][]*declaredType
	types   []*declaredType
	tuples  map[int]*symbol
	// usedFields holds the fields that the program selects or gives a value.
	usedFields map[*types.Var]bool
}

// declaredType is a struct, the wrapper of a recursive type, or an alias for one of the user's types.
type declaredType struct {
	*symbol
	// typ is the first type that needed it.
	typ              types.Type
	isAlias          bool
	fields           []string
	compared, hashed bool
}

var basicSpellings = map[types.BasicKind]string{
	types.Int: "i64", types.Int8: "i8", types.Int16: "i16", types.Int32: "i32", types.Int64: "i64",
	types.Uint: "u64", types.Uint8: "u8", types.Uint16: "u16", types.Uint32: "u32", types.Uint64: "u64", types.Uintptr: "u64",
	types.String: "Str",
}

func (p *printer) initTypes() {
	p.structs, p.tuples, p.usedFields = map[string][]*declaredType{}, map[int]*symbol{}, map[*types.Var]bool{}
	visitor := ir.Visitor{Expr: func(e *ir.Expr) bool {
		switch e.Op {
		case ir.Field:
			p.usedFields[ir.Parts(e.Args[0].Type)[e.Index]] = true
		case ir.Composite:
			for i, field := range ir.Parts(e.Type) {
				p.usedFields[field] = p.usedFields[field] || i < len(e.Args) && !e.Args[i].IsZero()
			}
		}
		return true
	}}
	for _, fn := range p.Funcs {
		visitor.List(fn.Body)
	}
	for _, v := range p.Globals {
		if v.Init != nil {
			visitor.Tree(v.Init)
		}
	}
}

// isOmitted reports whether a field is left out: one of the library's own that is always zero and never read.
func (p *printer) isOmitted(field *types.Var) bool {
	return field.IsField() && field.Pkg() != nil && field.Pkg() != p.Users && !field.Exported() && field.Origin() == field && !p.usedFields[field] &&
		slices.Contains([]string{"os", "bufio", "sync"}, field.Pkg().Path())
}

// spell returns the C++ type for t.
func (p *printer) spell(t types.Type) string {
	if t == nil {
		return "void"
	}
	switch t := types.Unalias(types.Default(t)).(type) {
	case *types.Basic:
		return p.spellBasic(t)
	case *types.Named:
		if t == ir.WordType {
			return "long"
		} else if t == ir.OwnerType {
			return p.runtime("Owner")
		} else if declared := p.declaration(t); declared != nil {
			return p.mention(declared.symbol)
		}
		return p.spell(t.Underlying())
	case *types.Pointer:
		return p.spell(t.Elem()) + "*"
	case *types.Slice:
		return p.runtime("Slice") + "<" + p.spell(t.Elem()) + ">"
	case *types.Array:
		return fmt.Sprintf("%s<%s, %d>", p.runtime("Array"), p.spell(t.Elem()), t.Len())
	case *types.Map:
		p.needHash(t.Key())
		return p.runtime("Map") + "<" + p.spell(t.Key()) + ", " + p.spell(t.Elem()) + ">"
	case *types.Signature:
		return p.runtime("Func")
	case *types.Chan:
		return p.runtime("Chan")
	case *types.Struct:
		return p.mention(p.record(t).symbol)
	case *types.Tuple:
		if p.tuples[t.Len()] == nil {
			p.tuples[t.Len()] = p.newSymbol(fmt.Sprint("Tuple", t.Len()), others)
		}
		var parts []string
		for v := range t.Variables() {
			parts = append(parts, p.spell(v.Type()))
		}
		return p.mention(p.tuples[t.Len()]) + "<" + strings.Join(parts, ", ") + ">"
	}
	return p.runtime("Any")
}

func (p *printer) spellBasic(t *types.Basic) string {
	switch t.Kind() {
	case types.Bool:
		return "bool"
	case types.UnsafePointer, types.UntypedNil:
		return "void*"
	case types.Float32:
		return "float"
	case types.Float64:
		return "double"
	case types.Complex64:
		return p.runtime("Complex") + "<float>"
	case types.Complex128:
		return p.runtime("Complex") + "<double>"
	}
	return p.runtime(basicSpellings[t.Kind()])
}

func (p *printer) typeSymbol(t *types.Named) *symbol {
	return p.symbolFor(t.Obj().Name()+typeWords(t.TypeArgs()), t.Obj(), p.isUsers(t.Obj()))
}

// declaration returns what a named type is declared as, or nil if it goes by its underlying type.
func (p *printer) declaration(t *types.Named) *declaredType {
	if declared, isKnown := p.declaredAs.At(t).(*declaredType); isKnown {
		return declared
	}
	var declared *declaredType
	if ir.IsA[*types.Struct](t) {
		declared = p.record(t)
	}
	if isRecursive := ir.IsRecursive(t); isRecursive || p.isUsers(t.Obj()) && (declared == nil || declared.typ != t) {
		declared = &declaredType{symbol: p.typeSymbol(t), typ: t, isAlias: !isRecursive}
		// A wrapper inherits these members, which would hide it.
		if isRecursive && slices.Contains([]string{"p", "n", "c", "begin", "end"}, declared.wish) {
			declared.wish += "_"
		}
		p.types = append(p.types, declared)
	}
	p.declaredAs.Set(t, declared)
	return declared
}

// record returns the C++ struct for t. Tags make no difference, as in a Go conversion.
func (p *printer) record(t types.Type) *declaredType {
	structure := t.Underlying().(*types.Struct)
	if r, isKnown := p.declaredAs.At(structure).(*declaredType); isKnown {
		return r
	}
	key := ""
	for field := range structure.Fields() {
		key += field.Name() + " "
	}
	i := slices.IndexFunc(p.structs[key], func(r *declaredType) bool { return types.IdenticalIgnoreTags(r.typ.Underlying(), structure) })
	if i < 0 {
		r := &declaredType{typ: types.Unalias(t)}
		if named, ok := r.typ.(*types.Named); ok {
			r.symbol = p.typeSymbol(named)
		} else {
			r.symbol = p.newSymbol("Struct", others)
		}
		for field := range structure.Fields() {
			r.fields = append(r.fields, pick(field.Name(), nil, func(name string) bool { return slices.Contains(r.fields, name) }))
		}
		i, p.structs[key], p.types = len(p.structs[key]), append(p.structs[key], r), append(p.types, r)
	}
	p.declaredAs.Set(structure, p.structs[key][i])
	return p.structs[key][i]
}

func (p *printer) fieldName(t types.Type, i int) string {
	if ir.IsA[*types.Tuple](t) {
		return fmt.Sprint("v", i)
	}
	return p.record(t).fields[i]
}

// typeDeclarations returns every type, each after those that it needs. The library's come first, as far as they can.
func (p *printer) typeDeclarations() (forward, library, users string) {
	for i := 0; i < len(p.types); i++ { // a definition may bring in more
		p.definition(p.types[i])
	}
	for _, size := range slices.Sorted(maps.Keys(p.tuples)) {
		forward += p.tupleDefinition(size)
	}
	const unseen, open, done = 0, 1, 2
	state, isUsers := map[*declaredType]int{}, map[*declaredType]bool{}
	isAnnounced := map[*declaredType]bool{}
	var visit func(t types.Type, byValue bool, user *declaredType)
	place := func(d *declaredType) {
		if state[d] != unseen {
			return
		}
		state[d], isUsers[d] = open, d.rank < others
		visit(nil, true, d)
		if state[d] = done; isUsers[d] {
			users += p.definition(d)
		} else {
			library += p.definition(d)
		}
	}
	visit = func(t types.Type, byValue bool, user *declaredType) {
		var d *declaredType
		switch named := types.Unalias(t).(type) {
		case nil:
			if t = user.typ.Underlying(); ir.IsA[*types.Struct](t) && !user.isAlias {
				for _, field := range ir.Parts(t) {
					if !p.isOmitted(field) {
						visit(field.Type(), true, user)
					}
				}
			} else {
				visit(t, !user.isAlias, user)
			}
			return
		case *types.Named:
			if named != ir.WordType && named != ir.OwnerType {
				d = p.declaration(named)
			}
		case *types.Struct:
			d = p.record(named)
		}
		switch {
		case d == nil:
			p.eachPart(t, func(part types.Type, isInside bool) { visit(part, byValue && isInside, user) })
			return
		case d.isAlias:
			if place(d); byValue {
				visit(t.Underlying(), true, user)
			}
		case byValue:
			place(d)
		default:
			if state[d] != done && d != user && !isAnnounced[d] || isUsers[d] && !isUsers[user] && !isAnnounced[d] {
				isAnnounced[d], forward = true, forward+"struct "+d.name+";\n"
			}
			return
		}
		isUsers[user] = isUsers[user] || isUsers[d]
	}
	for _, d := range p.types {
		place(d)
	}
	return forward, library, users
}

// eachPart visits the types in the spelling of t, and tells whether a t holds them by value.
func (p *printer) eachPart(t types.Type, visit func(part types.Type, isInside bool)) {
	switch under := t.Underlying().(type) {
	case *types.Chan:
	case *types.Map:
		visit(under.Key(), false)
		visit(under.Elem(), false)
	case interface{ Elem() types.Type }:
		visit(under.Elem(), ir.IsA[*types.Array](t))
	}
}

func (p *printer) tupleDefinition(size int) string {
	var params, fields []string
	for i := range size {
		params, fields = append(params, fmt.Sprint("class T", i)), append(fields, fmt.Sprintf("T%d v%[1]d;", i))
	}
	return fmt.Sprintf("template <%s> struct %s { %s };\n", strings.Join(params, ", "), p.tuples[size].name, strings.Join(fields, " "))
}

func (p *printer) definition(d *declaredType) string {
	doc := ""
	if named, ok := d.typ.(*types.Named); ok && p.isUsers(named.Obj()) {
		doc = p.comment(p.Docs[named.Obj().Pos()])
	}
	switch {
	case d.isAlias:
		return doc + "using " + d.name + " = " + p.spell(d.typ.Underlying()) + ";\n"
	case !ir.IsA[*types.Struct](d.typ):
		// Inside, the base's members hide the user's types, so it goes by its template's name alone.
		base := p.spell(d.typ.Underlying())
		template, _, _ := strings.Cut(base, "<")
		return doc + fmt.Sprintf("struct %s : %s {\n\t%[1]s() = default;\n\t%[1]s(const %[3]s& _x) : %[3]s(_x) {}\n};\n", d.name, base, template)
	}
	code := doc + "struct " + d.name + " {\n"
	for i, field := range ir.Parts(d.typ) {
		if p.isOmitted(field) {
			continue
		}
		// In a C++ struct, a field hides the type of the same name.
		code += "\t" + link.Rename(p.spell(field.Type()), func(word string) string {
			if slices.Contains(d.fields, word) {
				return "go::" + word
			}
			return word
		}) + " " + d.fields[i] + ";"
		if p.isUsers(field) && len(p.Docs[field.Pos()]) > 0 {
			code += " " + commentText("//"+strings.Join(p.Docs[field.Pos()], ""))
		}
		code += "\n"
	}
	if code += "};\n"; p.Features.Collector && !ir.HasPointers(d.typ) {
		code += "template <> [[maybe_unused]] constexpr bool " + p.runtime("isPlain") + "<" + d.name + "> = true;\n"
	}
	return strings.Replace(code, "{\n}", "{}", 1)
}

// needEqual makes == work on the C++ type of t.
func (p *printer) needEqual(t types.Type) {
	switch {
	case ir.Is(t, types.IsString):
		p.needs["stringEquality"] = true
	case ir.IsA[*types.Array](t):
		p.needs["arrayEquality"] = true
		p.needEqual(ir.Elem(t))
	case ir.IsA[*types.Struct](t) && !p.record(t).compared:
		p.record(t).compared = true
		for _, field := range ir.Parts(t) {
			if field.Name() != "_" {
				p.needEqual(field.Type())
			}
		}
	}
}

// needHash makes the C++ type of t a map key.
func (p *printer) needHash(t types.Type) {
	p.needEqual(t)
	switch p.needs["hash"] = true; {
	case ir.Is(t, types.IsString):
		p.needs["stringHashing"] = true
	case ir.Is(t, types.IsFloat|types.IsComplex):
		if p.needs["floatHashing"] = true; ir.Is(t, types.IsComplex) {
			p.needs["complexHashing"] = true
		}
	case ir.IsA[*types.Array](t):
		p.needs["arrayHashing"] = true
		p.needHash(ir.Elem(t))
	case ir.IsA[*types.Struct](t) && !p.record(t).hashed:
		p.record(t).hashed = true
		for _, field := range ir.Parts(t) {
			if field.Name() != "_" {
				p.needHash(field.Type())
			}
		}
	}
}

// operators returns == and hash for the structs that need them, each after those of its fields.
func (p *printer) operators() (code string) {
	done := map[*declaredType]bool{}
	var visit func(t types.Type)
	visit = func(t types.Type) {
		if ir.IsA[*types.Array](t) {
			visit(ir.Elem(t))
		}
		if !ir.IsA[*types.Struct](t) || done[p.record(t)] {
			return
		}
		r := p.record(t)
		done[r] = true
		terms, mixed := []string{"true"}, "h"
		for i, field := range ir.Parts(t) {
			if field.Name() != "_" && !p.isOmitted(field) {
				visit(field.Type())
				terms, mixed = append(terms, "a."+r.fields[i]+" == b."+r.fields[i]), "hash("+mixed+", a."+r.fields[i]+")"
			}
		}
		if r.compared {
			code += fmt.Sprintf("inline bool operator==(const go::%s& a, const go::%[1]s& b) { return %s; }\n", r.name, strings.Join(terms[min(1, len(terms)-1):], " && "))
		}
		if r.hashed {
			code += fmt.Sprintf("inline u64 hash(u64 h, const go::%s& a) { return %s; }\n", r.name, mixed)
		}
	}
	for _, d := range p.types {
		if d.compared {
			visit(d.typ)
		}
	}
	return code
}
