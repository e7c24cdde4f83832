package emit

import (
	"fmt"
	"go/token"
	"go/types"
	"strings"
)

// kind is rt.Kind.
type kind int

const (
	noKind kind = iota
	boolKind
	intKind
	uintKind
	floatKind
	complexKind
	stringKind
	arrayKind
	sliceKind
	mapKind
	structKind
	pointerKind
	funcKind
)

func kindOf(t types.Type) kind {
	switch t.Underlying().(type) {
	case *types.Array:
		return arrayKind
	case *types.Slice:
		return sliceKind
	case *types.Map:
		return mapKind
	case *types.Struct:
		return structKind
	case *types.Pointer:
		return pointerKind
	case *types.Signature:
		return funcKind
	}
	for _, basic := range []struct {
		info types.BasicInfo
		kind kind
	}{
		{types.IsBoolean, boolKind}, {types.IsUnsigned, uintKind}, {types.IsInteger, intKind},
		{types.IsFloat, floatKind}, {types.IsComplex, complexKind}, {types.IsString, stringKind},
	} {
		if is(t, basic.info) {
			return basic.kind
		}
	}
	return noKind
}

var scalarKinds = map[string]kind{
	"Bool": boolKind, "Int": intKind, "Uint": uintKind, "Float": floatKind, "Complex": complexKind, "String": stringKind, "Bytes": sliceKind,
}

// reflection writes the functions of package rt that look inside an interface _x.
// Their other parameters are _i and _y. What they take out of a value joins set.
type reflection struct {
	*generator
	set *operandSet
}

// statement returns what the named function does for type t, or "" if it is not meant for t.
func (r reflection) statement(name string, t types.Type) string {
	value := func() code { return r.unbox(code{text: "_x"}, t) }
	if scalar, ok := strings.CutPrefix(name, "Set"); ok {
		if kindOf(t) != pointerKind || kindOf(elemOf(t)) != scalarKinds[scalar] || scalar == "Bytes" && !isBytes(elemOf(t)) {
			return ""
		}
		stored := code{text: "_i"}
		if scalar == "Complex" {
			stored = r.numericConversion(stored, types.Typ[types.Complex128], elemOf(t))
		}
		return dereference(r.unbox(code{text: "_x"}, types.NewPointer(elemOf(t).Underlying()))).text + " = " + stored.text + "; return;"
	}
	switch k := kindOf(t); {
	case name == "Swap" && k == sliceKind:
		return "{auto _1 = " + value().text + "; return goSwap(_1[_i], _1[_y]);}"
	case name == "Entries" && k == mapKind:
		return r.entries(t)
	case name == "Assign" && k == pointerKind:
		test := r.holds(code{text: "_i"}, r.facts.boxed.list, elemOf(t))
		if test.isFalse() {
			return ""
		}
		return fmt.Sprintf("return (%s) && (*%s = %s, true);", test.text, value().text, r.unbox(code{text: "_i"}, elemOf(t)).text)
	case k == structKind && (name == "Index" || name == "FieldName" || name == "FieldAccess" || name == "ElemTypeName"):
		return r.perField(name, t)
	}
	if result := r.result(name, t); result != "" {
		return "return " + result + ";"
	}
	return ""
}

func (r reflection) result(name string, t types.Type) string {
	value := func() code { return r.unbox(code{text: "_x"}, t) }
	k := kindOf(t)
	isList, hasElem := k == sliceKind || k == arrayKind, k == sliceKind || k == arrayKind || k == pointerKind
	switch {
	case name == "AsComplex" && k == complexKind:
		return r.numericConversion(value(), t, types.Typ[types.Complex128]).text
	case strings.HasPrefix(name, "As") && k == scalarKinds[name[2:]] && k != noKind:
		return r.unbox(code{text: "_x"}, t.Underlying()).text
	case name == "KindOf":
		return fmt.Sprint(int(k))
	case name == "Size":
		return fmt.Sprint(sizeOf(t))
	case name == "TypeName":
		return stringCode(r.printedType(t)).text
	case name == "Comparable":
		return fmt.Sprint(types.Comparable(t))
	case name == "BytesTarget":
		return fmt.Sprint(k == pointerKind && isBytes(elemOf(t)))
	case name == "Address" && (k == pointerKind || k == mapKind || k == funcKind):
		return "_x.word"
	case name == "Address" && k == sliceKind:
		return apply("usize", member(value(), "p")).text
	case name == "Len" && k == arrayKind:
		return fmt.Sprint(t.Underlying().(*types.Array).Len())
	case name == "Len" && k == structKind:
		return fmt.Sprint(t.Underlying().(*types.Struct).NumFields())
	case name == "Len" && (k == sliceKind || k == mapKind), name == "SliceLen" && k == sliceKind:
		return invoke(member(value(), "len")).text
	case name == "Index" && isList:
		return r.part(index(r.inPlace(t), code{text: "_i"}), elemOf(t))
	case name == "Deref" && k == pointerKind && (r.set == nil || kindOf(elemOf(t)) >= arrayKind && kindOf(elemOf(t)) <= structKind):
		return r.part(dereference(value()), elemOf(t))
	case name == "ElemKind" && hasElem:
		return fmt.Sprint(int(kindOf(elemOf(t))))
	case name == "ElemSize" && hasElem:
		return fmt.Sprint(sizeOf(elemOf(t)))
	case name == "ElemTypeName" && hasElem:
		return stringCode(r.printedType(elemOf(t))).text
	case name == "ElemTypeName" && k == mapKind:
		return "_i ? " + stringCode(r.printedType(elemOf(t))).text + " : " + stringCode(r.printedType(t.Underlying().(*types.Map).Key())).text
	}
	return ""
}

// inPlace returns the value in _x without copying a large one.
func (r reflection) inPlace(t types.Type) code {
	if sizeOf(t) > largestTemporary {
		return dereference(r.unbox(code{text: "_x"}, types.NewPointer(t)))
	}
	return r.unbox(code{text: "_x"}, t)
}

// part boxes something that was inside an operand.
func (r reflection) part(c code, t types.Type) string {
	if r.set != nil {
		r.facts.addOperand(r.set, t)
	}
	return r.assignable(c, t, anyType).text
}

func (r reflection) perField(name string, t types.Type) string {
	const exported, embedded, unexported = "0", "1", "2" // rt.Access
	structure, cases := t.Underlying().(*types.Struct), ""
	for i := range structure.NumFields() {
		var result string
		switch field := structure.Field(i); {
		case name == "Index":
			result = r.part(member(r.inPlace(t), r.fieldName(t, i)), field.Type())
		case name == "FieldName":
			result = stringCode(r.printedField(field)).text
		case name == "ElemTypeName":
			result = stringCode(r.printedType(field.Type())).text
		case token.IsExported(r.printedField(field)):
			result = exported
		case field.Embedded():
			result = embedded
		default:
			result = unexported
		}
		if i < structure.NumFields()-1 {
			cases += fmt.Sprintf("_i == %d ? %s : ", i, result)
		} else {
			return "return " + cases + result + ";"
		}
	}
	return ""
}

func (r reflection) entries(t types.Type) string {
	m := t.Underlying().(*types.Map)
	entry := dereference(code{text: "_3.entry"})
	return fmt.Sprintf("{Slice<Any> _1{}, _2{}; for (goEntries<%s, %s> _3{%s}; _3.next();) _1.push(%s), _2.push(%s); return {_1, _2};}",
		r.spell(m.Key()), r.spell(m.Elem()), r.unbox(code{text: "_x"}, t).text, r.part(member(entry, "key"), m.Key()), r.part(member(entry, "value"), m.Elem()))
}
