package printed

import (
	"go/ast"
	"go/types"
)

// assertion warns of the message of a failed assertion, which a program that recovers can print.
func (c *checker) assertion(e *ast.TypeAssertExpr) {
	if _, commaOK := c.Info.TypeOf(e).(*types.Tuple); c.readsPanics && e.Type != nil && !commaOK {
		// Pointers make the names of interfaces count too.
		asserted, static := c.Info.TypeOf(e.Type), c.Info.TypeOf(e.X)
		c.warn(site{e.Pos(), "the recovered panic of this assertion", true}, typeName, types.NewPointer(asserted), types.NewPointer(static), static)
	}
}

// recoveredPanics warns of the other run-time errors that name a type. They can arise
// anywhere, in the standard library too, so the warning is at the call of recover.
func (c *checker) recoveredPanics() {
	if !c.readsPanics {
		return
	}
	var uncomparable, mayBeNil []types.Type
	for _, box := range c.flow().boxes {
		for _, t := range c.concrete(box.value) {
			if !types.Comparable(t) {
				uncomparable = append(uncomparable, t)
			} else if pointer, ok := t.Underlying().(*types.Pointer); ok && callsByValue(box.iface, pointer.Elem()) {
				mayBeNil = append(mayBeNil, t)
			}
		}
	}
	for _, call := range c.reads().recovers {
		c.warn(site{call.Pos(), "a recovered panic about comparing or hashing an interface", true}, typeName, uncomparable...)
		c.warn(site{call.Pos(), "a recovered panic about a method of a nil pointer", true}, typeName, mayBeNil...)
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
