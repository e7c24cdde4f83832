package opt

import (
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/ir"
)

// Package sort takes slices as interfaces. Where the call shows the slice's type, a
// generic stand-in takes its place, which compares and swaps exactly as Go does.
//
// A stable sort has one right result, so it may be any algorithm, unless the comparison
// can tell: one that counts, prints or asks a judge must see Go's own order of questions.

// typedSort rewrites a call of a sorting function, and reports whether it did.
func (f *simplifying) typedSort(e *ir.Expr) bool {
	if e.Func.Object == nil || len(e.Args) != 2 {
		return false
	}
	slice, less := e.Args[0], e.Args[1]
	if slice.Op == ir.Box {
		slice = slice.Args[0]
	}
	if !ir.IsA[*types.Slice](slice.Type) {
		return false
	}
	var name string
	switch e.Func.Object.FullName() {
	case "sort.Slice":
		name = "sortSlice"
	case "sort.SliceStable":
		if name = "stableInPlace"; f.onlyCompares(less, slice) {
			name, less = "stableByMerging", onElements(less, slice)
		}
	case "slices.SortStableFunc":
		if !f.onlyCompares(less, nil) {
			return false
		}
		name = "stableFuncByMerging"
	default:
		return false
	}
	fn := f.source.Library("sort", name, ir.Elem(slice.Type))
	e.Replace(fn.Call(retyped(slice, fn.Params[0].Type), less))
	return true
}

// onlyCompares reports whether less is a literal with no effects. If it is given
// indexes into slice, it may use them only there, and the slice in no other way.
func (f *simplifying) onlyCompares(less, slice *ir.Expr) bool {
	if less.Op != ir.Lambda || !f.hasNoEffects(less.Func, map[*ir.Func]bool{}) {
		return false
	}
	if slice == nil {
		return true
	}
	key, fits := slice.Key(), true
	isIndex := func(e *ir.Expr) bool {
		return e.Op == ir.Ref && (e.Var == less.Func.Params[0] || e.Var == less.Func.Params[1])
	}
	ir.Visitor{Expr: func(e *ir.Expr) bool {
		if e.Op == ir.Index && isIndex(e.Args[1]) && e.Args[0].Key() == key {
			return false
		}
		// An element's address would be that of a copy.
		fits = fits && !isIndex(e) && (e.Op != ir.Addr || !mentions(e, less.Func.Params[0]) && !mentions(e, less.Func.Params[1])) && (e.Op != slice.Op || e.Key() != key)
		return fits
	}}.List(less.Func.Body)
	return fits
}

// onElements turns a literal that compares slice[i] with slice[j] into one that is given those elements.
func onElements(less, slice *ir.Expr) *ir.Expr {
	t, indexes := ir.Elem(slice.Type), less.Func.Params
	less.Func.Params = []*ir.Var{{Name: indexes[0].Name, Type: t}, {Name: indexes[1].Name, Type: t}}
	ir.Rewriter{Expr: func(e *ir.Expr) {
		if e.Op == ir.Index && e.Args[1].Op == ir.Ref && slices.Contains(indexes, e.Args[1].Var) {
			e.Replace(less.Func.Params[slices.Index(indexes, e.Args[1].Var)].Use())
		}
	}}.List(less.Func.Body)
	less.Type = types.NewSignatureType(nil, nil, nil, ir.TupleOf(t, t), ir.TupleOf(ir.BoolType), false)
	return less
}

// hasNoEffects reports whether fn and all that it calls change only their own variables.
func (f *simplifying) hasNoEffects(fn *ir.Func, seen map[*ir.Func]bool) bool {
	if seen[fn] {
		return true
	}
	seen[fn] = true
	f.source.Build(fn)
	own := map[*ir.Var]bool{}
	for _, param := range fn.Params {
		own[param] = true
	}
	isOwn := func(place *ir.Expr) bool { return place.Root().Op == ir.Ref && own[place.Root().Var] }
	pure := fn.Bridge == nil && fn.ByType == nil
	ir.Visitor{
		Stmt: func(s *ir.Stmt) bool {
			own[s.Var] = true
			pure = pure && (s.Kind != ir.Assign && s.Kind != ir.Update || isOwn(s.X))
			return pure
		},
		Expr: func(e *ir.Expr) bool {
			switch e.Op {
			case ir.Call:
				pure = pure && f.hasNoEffects(e.Func, seen)
			case ir.Native:
				pure = pure && e.Primitive.Effects&(ir.Writes|ir.Acts) == 0
			case ir.CallValue, ir.CallMethod:
				pure = false
			}
			return pure
		},
	}.List(fn.Body)
	return pure
}
