package printed

import (
	"go/ast"
	"go/types"
)

// assertion adds the message of a failed assertion, which a program that recovers can print.
func (f *finder) assertion(e *ast.TypeAssertExpr) {
	if _, commaOK := f.Info.TypeOf(e).(*types.Tuple); f.recovered >= logged && e.Type != nil && !commaOK {
		// Pointers make the names of interfaces count too.
		asserted, static := f.Info.TypeOf(e.Type), f.Info.TypeOf(e.X)
		at := site{pos: e.Pos(), subject: "the recovered panic of this assertion", use: f.recovered, sometimes: true}
		f.add(at, f.namesIn(typeName, types.NewPointer(asserted), types.NewPointer(static), static))
	}
}

// recoveredPanics adds the other run-time errors that name a type. They can arise
// anywhere, in the standard library too, so the site is the call of recover.
func (f *finder) recoveredPanics() {
	if f.recovered < logged {
		return
	}
	var uncomparable, mayBeNil []types.Type
	for _, box := range f.flow().boxes {
		for _, t := range f.concrete(box.value) {
			if !types.Comparable(t) {
				uncomparable = append(uncomparable, t)
			} else if pointer, ok := t.Underlying().(*types.Pointer); ok && callsByValue(box.iface, pointer.Elem()) {
				mayBeNil = append(mayBeNil, t)
			}
		}
	}
	for _, call := range f.reads().recovers {
		at := site{pos: call.Pos(), subject: "a recovered panic about comparing or hashing an interface", use: f.reads().useOf(call), sometimes: true}
		f.add(at, f.namesIn(typeName, uncomparable...))
		at.subject = "a recovered panic about a method of a nil pointer"
		f.add(at, f.namesIn(typeName, mayBeNil...))
	}
}

// callsByValue reports whether a *T in the interface may have to be followed to call a method.
// Any method of T may be asked of an empty one.
func callsByValue(iface *types.Interface, t types.Type) bool {
	methods := types.NewMethodSet(t)
	for method := range iface.Methods() {
		if methods.Lookup(method.Pkg(), method.Name()) != nil {
			return true
		}
	}
	return iface.NumMethods() == 0 && methods.Len() > 0
}
