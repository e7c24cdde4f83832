package opt

import (
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// site tells how often an expression can be evaluated in a whole run.
type site struct {
	fn *ir.Func
	// times is a bound, or often if there is no small one.
	times int
	// stmt is the innermost statement, and loops those around it in its function.
	stmt  *ir.Stmt
	loops []*ir.Stmt
	// outside is the bound for the outermost of those loops as a whole.
	outside int
}

const often = 1 << 10

// eachSite visits every expression of p, callers before callees.
func eachSite(p *ir.Program, visit func(e *ir.Expr, where site)) {
	calls := map[*ir.Func]int{p.Start: 1, p.Main: 1}
	for _, root := range p.Roots() {
		if calls[root] == 0 {
			calls[root] = often
		}
	}
	recursive := recursiveFuncs(p)
	var list func(stmts []*ir.Stmt, where site)
	var expr func(e *ir.Expr, where site, isCalledAtOnce bool)
	expr = func(e *ir.Expr, where site, isCalledAtOnce bool) {
		visit(e, where)
		switch e.Op {
		case ir.Call:
			calls[e.Func] = min(calls[e.Func]+where.times, often)
		case ir.Seq:
			list(e.Body, where)
		case ir.Lambda:
			inner := where
			if !isCalledAtOnce || e.Func.HasGoto {
				inner.times, inner.outside = often, often
			}
			list(e.Func.Body, inner)
		}
		for i, arg := range e.Args {
			expr(arg, where, (e.Op == ir.CallValue || e.Is(ir.NewFiber)) && i == 0)
		}
	}
	list = func(stmts []*ir.Stmt, outer site) {
		for _, s := range stmts {
			where := outer
			where.stmt = s
			list(s.Init, where)
			inner := where
			if s.Kind == ir.Loop || s.Kind == ir.Each {
				inner.times, inner.loops = often, append(slices.Clip(where.loops), s)
			}
			for _, e := range s.Exprs() {
				expr(e, map[bool]site{true: inner, false: where}[s.Kind == ir.Loop], s.Kind == ir.Defer)
			}
			for _, body := range s.Lists() {
				if body != &s.Init {
					list(*body, inner)
				}
			}
		}
	}
	for _, fn := range slices.Backward(p.Funcs) {
		times := calls[fn]
		if recursive[fn] != nil || fn.HasGoto {
			times = often
		}
		list(fn.Body, site{fn: fn, times: times, outside: times})
	}
}

// recursiveFuncs maps each function that can call itself to the first function of its cycle, by Tarjan's algorithm.
func recursiveFuncs(p *ir.Program) map[*ir.Func]*ir.Func {
	cycles, order := map[*ir.Func]*ir.Func{}, map[*ir.Func]int{}
	var stack []*ir.Func
	var visit func(fn *ir.Func) int
	visit = func(fn *ir.Func) int {
		if order[fn] != 0 {
			return order[fn]
		}
		stack = append(stack, fn)
		depth := len(stack)
		order[fn] = depth
		lowest := depth + 1
		for e := range ir.AllExprs(fn.Body...) {
			if e.Op == ir.Call {
				lowest = min(lowest, visit(e.Func))
			}
		}
		if lowest < depth {
			return lowest
		}
		for _, member := range stack[depth-1:] {
			if order[member] = len(p.Funcs) + 2; lowest == depth {
				cycles[member] = fn
			}
		}
		stack = stack[:depth-1]
		return order[fn]
	}
	for _, fn := range p.Funcs {
		visit(fn)
	}
	return cycles
}
