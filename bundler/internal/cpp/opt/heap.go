package opt

import (
	"go/constant"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// A program needs no collector if it cannot pile up garbage: each of its allocations is
// freed by an owner, or is made a bounded number of times and is not thrown away.

func chooseHeap(p *ir.Program, pl *placer, owners *ownership) {
	// A recovered panic leaves its value behind, and a library task copies what crosses to the judge's code.
	p.Features.Collector = p.Features.Collector || p.Features.Recovers || slices.ContainsFunc(p.Funcs, copiesForJudge)
	pl.cleared = map[*ir.Var][]types.Type{}
	for _, fn := range p.Funcs {
		for s := range ir.AllStmts(fn.Body...) {
			pl.rangesMaps = pl.rangesMaps || s.Kind == ir.Each && ir.IsA[*types.Map](s.X.Type)
			if s.Kind == ir.Assign && isEmpty(s.Y) && !slices.Contains(owners.drops, s) {
				v := reachedThrough(s.X)
				pl.cleared[v] = append(pl.cleared[v], s.X.Type)
			}
		}
	}
	eachSite(p, func(e *ir.Expr, where site) {
		allocates := e.Op == ir.New || e.Op == ir.Native && e.Primitive.Effects&ir.Allocates != 0 || scansText(e)
		if owners.fresh[e] != nil && where.outside == 1 && !slices.ContainsFunc(where.loops, func(loop *ir.Stmt) bool {
			return slices.Contains(assignedAsWhole(loop), owners.fresh[e].Var)
		}) {
			return // one array, however often it grows
		}
		if allocates && !pl.owned[e] && !owners.resizable[e] && !pl.isKept(e, where) {
			p.Features.Collector = true
		}
	})
	if p.Features.Collector {
		makeRoomForRecursion(p)
	}
	owners.resizeInPlace(p, pl.lasting)
}

func copiesForJudge(fn *ir.Func) bool {
	return fn.Bridge != nil && (fn.Result != nil && ir.HasPointers(fn.Result) ||
		slices.ContainsFunc(fn.Params, func(param *ir.Var) bool { return ir.HasPointers(param.Type) }))
}

// isKept reports whether what e allocates is small, or is likely to be in use until the program's end.
func (pl *placer) isKept(e *ir.Expr, where site) bool {
	s := where.stmt
	switch {
	case e.Is(ir.MapSlot): // a table frees its old arrays, unless a loop may be reading them
		return !pl.rangesMaps || where.times < often
	case pl.isLetGo(e, s):
		return false
	case where.times >= often:
		return where.outside < often && len(where.loops) > 0 && pl.lasting[where.loops[0]] && fillsRows(e, where)
	case e.Op == ir.New:
		return ir.Footprint(e.Args[0].Type) <= largestOnStack || pl.lasting[s]
	case s.Kind == ir.Assign && s.X.Op == ir.Ref:
		return s.X.Var.Stores == 1 && where.times == 1
	}
	l := pl.escapes.sites[e]
	return pl.lasting[s] || l != nil && l.storage.returned != 0 || e.Is(ir.Concat) || e.Is(ir.BytesToString)
}

// isLetGo reports whether s puts e in a place that the program may set to nil, as in "rows[i-1] = nil", to have its memory back.
func (pl *placer) isLetGo(e *ir.Expr, s *ir.Stmt) bool {
	var v *ir.Var
	if s.Kind == ir.Declare && s.X == e {
		v = s.Var
	} else if s.Kind == ir.Assign && s.Y == e {
		v = reachedThrough(s.X)
	}
	return v != nil && slices.ContainsFunc(pl.cleared[v], func(t types.Type) bool { return types.Identical(t, e.Type) })
}

func isEmpty(e *ir.Expr) bool {
	return e.Op == ir.Zero || e.Op == ir.Const && e.Value.Kind() == constant.String && constant.StringVal(e.Value) == ""
}

// reachedThrough returns the variable at which the way to a place starts, or nil.
func reachedThrough(place *ir.Expr) *ir.Var {
	for place.Op == ir.Index || place.Op == ir.Field || place.Op == ir.Deref {
		place = place.Args[0]
	}
	return place.Var
}

// fillsRows recognises "for i := range rows { rows[i] = make(...) }", where no allocation replaces another.
func fillsRows(e *ir.Expr, where site) bool {
	var place *ir.Expr
	if s := where.stmt; s.Kind == ir.Assign && s.Y == e {
		place = s.X
	} else if scansText(e) {
		texts := slices.DeleteFunc(slices.Clone(e.Args), func(arg *ir.Expr) bool { return arg.Op == ir.Const || !ir.HasPointers(ir.Elem(arg.Type)) })
		if len(texts) != 1 || texts[0].Op != ir.Addr {
			return false
		}
		place = texts[0].Args[0]
	} else {
		return false
	}
	indexes := map[*ir.Var]bool{}
	for ; place.Op == ir.Index || place.Op == ir.Field || place.Op == ir.Deref; place = place.Args[0] {
		if i := place.Args[len(place.Args)-1]; place.Op == ir.Index {
			for i.Op == ir.Convert && isInt(i.Args[0].Type) {
				i = i.Args[0]
			}
			indexes[i.Var] = i.Op == ir.Ref
		}
	}
	return place.Op == ir.Ref && !slices.Contains(assignedAsWhole(where.loops[0]), place.Var) && !slices.ContainsFunc(where.loops, func(loop *ir.Stmt) bool {
		c, counts := counterOf(loop)
		return !counts || !indexes[c.variable]
	})
}

// assignedAsWhole returns the variables that loop declares or replaces.
func assignedAsWhole(loop *ir.Stmt) (vars []*ir.Var) {
	for s := range ir.AllStmts(loop) {
		if s.Kind == ir.Assign && s.X.Op == ir.Ref {
			vars = append(vars, s.X.Var)
		} else if s.Var != nil {
			vars = append(vars, s.Var)
		}
	}
	return vars
}

// lastingStatements returns those that run at most once, in a block after whose end nothing allocates or recurses.
func lastingStatements(p *ir.Program, fx *effects) map[*ir.Stmt]bool {
	lasting, calls := map[*ir.Stmt]bool{}, map[*ir.Func]int{}
	eachSite(p, func(e *ir.Expr, where site) {
		if e.Op == ir.Call {
			calls[e.Func] += where.times
		}
	})
	var visit func(list []*ir.Stmt)
	visit = func(list []*ir.Stmt) {
		isLast := true
		for _, s := range slices.Backward(list) {
			lasting[s] = true
			if !isLast {
				continue
			}
			if s.Kind != ir.Loop && s.Kind != ir.Each {
				for _, inner := range s.Lists() {
					visit(*inner)
				}
				for _, e := range s.Exprs() {
					ir.Visitor{Expr: func(e *ir.Expr) bool {
						if e.Op == ir.Call && calls[e.Func] == 1 && !e.Func.HasGoto {
							visit(e.Func.Body)
						}
						return e.Op != ir.Lambda
					}}.Tree(e)
				}
			}
			isLast = fx.of(s).effect()&ir.Allocates == 0 && !callsUsersCode(s)
		}
	}
	visit(p.Start.Body)
	if p.Main != nil && !p.Main.HasGoto && calls[p.Main] == 0 {
		visit(p.Main.Body)
	}
	return lasting
}

func callsUsersCode(s *ir.Stmt) bool {
	for e := range ir.AllExprs(s) {
		if e.Op == ir.CallValue || e.Op == ir.Call && e.Func.IsUsers {
			return true
		}
	}
	return false
}

// makeRoomForRecursion lets the collector run before a recursion starts. A growing stack
// cannot ask for that itself, and SIO counts the garbage's address space against it.
func makeRoomForRecursion(p *ir.Program) {
	recurses := map[*ir.Func]bool{}
	for fn := range recursiveFuncs(p) {
		recurses[fn] = fn.IsUsers
	}
	startsRecursion := func(s *ir.Stmt) (starts bool) {
		ir.Visitor{Expr: func(e *ir.Expr) bool {
			starts = starts || e.Op == ir.Call && recurses[e.Func] ||
				e.Op == ir.Ref && e.Var.IsDirect && e.Var.Value != nil && slices.Contains(e.Var.Value.Func.Captures, e.Var)
			return e.Op != ir.Lambda
		}}.List([]*ir.Stmt{s})
		return starts
	}
	once := map[*ir.Func]bool{}
	eachSite(p, func(_ *ir.Expr, where site) { once[where.fn] = once[where.fn] || where.outside < often })
	for _, fn := range p.Funcs {
		if !once[fn] {
			recurses[fn] = recurses[fn] || slices.ContainsFunc(fn.Body, startsRecursion)
		} else if fn.IsUsers {
			fn.Body = beforeRecursion(fn.Body, startsRecursion)
		}
	}
}

func beforeRecursion(list []*ir.Stmt, startsRecursion func(*ir.Stmt) bool) (out []*ir.Stmt) {
	for _, s := range list {
		if s.Kind == ir.Defer {
			s.Body = beforeRecursion(s.Body, startsRecursion)
		} else if startsRecursion(s) {
			out = append(out, at(s, ir.Eval(ir.MakeRoom.Of(nil)))...)
		}
		out = append(out, s)
	}
	return out
}
