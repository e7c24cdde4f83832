package cxx

import (
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// deferStatement declares an object whose destructor makes the deferred calls.
func (p *printer) deferStatement(s *ir.Stmt) {
	var name string
	if p.onlyDefersFlush {
		p.needs["flushing"] = true
		p.line(p.runtime("DeferredFlush"), " ", p.newLocal("deferredFlush"), ";")
	} else if s.Kind == ir.Defer {
		name = p.newLocal("deferredCall")
		p.startLine()
		p.write(p.runtime("Defer"), " ", name, "(")
		if usesMaps(s.X.Func) && (p.members != nil || defersInRecursion(p.top)) {
			p.outlined = s.X.Func
		}
		p.lambda(s.X.Func)
		p.write(");")
		p.endLine()
	} else {
		name = p.newLocal("deferredCalls")
		p.line(p.runtime("DeferScope"), " ", name, ";")
		p.line("[[maybe_unused]] void* ", p.declare(s.Var), " = &", name, ";")
	}
	if p.endsInComment = false; !p.Features.Recovers {
		p.statements(s.Body)
		return
	}
	p.startLine()
	p.write("try")
	p.braces(func() { p.statements(s.Body) })
	p.scope(func() {
		unwind := p.newLocal("unwind")
		p.write(" catch (", p.runtime("Unwind"), "& ", unwind, ") { ", unwind, ".stopAt(&", name, "); }")
	})
	p.endLine()
}

// onlyDefersFlush reports whether all that a program defers is to flush its output, in one goroutine that cannot recover.
func onlyDefersFlush(p *ir.Program) bool {
	for _, fn := range p.Funcs {
		for s := range ir.AllStmts(fn.Body...) {
			if s.Kind == ir.DeferScope || s.Kind == ir.Defer && (len(s.X.Func.Body) != 1 || s.X.Func.Body[0].Kind != ir.Do || !s.X.Func.Body[0].X.Is(ir.Flush)) {
				return false
			}
		}
	}
	return !p.Features.Recovers && !p.Features.Goroutines && !p.Features.TracesPanics
}

// defersInRecursion reports whether fn calls itself and defers. A deferred call lives in the
// frame, so inlining would multiply what a deep recursion takes of the stack.
func defersInRecursion(fn *ir.Func) bool {
	defers, recurses := false, false
	ir.Visitor{
		Stmt: func(s *ir.Stmt) bool { defers = defers || s.Kind == ir.Defer; return true },
		Expr: func(e *ir.Expr) bool { recurses = recurses || e.Op == ir.Call && e.Func == fn; return true },
	}.List(fn.Body)
	return defers && recurses
}

func usesMaps(fn *ir.Func) bool {
	for e := range ir.AllExprs(fn.Body...) {
		if e.Type != nil && ir.IsA[*types.Map](e.Type) {
			return true
		}
	}
	return false
}
