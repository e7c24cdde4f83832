package opt

import (
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// removeNilChecks drops the checks of pointers that are never nil: variables, parameters and
// results that are only ever given an address, a new variable or another such pointer. It
// assumes that of all of them, and takes it back until no assignment contradicts it.
func removeNilChecks(p *ir.Program) {
	n := &nilness{vars: map[*ir.Var]bool{}, results: map[*ir.Func]bool{}, isParameter: map[*ir.Var]bool{}, setAtStart: map[*ir.Var]bool{}}
	for _, fn := range p.Funcs {
		for _, param := range fn.Params {
			n.isParameter[param] = true
		}
	}
	// Go initialises a global before any code that mentions it runs.
	for _, s := range p.Start.Body {
		if s.Kind == ir.Assign && s.X.Op == ir.Ref {
			n.setAtStart[s.X.Var] = true
		}
	}
	for n.changed = true; n.changed; {
		n.changed = false
		for _, fn := range p.Funcs {
			n.function(fn)
		}
	}
	rewriteAll(p, ir.Rewriter{Expr: func(e *ir.Expr) {
		switch {
		case e.Op == ir.Deref && !n.mayBeNil(e.Args[0]):
			e.Checked = false
		case e.Op == ir.Addr && !e.Brief:
			e.Replace(ir.AddrOf(e.Args[0]))
		case e.Is(ir.NotNil) && !n.mayBeNil(e.Args[0]):
			e.Replace(e.Args[0])
		}
	}})
	relink(p)
}

// nilness holds the variables and results that may be nil.
type nilness struct {
	vars                    map[*ir.Var]bool
	results                 map[*ir.Func]bool
	isParameter, setAtStart map[*ir.Var]bool
	changed                 bool
}

func (n *nilness) mayBeNil(e *ir.Expr) bool {
	switch e.Op {
	case ir.Addr, ir.New:
		return false
	case ir.Convert:
		return n.mayBeNil(e.Args[0])
	case ir.Call:
		return n.results[e.Func] || !ir.IsA[*types.Pointer](e.Type)
	case ir.Ref:
		v := e.Var
		return n.vars[v] || v.IsAddressed || !ir.IsA[*types.Pointer](v.Type) || v.Value == nil && !n.isParameter[v] && !n.setAtStart[v]
	}
	return !e.Is(ir.NotNil)
}

func (n *nilness) give(v *ir.Var, value *ir.Expr) {
	if !n.vars[v] && ir.IsA[*types.Pointer](v.Type) && (value == nil || n.mayBeNil(value)) {
		n.vars[v], n.changed = true, true
	}
}

func (n *nilness) function(fn *ir.Func) {
	ir.Visitor{
		Stmt: func(s *ir.Stmt) bool {
			switch {
			case s.Kind == ir.Declare:
				n.give(s.Var, s.X)
			case s.Kind == ir.Assign && s.X.Op == ir.Ref:
				n.give(s.X.Var, s.Y)
			case s.Kind == ir.Return && s.X != nil && !n.results[fn] && ir.IsA[*types.Pointer](s.X.Type) && n.mayBeNil(s.X):
				n.results[fn], n.changed = true, true
			}
			return true
		},
		Expr: func(e *ir.Expr) bool {
			switch {
			case e.Op == ir.Call:
				for i, param := range e.Func.Params {
					n.give(param, e.Args[i])
				}
			case e.Op == ir.Addr && e.Args[0].Op == ir.Ref:
				n.give(e.Args[0].Var, nil)
			}
			return true
		},
	}.List(fn.Body)
}
