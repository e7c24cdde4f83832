// Package typeset says which underlying types the values of a type, or of a type parameter, can have.
package typeset

import (
	"go/types"
	"slices"
)

// Underlyings returns the underlying types that a value of type t can have: one,
// or for a type parameter those its constraint lists.
func Underlyings(t types.Type) []types.Type {
	param, ok := types.Unalias(t).(*types.TypeParam)
	if !ok {
		return []types.Type{t.Underlying()}
	}
	var list []types.Type
	for _, term := range terms(param.Constraint()) {
		list = append(list, term.Type().Underlying())
	}
	return list
}

// Core returns the one underlying type of t's values, or nil. Channels that differ
// only in direction count as one.
func Core(t types.Type) types.Type {
	if t == nil {
		return nil
	}
	list := Underlyings(t)
	if len(list) == 0 || slices.ContainsFunc(list, func(u types.Type) bool { return !alike(u, list[0]) }) {
		return nil
	}
	if i := slices.IndexFunc(list, isDirected); i >= 0 {
		return list[i]
	}
	return list[0]
}

func alike(a, b types.Type) bool {
	x, _ := a.(*types.Chan)
	y, _ := b.(*types.Chan)
	return types.Identical(a, b) || x != nil && y != nil && types.Identical(x.Elem(), y.Elem())
}

func isDirected(t types.Type) bool {
	channel, ok := t.(*types.Chan)
	return ok && channel.Dir() != types.SendRecv
}

// terms returns what a constraint allows; nil means every type.
func terms(constraint types.Type) []*types.Term {
	var list []*types.Term
	switch t := constraint.Underlying().(type) {
	case *types.Union:
		for term := range t.Terms() {
			if term.Tilde() {
				list = append(list, term)
			} else if more := terms(term.Type()); more != nil {
				list = append(list, more...)
			} else {
				return nil
			}
		}
	case *types.Interface:
		for embedded := range t.EmbeddedTypes() {
			if allowed := terms(embedded); list == nil {
				list = allowed
			} else if allowed != nil {
				list = intersection(list, allowed)
			}
		}
		if t.IsComparable() {
			list = slices.DeleteFunc(list, func(term *types.Term) bool { return !types.Comparable(term.Type()) })
		}
	default:
		list = []*types.Term{types.NewTerm(false, constraint)}
	}
	return list
}

func intersection(a, b []*types.Term) []*types.Term {
	both := []*types.Term{}
	for _, x := range a {
		for _, y := range b {
			if includes(x, y) {
				both = append(both, y)
			} else if includes(y, x) {
				both = append(both, x)
			}
		}
	}
	return both
}

func includes(outer, inner *types.Term) bool {
	if outer.Tilde() {
		return types.Identical(outer.Type(), inner.Type().Underlying())
	}
	return !inner.Tilde() && types.Identical(outer.Type(), inner.Type())
}
