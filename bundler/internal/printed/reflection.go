package printed

import (
	"go/token"
	"go/types"
	"slices"
)

// reflected are values that the program hands to package reflect.
type reflected struct {
	pos      token.Pos
	subject  string
	operands []types.Type
}

// reflection adds the names that the program asks package reflect for. It may ask them of any reflected value.
func (f *finder) reflection() {
	if len(f.reflected) == 0 {
		return
	}
	qualified := max(f.reads().typeStrings, f.recovered) // reflect's panics name types
	if f.Uses("reflect", "PkgPath") || slices.ContainsFunc(f.flow().boxes, func(b box) bool { return isReflectType(b.value) && !isReflectType(b.iface) }) {
		qualified = read
	}
	var ofFields shown
	if f.Uses("reflect", "Field", "Fields", "FieldByName", "FieldByNameFunc", "FieldByIndex", "VisibleFields") {
		ofFields = fieldNames
	}
	ofTypes := typeName
	if ofFields != 0 || f.Uses("reflect", "Elem", "Key", "Index", "MapIndex", "MapKeys", "MapRange", "Seq", "Seq2") {
		ofTypes |= innerTypeNames
	}
	for _, r := range f.reflected {
		names := f.namesIn(ofTypes, r.operands...)
		f.add(site{pos: r.pos, subject: r.subject, use: qualified}, names)
		f.add(site{pos: r.pos, subject: r.subject, use: f.reads().typeNames, unqualified: true}, names)
		f.add(site{pos: r.pos, subject: r.subject, use: read}, f.namesIn(ofFields, r.operands...))
	}
}

// isReflectType reports whether t is reflect.Type, or the interface behind it.
func isReflectType(t types.Type) bool {
	method, _, _ := types.LookupFieldOrMethod(t, false, nil, "AssignableTo")
	return method != nil && method.Pkg().Path() == "reflect"
}
