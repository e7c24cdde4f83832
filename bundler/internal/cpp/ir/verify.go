package ir

import (
	"fmt"
	"go/types"
	"slices"
)

// Verify reports the first way in which fn is malformed, which is a fault of the pass that ran last.
func Verify(fn *Func) error {
	v := verifier{seen: map[*Expr]bool{}, visible: map[*Var]bool{}}
	v.function(fn)
	if v.problem != "" {
		return fmt.Errorf("%s in %s", v.problem, fn.Dump())
	}
	return nil
}

type verifier struct {
	problem string
	fn      *Func
	seen    map[*Expr]bool
	visible map[*Var]bool
	targets []*Label
}

func (v *verifier) require(holds bool, problem string) {
	if !holds && v.problem == "" {
		v.problem = problem
	}
}

func (v *verifier) function(fn *Func) {
	outer, targets := v.fn, v.targets
	v.fn, v.targets = fn, nil
	v.scope(fn.Params, fn.Body, func() {})
	v.fn, v.targets = outer, targets
}

// scope checks list, and then calls rest while its variables are still visible.
func (v *verifier) scope(vars []*Var, list []*Stmt, rest func()) {
	vars = slices.Clone(vars)
	for _, declared := range vars {
		v.visible[declared] = true
	}
	for _, s := range list {
		if s.Kind == Declare {
			v.require(!v.visible[s.Var], "a variable is declared twice")
			v.visible[s.Var], vars = true, append(vars, s.Var)
		}
		v.stmt(s)
	}
	rest()
	for _, declared := range vars {
		delete(v.visible, declared)
	}
}

func (v *verifier) stmt(s *Stmt) {
	switch s.Kind {
	case Assign, Update:
		v.require(s.X.IsPlace(), "what is assigned to is no place")
	case Break, Continue:
		v.require(slices.Contains(v.targets, s.Label), "a branch is outside its target")
	case Return:
		v.require((s.X == nil) == (v.fn.Result == nil), "a return does not fit its function")
	}
	v.scope(nil, s.Init, func() {
		for _, e := range s.Exprs() {
			v.require(e.Type != nil || s.Kind == Do, "a value is missing")
			v.expr(e)
		}
		var vars []*Var
		if s.Kind == Each || s.Kind == DeferScope {
			vars = []*Var{s.Var}
		}
		v.targets = append(v.targets, s.Label)
		for _, list := range s.Lists() {
			if list != &s.Init {
				v.scope(vars, *list, func() {})
			}
		}
		v.targets = v.targets[:len(v.targets)-1]
	})
}

var operandCounts = map[Op]int{
	Const: 0, Zero: 0, Ref: 0, Field: 1, Deref: 1, Index: 2, Addr: 1, Unary: 1, Binary: 2, And: 2, Or: 2, Cond: 3,
	IsNil: 1, Convert: 1, New: 1, Box: 1, Unbox: 1, TypeIs: 1, Assert: 1, Lambda: 0, Seq: 1,
}

func (v *verifier) expr(e *Expr) {
	v.require(!v.seen[e], "an expression is shared")
	v.seen[e] = true
	if count, fixed := operandCounts[e.Op]; fixed && len(e.Args) != count {
		v.require(false, e.Op.String()+" has the wrong number of operands")
		return
	}
	switch e.Op {
	case Ref:
		v.require(e.Var.IsGlobal || v.visible[e.Var], "the variable "+e.Var.Name+" is used outside its scope")
	case Addr:
		v.require(e.Args[0].IsPlace(), "an address is taken of no place")
	case Deref:
		v.require(IsA[*types.Pointer](e.Args[0].Type), "what is dereferenced is no pointer")
	case Call:
		v.require(len(e.Args) == len(e.Func.Params), "a call of "+e.Func.Name+" has the wrong number of arguments")
	case Lambda:
		v.function(e.Func)
	}
	v.scope(nil, e.Body, func() {
		for _, arg := range e.Args {
			v.require(arg.Type != nil, "an operand has no value")
			v.expr(arg)
		}
	})
}
