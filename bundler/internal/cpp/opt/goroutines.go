package opt

import (
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/mono"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/source"
)

// Goroutines take turns on one thread, so to the other passes a switch is only a call that may
// change whatever is not stable. What a goroutine captures is stored, and so is on the heap.
//
// The stand-ins poll wherever one goroutine can spin on what another does. That leaves a goroutine
// which only computes while another waits for a timer. So in a program that has both, the user's
// code polls too, except in the loops that end by themselves and hold no other.

// noteGoroutines sees that the functions which the runtime and addPolls need are reached.
func (r *reacher) noteGoroutines() {
	if !r.concurrent {
		return
	}
	p := r.program
	p.Features.Goroutines, p.Poll = true, r.source.Scheduler("Poll")
	p.Features.Timers = r.written[r.source.Import(source.Scheduler).Types.Scope().Lookup("Timed")]
	if r.readsInput {
		p.StandAside = r.source.Scheduler("StandAside")
	}
}

// isSchedulers reports whether t is one of package sched's types, or points to one. Its interface and what that holds never meet any other.
func isSchedulers(t types.Type) bool {
	base, _ := mono.Pointee(t)
	named, ok := base.(*types.Named)
	return ok && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() == source.Scheduler
}

// readsInput reports whether e may wait for standard input, and so let other goroutines run.
func readsInput(e *ir.Expr) bool {
	return e.Is(ir.Read) || e.Is(ir.ReadAhead) || e.Is(ir.Scan) || e.Is(ir.Scanln) || e.Is(ir.Scanf)
}

// liftGoroutine gives the function of a go statement a name. The fiber gets a lambda that
// captures nothing and calls it, and a pointer to what the function captures.
func (l *lifter) liftGoroutine(e *ir.Expr) {
	fn, param, captured := e.Args[0].Func, &ir.Var{Name: "captured", Type: ir.PointerType}, ir.ZeroOf(ir.PointerType)
	l.name(fn)
	var args []*ir.Expr
	if len(fn.Captures) > 0 {
		captured = ir.NewOf(closeOver(fn))
		args = append(args, ir.NewExpr(ir.Convert, captured.Type, param.Use()))
	}
	e.Args[0].Func = &ir.Func{IsWrapper: true, Params: []*ir.Var{param}, Body: []*ir.Stmt{ir.Eval(fn.Call(args...))}}
	e.Args = append(e.Args, captured)
}

func addPolls(p *ir.Program) {
	if p.Poll == nil {
		return
	}
	poll := func(list *[]*ir.Stmt, i int) { *list = slices.Insert(*list, i, ir.Eval(p.Poll.Call())) }
	recursive := recursiveFuncs(p)
	for _, fn := range p.Funcs {
		if !fn.IsUsers {
			continue
		}
		if p.Features.Timers && recursive[fn] != nil {
			poll(&fn.Body, 0)
		}
		fn.Body = ir.Rewriter{Stmts: func(list []*ir.Stmt) []*ir.Stmt {
			for i, s := range slices.Backward(list) {
				switch {
				case isSpin(s), p.Features.Timers && mayRunLong(s):
					poll(&s.Body, 0)
				case p.Features.Timers && isRecursiveLambda(s):
					poll(&s.X.Func.Body, 0)
				case p.Features.Timers && s.Kind == ir.Mark:
					poll(&list, i+1)
				}
			}
			return list
		}}.List(fn.Body)
	}
	p.Poll = nil
}

// isSpin recognises a loop with no way out, and one like "for !done {}", which only another goroutine could end.
func isSpin(s *ir.Stmt) bool {
	if s.Kind != ir.Loop {
		return false
	} else if s.X != nil {
		return ir.Last(s.Body) == nil && len(s.Post) == 0
	}
	for inner := range ir.AllStmts(s.Body...) {
		if inner.Kind == ir.Return || inner.Kind == ir.Goto || inner.Kind == ir.Break && inner.Label == s.Label {
			return false
		}
	}
	return true
}

func mayRunLong(s *ir.Stmt) bool {
	const mostUnpolled = 1 << 26
	if s.Kind != ir.Loop && s.Kind != ir.Each {
		return false
	}
	for inner := range ir.AllStmts(s.Body...) {
		if inner.Kind == ir.Loop || inner.Kind == ir.Each {
			return true
		}
	}
	if callsUsersCode(s) || s.Kind == ir.Each {
		return callsUsersCode(s)
	}
	c, counts := counterOf(s)
	if !counts {
		return true
	}
	limit, _ := c.limit.Integer()
	return limit > mostUnpolled
}
