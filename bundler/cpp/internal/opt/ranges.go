package opt

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/ir"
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

// know notes that f is not negative.
func (r *ranger) know(f form) {
	if !f.isModest() {
		return
	}
	for _, t := range f.terms {
		t.atom.facts = append(t.atom.facts, f)
		r.undo = append(r.undo, func() { t.atom.facts = t.atom.facts[:len(t.atom.facts)-1] })
	}
}

// proves reports whether f cannot be negative. It replaces the newest atom by a bound of it, until a constant is left.
func (r *ranger) proves(f form) bool { return proves(f, proofDepth) }

func proves(f form, depth int) bool {
	if len(f.terms) == 0 || depth == 0 {
		return len(f.terms) == 0 && f.constant >= 0
	}
	newest := f.terms[len(f.terms)-1]
	tried := 0
	for _, fact := range slices.Backward(newest.atom.facts) {
		if fact.factorOf(newest.atom) != newest.factor/abs(newest.factor) {
			continue
		}
		if tried++; tried > recentFacts {
			break
		}
		if rest := f.plus(-abs(newest.factor), fact); len(rest.terms) == 0 && rest.constant >= 0 || rest.isModest() && proves(rest, depth-1) {
			return true
		}
	}
	return false
}

func (r *ranger) isBetween(f, low, high form) bool {
	return r.proves(f.minus(low)) && r.proves(high.minus(f))
}

// isExact reports whether f is the machine's value, and not only equal to it modulo 2⁶⁴.
func (r *ranger) isExact(f form) bool {
	return len(f.terms) == 1 && f.terms[0].factor == 1 && f.constant == 0 || r.isBetween(f, constantForm(-largestConstant), constantForm(largestConstant))
}

// unknown returns a new atom, for a value of type t.
func (r *ranger) unknown(t types.Type) form {
	r.atoms++
	a := &atom{id: r.atoms}
	within := func(low, high int64) {
		a.facts = []form{a.form().add(-low), constantForm(high).minus(a.form())}
	}
	switch bits := 8 * ir.SizeOf(t); {
	case hasLength(t):
		within(0, longestSlice)
		a.isLength = true
	case !ir.Is(t, types.IsInteger) || isInt(t):
	case bits == 64:
		a.facts = []form{a.form()}
	case ir.Is(t, types.IsUnsigned):
		within(0, 1<<bits-1)
	default:
		within(-1<<(bits-1), 1<<(bits-1)-1)
	}
	return a.form()
}

func hasLength(t types.Type) bool { return ir.IsA[*types.Slice](t) || ir.Is(t, types.IsString) }

func (r *ranger) variable(v *ir.Var) form {
	if !v.IsStable() {
		return r.unknown(v.Type)
	}
	if _, isKnown := r.values[v]; !isKnown {
		r.set(v, r.unknown(v.Type), true)
	}
	return r.values[v]
}

// length returns the exact length of an array, slice or string.
func (r *ranger) length(e *ir.Expr) form {
	switch {
	case ir.IsA[*types.Array](e.Type):
		return constantForm(ir.Len(e.Type))
	case e.Op == ir.Ref:
		return r.variable(e.Var)
	case e.Op == ir.Convert:
		return r.length(e.Args[0])
	case e.Is(ir.View):
		return constantForm(ir.Len(ir.Elem(e.Args[0].Type)))
	case e.Is(ir.Make):
		// Had one variable plus a constant wrapped, make would have refused it.
		if n := r.value(e.Args[0]); len(n.terms) == 1 && n.terms[0].factor == 1 || r.isExact(n) {
			r.know(n)
			r.know(constantForm(longestSlice).minus(n))
			r.lengths = append(r.lengths, n)
			r.undo = append(r.undo, func() { r.lengths = r.lengths[:len(r.lengths)-1] })
			return n
		}
	}
	return r.unknown(e.Type)
}

// value returns a form for an integer.
func (r *ranger) value(e *ir.Expr) form {
	if f, ok := linear(e, func(leaf *ir.Expr) (form, bool) { return r.leaf(leaf), true }); ok {
		return f
	}
	return r.unknown(e.Type)
}

func (r *ranger) exactValue(e *ir.Expr) form {
	if f := r.value(e); r.isExact(f) {
		return f
	}
	return r.unknown(e.Type)
}

func (r *ranger) leaf(e *ir.Expr) form {
	switch {
	case e.Op == ir.Ref:
		return r.variable(e.Var)
	case e.Is(ir.Length):
		return r.length(e.Args[0])
	case e.Op == ir.Convert && isInt(e.Type) && ir.Is(e.Args[0].Type, types.IsInteger) && ir.SizeOf(e.Args[0].Type) < 8:
		return r.value(e.Args[0])
	case e.Op != ir.Binary || e.Args[1].Value == nil:
		return r.unknown(e.Type)
	}
	n, isSmall := e.Args[1].Integer()
	highest := constantForm(n)
	switch {
	case !isSmall || n < 0 || n > largestConstant:
		return r.unknown(e.Type)
	case e.Token == token.AND:
	case e.Token == token.REM || e.Token == token.QUO || e.Token == token.SHR:
		x := r.exactValue(e.Args[0])
		if highest = x; e.Token == token.REM {
			highest = constantForm(n - 1)
		}
		if !r.proves(x) {
			return r.unknown(e.Type)
		}
	default:
		return r.unknown(e.Type)
	}
	result := r.unknown(e.Type)
	r.know(result)
	r.know(highest.minus(result))
	return result
}

// assume learns from a condition that has this truth, and that assigns nothing.
func (r *ranger) assume(e *ir.Expr, truth bool) {
	switch {
	case e.Op == ir.Unary:
		r.assume(e.Args[0], !truth)
	case e.Op == ir.And && truth, e.Op == ir.Or && !truth:
		r.assume(e.Args[0], truth)
		r.assume(e.Args[1], truth)
	case e.Op == ir.IsNil && !truth:
		r.notNil(e.Args[0])
	case e.Op == ir.Binary && ir.Is(e.Args[0].Type, types.IsInteger):
		op := e.Token
		if !truth {
			op = map[token.Token]token.Token{token.LSS: token.GEQ, token.LEQ: token.GTR, token.GTR: token.LEQ, token.GEQ: token.LSS, token.EQL: token.NEQ, token.NEQ: token.EQL}[op]
		}
		r.compare(r.exactValue(e.Args[0]).minus(r.exactValue(e.Args[1])), op)
	}
}

// compare learns that "difference op 0".
func (r *ranger) compare(difference form, op token.Token) {
	negated := form{}.minus(difference)
	switch op {
	case token.GEQ:
		r.know(difference)
	case token.GTR:
		r.know(difference.add(-1))
	case token.LEQ:
		r.know(negated)
	case token.LSS:
		r.know(negated.add(-1))
	case token.EQL:
		r.know(difference)
		r.know(negated)
	case token.NEQ:
		if r.proves(difference) {
			r.know(difference.add(-1))
		}
	}
}

func (r *ranger) notNil(pointer *ir.Expr) {
	if pointer.Op == ir.Ref && ir.IsA[*types.Pointer](pointer.Type) {
		r.know(r.variable(pointer.Var).add(-1))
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
