package opt

import (
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// removeDeadCode drops the variables, parameters and results of calls that nothing reads,
// and keeps of their values whatever could act or panic. Besides saving bytes, that is what
// keeps g++ from warning of a variable that is set but not used.
func removeDeadCode(p *ir.Program) {
	removeNilChecks(p)
	for changed := true; changed; {
		d := &deadCode{effects: analyseEffects(p)}
		d.dropParameters(p)
		d.dropResults(p)
		rewriteAll(p, ir.Rewriter{Expr: foldExpr, Stmts: d.list})
		for _, fn := range p.Funcs {
			dropUnusedLabels(fn)
		}
		relink(p)
		changed = d.changed
	}
}

// matters is the effects that keep an expression whose value is not needed.
const matters = ir.Panics | ir.Writes | ir.Acts

type deadCode struct {
	*effects
	changed bool
}

func isUnread(v *ir.Var) bool {
	if v.IsDirect && v.Value != nil && slices.Contains(v.Value.Func.Captures, v) {
		uses := 0
		for e := range ir.AllExprs(v.Value.Func.Body...) {
			if e.Op == ir.Ref && e.Var == v {
				uses++
			}
		}
		return uses == v.Uses
	}
	return v.Uses == v.Stores
}

func (d *deadCode) list(list []*ir.Stmt) (out []*ir.Stmt) {
	for _, s := range list {
		switch {
		case s.Kind == ir.Do && s.X.Op == ir.Call && isAlias(s.X.Func):
			out, d.changed = append(out, at(s, ir.Eval(s.X.Func.Body[0].X.Clone()))...), true
		case s.Kind == ir.Do && s.X.Is(ir.DeferIn) && d.isIdle(s.X.Args[1]):
			d.changed = true
		case s.Kind == ir.Defer && d.isIdle(s.X), s.Kind == ir.DeferScope && s.Var.Uses == 0:
			out, d.changed = append(out, at(s, &ir.Stmt{Kind: ir.Block, Body: s.Body})...), true
		case s.Kind == ir.Do:
			kept := d.remains(s.X)
			d.changed = d.changed || len(kept) != 1 || kept[0].X != s.X
			out = append(out, at(s, kept...)...)
		case s.Kind == ir.Declare && s.Var.Uses == 0 && s.Var.Type != ir.OwnerType, s.Kind == ir.Declare && s.Var.IsDirect && isUnread(s.Var):
			out, d.changed = append(out, at(s, d.remains(s.X)...)...), true
		case (s.Kind == ir.Assign || s.Kind == ir.Update) && s.X.Root().Op == ir.Ref && isUnread(s.X.Root().Var):
			out, d.changed = append(out, at(s, slices.Concat(d.remains(s.Y), d.checksOf(s.X))...)...), true
		default:
			out = append(out, s)
		}
	}
	return foldStmts(out)
}

// isIdle reports whether nobody could tell if the lambda was called.
func (d *deadCode) isIdle(lambda *ir.Expr) bool { return d.ofValue(lambda).effect()&matters == 0 }

// isAlias reports whether nothing is left of a library function but another name for one of the runtime's.
func isAlias(fn *ir.Func) bool {
	return !fn.IsUsers && len(fn.Params) == 0 && len(fn.Body) == 2 && fn.Body[0].Kind == ir.Do && fn.Body[0].X.Op == ir.Native &&
		len(fn.Body[0].X.Args) == 0 && fn.Body[1].Kind == ir.Return && fn.Result == nil
}

// checksOf returns the statements that check the indexes of a place inside a variable, without naming the variable.
func (d *deadCode) checksOf(place *ir.Expr) (list []*ir.Stmt) {
	for ; place.Op != ir.Ref; place = place.Args[0] {
		if place.Op == ir.Index {
			check := ir.CheckIndex.Of(ir.IntType, place.Args[1], ir.Int(ir.Len(place.Args[0].Type)))
			list = slices.Insert(list, 0, ir.Eval(check))
		}
	}
	return list
}

// remains returns the statements that do what e does, apart from giving a value.
func (d *deadCode) remains(e *ir.Expr) (list []*ir.Stmt) {
	switch {
	case d.own(e)&matters != 0:
		return []*ir.Stmt{ir.Eval(e)}
	case e.Op == ir.Seq || e.Op == ir.And || e.Op == ir.Or || e.Op == ir.Cond:
		if d.of(ir.Eval(e)).effect()&matters != 0 {
			return []*ir.Stmt{ir.Eval(e)}
		}
		return nil
	}
	for _, arg := range e.Args {
		list = append(list, d.remains(arg)...)
	}
	return list
}

// dropParameters removes each parameter that its function ignores, if no argument for it can act or panic.
func (d *deadCode) dropParameters(p *ir.Program) {
	calls, needed := []*ir.Expr(nil), map[*ir.Var]bool{}
	for _, fn := range p.Funcs {
		for _, param := range fn.Params {
			needed[param] = param.Uses > 0 || fn.Bridge != nil || slices.Contains([]*ir.Func{p.Equal, p.Hash, p.Report, p.StandAside}, fn)
		}
	}
	for _, fn := range p.Funcs {
		for e := range ir.AllExprs(fn.Body...) {
			if e.Op == ir.Call {
				calls = append(calls, e)
				for i, param := range e.Func.Params {
					needed[param] = needed[param] || len(d.remains(e.Args[i])) > 0
				}
			}
		}
	}
	for _, call := range calls {
		var kept []*ir.Expr
		for i, param := range call.Func.Params {
			if needed[param] {
				kept = append(kept, call.Args[i])
			}
		}
		call.Args, d.changed = kept, d.changed || len(kept) < len(call.Args)
	}
	for _, fn := range p.Funcs {
		fn.Params = slices.DeleteFunc(slices.Clone(fn.Params), func(param *ir.Var) bool { return !needed[param] })
	}
}

// dropResults makes a function return nothing if no caller looks at what it returns.
func (d *deadCode) dropResults(p *ir.Program) {
	ignored, isUsed := map[*ir.Expr]bool{}, map[*ir.Func]bool{}
	for _, fn := range p.Roots() {
		isUsed[fn] = true
	}
	for _, fn := range p.Funcs {
		ir.Visitor{
			Stmt: func(s *ir.Stmt) bool {
				if s.Kind == ir.Do && s.X.Op == ir.Call {
					ignored[s.X] = true
				}
				return true
			},
			Expr: func(e *ir.Expr) bool {
				isUsed[e.Func] = isUsed[e.Func] || !ignored[e]
				return true
			},
		}.List(fn.Body)
	}
	for _, fn := range p.Funcs {
		if fn.Result != nil && !isUsed[fn] && fn.Bridge == nil {
			fn.Result, fn.Body, d.changed = nil, withoutResults(fn.Body), true
		}
	}
	for call := range ignored {
		call.Type = call.Func.Result
	}
}

func withoutResults(list []*ir.Stmt) (out []*ir.Stmt) {
	for _, s := range list {
		for _, inner := range s.Lists() {
			*inner = withoutResults(*inner)
		}
		if s.Kind == ir.Return {
			out, s.X = append(out, at(s, ir.Eval(s.X))...), nil
		}
		out = append(out, s)
	}
	return out
}
