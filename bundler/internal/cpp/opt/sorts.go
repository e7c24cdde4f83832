package opt

import (
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// Package sort takes slices as interfaces. Where the call shows the slice's type, a
// generic stand-in takes its place, which compares and swaps exactly as Go does.
//
// A stable sort has one right result, so it may be any algorithm, unless the comparison
// can tell: one that counts, prints or asks a judge must see Go's own order of questions.

// typedSort rewrites a call of a sorting function, and reports whether it did.
func (f *simplifying) typedSort(e *ir.Expr) bool {
	if packageOf(e.Func) == "sort" && e.Func.Object.FullName() == "sort.Sort" {
		return f.sortByMethods(e)
	} else if e.Func.Object == nil || len(e.Args) != 2 {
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

// sortByMethods rewrites sort.Sort of a slice whose Len is its length. The indexes that Less
// and Swap are given are then in range, so the sort gets copies of those which do not check them.
func (f *simplifying) sortByMethods(e *ir.Expr) bool {
	if e.Args[0].Op != ir.Box || !ir.IsA[*types.Slice](e.Args[0].Args[0].Type) {
		return false
	}
	slice := e.Args[0].Args[0]
	copyOf := func(name string) *ir.Func {
		method, _, _ := types.LookupFieldOrMethod(slice.Type, false, nil, name)
		fn := f.source.Copy(f.source.CallThrough(ir.ZeroOf(slice.Type), method.(*types.Func), nil).Func)
		if fn != nil {
			ir.Survey(fn)
		}
		return fn
	}
	length, less, swap := copyOf("Len"), copyOf("Less"), copyOf("Swap")
	if length == nil || less == nil || swap == nil || !returnsOwnLength(length) {
		return false
	}
	sort := f.source.Library("sort", "sortWith", slice.Type, ir.Elem(slice.Type))
	args := []*ir.Expr{slice}
	for i, method := range []*ir.Func{less, swap} {
		isFixedParam := func(e *ir.Expr, params []*ir.Var) bool {
			return e.Op == ir.Ref && slices.Contains(params, e.Var) && e.Var.IsFixed()
		}
		for index := range ir.AllExprs(method.Body...) {
			if index.Op == ir.Index && isFixedParam(index.Args[0], method.Params[:1]) && isFixedParam(index.Args[1], method.Params[1:]) {
				index.Checked = false
			}
		}
		forward, call := &ir.Func{Result: method.Result, IsWrapper: true}, method.Call()
		for _, param := range method.Params {
			forward.Params = append(forward.Params, &ir.Var{Name: param.Name, Type: param.Type})
			call.Args = append(call.Args, forward.Params[len(forward.Params)-1].Use())
		}
		forward.Body = ir.Returning(call)
		args = append(args, &ir.Expr{Op: ir.Lambda, Type: sort.Params[1+i].Type, Func: forward})
	}
	e.Replace(sort.Call(args...))
	return true
}

// returnsOwnLength recognises the method "return len(receiver)" as it is built.
func returnsOwnLength(fn *ir.Func) bool {
	body := slices.DeleteFunc(slices.Clone(fn.Body), func(s *ir.Stmt) bool { return s.Kind == ir.Comment })
	return len(body) == 2 && body[0].Kind == ir.Declare && body[0].X.Is(ir.Length) && body[0].X.Args[0].Var == fn.Params[0] &&
		body[1].Kind == ir.Return && body[1].X.Var == body[0].Var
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
