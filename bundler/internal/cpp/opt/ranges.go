package opt

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// This pass drops the checks that cannot fail. It walks each function with a form for every
// variable that no call can change, and with facts from conditions, loop headers and checks
// that have passed. Arithmetic wraps, so a form enters a fact only if it is shown to be exact.
// An index needs no such proof: if its form is in range, then so is the value modulo 2⁶⁴.

const (
	// longestSlice is what make allows.
	longestSlice = 1 << 48
	// proofDepth and recentFacts bound the search for a proof.
	proofDepth, recentFacts = 4, 6
	// largestWord leaves a counter's step room below 2³¹.
	largestWord = 1 << 30
)

type ranger struct {
	// values holds an integer's form, a slice's or string's length, or for a pointer a number that is 0 for nil.
	values map[*ir.Var]form
	// undo takes back what was learnt, latest first, when its scope ends.
	undo  []func()
	atoms int
	// lengths holds what make has accepted, which fits the machine's word.
	lengths []form
}

func removeProvenChecks(p *ir.Program) {
	for _, fn := range p.Funcs {
		(&ranger{values: map[*ir.Var]form{}}).list(fn.Body)
	}
}

// scope runs work, and then forgets what it learnt.
func (r *ranger) scope(work func()) {
	depth := len(r.undo)
	work()
	for _, undo := range slices.Backward(r.undo[depth:]) {
		undo()
	}
	r.undo = r.undo[:depth]
}

func (r *ranger) set(v *ir.Var, value form, isKnown bool) {
	old, had := r.values[v]
	if delete(r.values, v); isKnown {
		r.values[v] = value
	}
	r.undo = append(r.undo, func() {
		if delete(r.values, v); had {
			r.values[v] = old
		}
	})
}

func (r *ranger) forget(vars []*ir.Var) {
	for _, v := range vars {
		r.set(v, form{}, false)
	}
}

func (r *ranger) list(list []*ir.Stmt) {
	for _, s := range list {
		r.stmt(s)
	}
}

func (r *ranger) stmt(s *ir.Stmt) {
	switch s.Kind {
	case ir.Mark:
		for v := range r.values {
			r.set(v, form{}, false)
		}
		return
	case ir.Loop:
		r.loop(s)
		return
	}
	lent := r.operands(s.Exprs()...)
	switch s.Kind {
	case ir.Declare:
		r.assign(s.Var, s.X)
	case ir.Assign, ir.Update:
		if value := s.Y; s.X.Op == ir.Ref {
			if s.Kind == ir.Update {
				value = ir.Operate(s.X, s.Token, s.Y)
			}
			r.assign(s.X.Var, value)
		}
	case ir.If:
		r.branches(s, len(lent) == 0)
		return
	}
	r.forget(lent)
	for _, inner := range s.Lists() {
		assigned := assignedIn(&ir.Stmt{Kind: ir.Block, Body: s.Body, Cases: s.Cases})
		if s.Kind == ir.Each || s.Kind == ir.Switch {
			r.forget(assigned)
		}
		r.scope(func() { r.list(*inner) })
		r.forget(assigned)
	}
}

func (r *ranger) assign(v *ir.Var, value *ir.Expr) {
	switch {
	case ir.Is(v.Type, types.IsInteger):
		r.set(v, r.exactValue(value), true)
	case hasLength(v.Type):
		r.set(v, r.length(value), true)
	default:
		r.set(v, constantForm(1), value.Op == ir.New || value.Op == ir.Addr)
	}
}

func (r *ranger) branches(s *ir.Stmt, isUsable bool) {
	r.forget(assignedIn(ir.Eval(s.X)))
	for i, list := range [][]*ir.Stmt{s.Body, s.Else} {
		r.scope(func() {
			if isUsable {
				r.assume(s.X, i == 0)
			}
			r.list(list)
		})
	}
	if bodyEnds := ir.Ends(s.Body); isUsable && bodyEnds != ir.Ends(s.Else) {
		r.assume(s.X, !bodyEnds)
	}
	for _, list := range [][]*ir.Stmt{s.Body, s.Else} {
		if !ir.Ends(list) {
			r.forget(assignedIn(list...))
		}
	}
}

func (r *ranger) loop(s *ir.Stmt) {
	r.list(s.Init)
	c, counts := counterOf(s)
	var first form
	if counts {
		first = r.variable(c.variable)
	}
	r.forget(assignedIn(&ir.Stmt{Kind: ir.Loop, X: s.X, Post: s.Post, Body: s.Body}))
	fitsWord := false
	r.scope(func() {
		if counts && c.moving.Op == ir.Ref {
			fitsWord = r.advance(c, first)
		}
		if s.X != nil && len(r.operands(s.X)) == 0 {
			r.assume(s.X, true)
		} else if s.X != nil {
			r.forget(assignedIn(ir.Eval(s.X)))
		}
		r.scope(func() { r.list(s.Body) })
		r.forget(assignedIn(s.Body...))
		r.list(s.Post)
	})
	if fitsWord {
		narrow(s, c)
	}
}

// advance learns that a counter never goes back past its first value, if it cannot wrap.
// It reports whether the counter and its limit fit the machine's word.
func (r *ranger) advance(c counter, first form) (fitsWord bool) {
	step, isConstant := c.step.Integer()
	if !isConstant || step <= 0 || step > largestFactor {
		return false
	}
	limit := r.value(c.limit)
	if (step > 1 || c.inclusive) && !r.isBetween(limit, constantForm(-largestConstant), constantForm(largestConstant)) {
		return false
	}
	r.compare(r.variable(c.variable).minus(first), map[bool]token.Token{true: token.GEQ, false: token.LEQ}[c.goesUp])
	return r.fitsWord(first) && (c.limit.Is(ir.Length) || r.fitsWord(limit))
}

func (r *ranger) fitsWord(f form) bool {
	fitsBelow := func(high form) bool { return r.isBetween(f, constantForm(-largestWord), high) }
	isLength := len(f.terms) == 1 && f.terms[0].factor == 1 && abs(f.constant) <= largestFactor && f.terms[0].atom.isLength
	return isLength || fitsBelow(constantForm(largestWord)) ||
		slices.ContainsFunc(r.lengths[max(len(r.lengths)-recentFacts, 0):], func(n form) bool { return fitsBelow(n.add(largestFactor)) })
}

// operands drops the needless checks in a statement's expressions, and learns from those that
// are certain to be made. It returns the variables that the expressions themselves assign.
func (r *ranger) operands(list ...*ir.Expr) (assigned []*ir.Var) {
	for _, e := range list {
		ir.Visitor{Expr: func(e *ir.Expr) bool {
			if e.Op == ir.Seq || e.Op == ir.Addr && e.Brief {
				assigned = append(assigned, assignedIn(ir.Eval(e))...)
			}
			return e.Op != ir.Lambda && e.Op != ir.Seq
		}}.Tree(e)
	}
	// A variable may be assigned part of the way through, unless that is the last thing to happen.
	var passed []*ir.Expr
	if len(assigned) > 0 && (len(list) > 1 || list[0].Op != ir.Native || lentVariables(list[0].Args) != len(assigned)) {
		r.scope(func() {
			for _, e := range list {
				ir.Visitor{Expr: func(e *ir.Expr) bool {
					if inner := e.Inner(); inner != nil {
						r.forget(assigned)
						r.expr(e, new([]*ir.Expr))
					}
					return e.Inner() == nil
				}}.Tree(e)
			}
		})
		return assigned
	}
	for _, e := range list {
		r.expr(e, &passed)
	}
	for _, check := range passed {
		r.learnFrom(check)
	}
	return assigned
}

func (r *ranger) learnFrom(check *ir.Expr) {
	if check.Op != ir.Index {
		r.notNil(check.Args[0])
	} else if check.Args[1].Op == ir.Ref {
		i := r.value(check.Args[1])
		r.know(i)
		r.know(r.length(check.Args[0]).minus(i).add(-1))
	}
}

// expr drops the needless checks in e, and adds to passed the others that are certain to be made.
func (r *ranger) expr(e *ir.Expr, passed *[]*ir.Expr) {
	switch e.Op {
	case ir.And, ir.Or, ir.Cond:
		r.scope(func() { r.choice(e, passed) })
		return
	case ir.Seq:
		r.scope(func() {
			r.list(e.Body)
			r.operands(e.Args[0])
		})
		return
	case ir.Lambda:
		r.lambda(e.Func, nil)
		return
	}
	for i, arg := range e.Args {
		if limit := indexesOf(e, i); limit != nil && arg.Op == ir.Lambda {
			r.lambda(arg.Func, limit)
		} else {
			r.expr(arg, passed)
		}
	}
	if e.Checked || e.Is(ir.NotNil) {
		r.scope(func() { r.check(e, passed) })
	}
}

// choice visits And, Or or Cond. A chain of one operator leaves behind what its operands so far imply.
func (r *ranger) choice(e *ir.Expr, passed *[]*ir.Expr) {
	first, truth := e.Args[0], e.Op != ir.Or
	if first.Op == e.Op && e.Op != ir.Cond {
		r.choice(first, passed)
		first = first.Args[1]
	} else {
		r.expr(first, passed)
	}
	if e.Op == ir.Cond {
		r.expr(e.Args[2], new([]*ir.Expr))
	}
	r.assume(first, truth)
	r.expr(e.Args[1], new([]*ir.Expr))
}

// indexesOf returns the slice or the count that bounds the indexes which a call passes to its argument number i, or nil.
func indexesOf(call *ir.Expr, i int) *ir.Expr {
	if call.Op == ir.Call && packageOf(call.Func) == "sort" && i == 1 && call.Args[0].Op != ir.Lambda &&
		slices.Contains([]string{"sortSlice", "stableInPlace", "Search"}, call.Func.Object.Name()) {
		return call.Args[0]
	}
	return nil
}

// lambda visits a function that may run later. With a limit, it runs at once, and its parameters are indexes below that.
func (r *ranger) lambda(fn *ir.Func, limit *ir.Expr) {
	r.scope(func() {
		if limit == nil {
			r.forget(slices.DeleteFunc(slices.Clone(fn.Captures), (*ir.Var).CapturedByValue))
			r.list(fn.Body)
			return
		}
		count := r.exactValue
		if hasLength(limit.Type) {
			count = r.length
		}
		n := count(limit)
		for _, param := range fn.Params {
			r.know(r.variable(param))
			r.know(n.minus(r.variable(param)).add(-1))
		}
		r.list(fn.Body)
	})
}

func (r *ranger) check(e *ir.Expr, passed *[]*ir.Expr) {
	x := e.Args[0]
	switch {
	case e.Op == ir.Index:
		e.Checked = !r.isBetween(r.value(e.Args[1]), form{}, r.length(x).add(-1))
	case e.Op == ir.Deref || e.Op == ir.Native:
		if x.Op == ir.Ref && ir.IsA[*types.Pointer](x.Type) && r.proves(r.variable(x.Var).add(-1)) {
			if e.Checked = false; e.Op == ir.Native {
				e.Replace(x)
			}
			return
		}
	case e.Token == token.QUO || e.Token == token.REM:
		e.Checked = !r.proves(r.exactValue(e.Args[1]).add(-1))
		return
	default:
		e.Checked = !r.isBetween(r.value(e.Args[1]), form{}, constantForm(8*ir.SizeOf(e.Type)-1))
		return
	}
	if e.Checked || e.Op == ir.Native {
		*passed = append(*passed, e)
	}
}
