package printed

import (
	"go/types"
	"strings"
)

// wrongFor returns the types in a value of type t that the verb is wrong for, and therefore
// names, as in %!s(lib.ID=7). They are certain unless an interface was looked into.
func (f *finder) wrongFor(v verb, t types.Type) (found []types.Type, certain bool) {
	if t == nil || v.letter == 'v' || v.letter == 'T' {
		return nil, true
	}
	m := wrongVerbFinder{finder: f, verb: v, seen: map[operandPart]bool{}}
	m.visit(operandPart{t: t})
	return m.found, !m.dynamic
}

type wrongVerbFinder struct {
	*finder
	verb    verb
	seen    map[operandPart]bool
	found   []types.Type
	dynamic bool
}

type operandPart struct {
	t      types.Type
	nested bool
	hidden bool // in an unexported field, whose methods fmt cannot call
}

func (m *wrongVerbFinder) visit(p operandPart) {
	if m.seen[p] || !p.hidden && m.usesMethod(p.t) {
		return
	}
	m.seen[p] = true
	inner := func(t types.Type) { m.visit(operandPart{t, true, p.hidden}) }
	wrongUnless := func(suits bool) {
		if !suits {
			m.found = append(m.found, p.t)
		}
	}
	letter := m.verb.letter
	if types.IsInterface(p.t) {
		m.dynamic = true
		for _, held := range m.flow().held(p.t) {
			m.visit(operandPart{held, p.nested, p.hidden})
		}
		return
	}
	if letter == 'p' {
		wrongUnless(hasAddress(p.t))
		return
	}
	suitsAddress := strings.ContainsRune("bdoxX", letter)
	switch t := p.t.Underlying().(type) {
	case *types.Basic:
		wrongUnless(m.verb.suits(t))
	case *types.Pointer:
		if !p.nested && isFollowed(t.Elem()) {
			inner(t.Elem())
		} else {
			wrongUnless(suitsAddress)
		}
	case *types.Chan, *types.Signature:
		wrongUnless(suitsAddress)
	case *types.Struct:
		for field := range t.Fields() {
			m.visit(operandPart{field.Type(), true, p.hidden || !field.Exported() && !field.Embedded()})
		}
	case *types.Map:
		inner(t.Key())
		inner(t.Elem())
	case interface{ Elem() types.Type }:
		if isText := isByte(t.Elem()) && strings.ContainsRune("sq", letter); !isText {
			inner(t.Elem())
		}
	}
}

// usesMethod reports whether the verb leaves a value of type t to one of its methods.
func (m *wrongVerbFinder) usesMethod(t types.Type) bool {
	if _, isBasic := t.(*types.Basic); isBasic || m.verb.letter == 'p' {
		return false
	}
	methods := types.NewMethodSet(t)
	return methods.Lookup(nil, "Format") != nil ||
		strings.ContainsRune("sqxXw", m.verb.letter) && (methods.Lookup(nil, "String") != nil || methods.Lookup(nil, "Error") != nil)
}

// isFollowed reports whether fmt prints what a pointer to t points at, in place of the address.
func isFollowed(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Struct, *types.Array, *types.Slice, *types.Map:
		return true
	}
	return false
}

func hasAddress(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Slice, *types.Map, *types.Chan, *types.Signature:
		return true
	}
	return false
}

func isByte(t types.Type) bool { return types.Identical(t.Underlying(), types.Typ[types.Byte]) }
