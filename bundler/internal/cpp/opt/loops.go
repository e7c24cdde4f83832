package opt

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// An innermost counted loop tests its indexes once, before it starts. If they are all in
// range, a copy without those checks runs, which g++ can vectorise. Otherwise the loop runs
// as it was, and panics where Go does. The test itself has no effect and cannot panic.
//
// An index must be linear in the counter, and all else in it, the slice too, must stay
// the same throughout the loop.

const (
	// largestVersioned bounds the loops that are written twice.
	largestVersioned = 300
	// fewestIterations is the constant count below which the test would cost more than the checks.
	fewestIterations = 6
	// mostIterations keeps the product of a count and a factor from wrapping.
	mostIterations = 1 << 40
)

func versionLoops(p *ir.Program) {
	fx := analyseEffects(p)
	for _, fn := range p.Funcs {
		if !fn.IsUsers {
			continue
		}
		fn.Body = ir.Rewriter{Stmts: func(list []*ir.Stmt) []*ir.Stmt {
			for i, s := range list {
				if _, counts := counterOf(s); counts && isSmallInnerLoop(s) {
					list[i] = version(s, fx)
				}
			}
			return list
		}}.List(fn.Body)
	}
}

func isSmallInnerLoop(loop *ir.Stmt) bool {
	size, fits := 0, true
	ir.Visitor{
		Stmt: func(s *ir.Stmt) bool {
			fits = fits && (s == loop || s.Kind != ir.Loop && s.Kind != ir.Each && s.Kind != ir.Mark)
			return fits
		},
		Expr: func(e *ir.Expr) bool {
			size++
			fits = fits && size <= largestVersioned && e.Op != ir.Lambda
			return fits
		},
	}.List([]*ir.Stmt{loop})
	return fits
}

// versioner works out the test for the copy of a loop.
type versioner struct {
	counter
	changes *summary
	// declared holds the variables of the loop's body.
	declared map[*ir.Var]bool
	self     *atom
	atoms    map[string]*atom
	// first and last are the counter's first value, and the furthest that it can go.
	first, last form
	// limitForm is what the loop's condition compares with, and count the distance from first to last.
	limitForm, count form
	// needsLimit: the counter could wrap past its limit. needsCount: an index could wrap between its ends.
	// isBounded: an index is the counter plus a constant, so its span bounds the counter too.
	needsLimit, needsCount, isBounded bool
	// guards must hold, in this order, before the spans can even be evaluated.
	guards []*ir.Expr
	spans  []*span
}

// span is a run of indexes that must all be below a length.
type span struct {
	low, high form
	length    *ir.Expr
}

// version returns what replaces loop.
func version(loop *ir.Stmt, fx *effects) *ir.Stmt {
	slow := *loop
	slow.Init = nil
	fast := slow.Clone()
	c, _ := counterOf(fast)
	v := &versioner{counter: c, changes: fx.of(fast), declared: map[*ir.Var]bool{}, self: &atom{}, atoms: map[string]*atom{}}
	if v.changes.flags&(ir.Acts|ir.Allocates) != 0 {
		return loop // the checks are the least of its cost
	}
	for s := range ir.AllStmts(fast) {
		if v.declared[s.Var] = true; s.Kind == ir.Declare {
			s.Var.Value = s.X
		}
	}
	// The header stays in both loops if the test can say where the counter starts.
	keepsHeader := len(loop.Init) == 1 && loop.Init[0].Var == c.variable && v.findEnds(loop.Init[0].X)
	// Otherwise the iterations share its variables, which a pointer to one would show.
	isAddressed := func(s *ir.Stmt) bool { return s.Kind == ir.Declare && s.Var.IsAddressed }
	if !keepsHeader && (slices.ContainsFunc(loop.Init, isAddressed) || !v.findEnds(nil)) || !v.removeChecks(fast) {
		return loop
	}
	test, fitsWord := v.test()
	choice := &ir.Stmt{Kind: ir.If, Pos: loop.Pos, X: test, Body: []*ir.Stmt{fast}, Else: []*ir.Stmt{&slow}, Text: "no check in this copy can fail"}
	slow.Body = ir.Rewriter{Stmts: func(list []*ir.Stmt) []*ir.Stmt {
		return slices.DeleteFunc(list, func(s *ir.Stmt) bool { return s.Kind == ir.Comment })
	}}.List(slow.Body)
	if !keepsHeader {
		return &ir.Stmt{Kind: ir.Block, Pos: loop.Pos, Body: append(loop.Init, choice)}
	}
	slow.Init, fast.Init = loop.Init, loop.Init
	fast = fast.Clone()
	if choice.Body[0] = fast; fitsWord && fast.Init[0].Var.Type != ir.WordType {
		c, _ = counterOf(fast)
		narrow(fast, c)
	}
	return choice
}

// findEnds works out the counter's range, from its first value if that is given.
func (v *versioner) findEnds(first *ir.Expr) bool {
	v.guards = nil
	var isKnown bool
	if first == nil {
		v.first = v.atomFor(v.variable.Use())
	} else if v.first, isKnown = v.form(first); !isKnown {
		return false
	}
	moving, movingIsKnown := v.form(v.moving)
	limit, limitIsKnown := v.form(v.limit)
	if !movingIsKnown || !limitIsKnown || moving.factorOf(v.self) != 1 || limit.factorOf(v.self) != 0 {
		return false
	}
	direction := map[bool]int64{true: 1, false: -1}[v.goesUp]
	offset := moving.minus(v.self.form())
	if v.last = limit.minus(offset); !v.inclusive {
		v.last = v.last.add(-direction)
	}
	count := form{}.plus(direction, v.last.minus(v.first))
	if len(count.terms) == 0 && count.constant < fewestIterations {
		return false
	}
	step, isConstant := v.step.Integer()
	if !isConstant {
		stride, isKnown := v.form(v.step)
		if !isKnown || stride.factorOf(v.self) != 0 {
			return false
		}
		v.guard(ir.Covers.Of(ir.BoolType, stride.add(-1).expr(), ir.Int(mostIterations)))
	} else if step <= 0 || step > largestFactor {
		return false
	}
	v.needsLimit = step != 1 || v.inclusive || len(offset.terms) > 0 || offset.constant != 0
	v.limitForm, v.count = limit, count
	return true
}

func (v *versioner) guard(test *ir.Expr) {
	key := test.Key()
	if !slices.ContainsFunc(v.guards, func(other *ir.Expr) bool { return other.Key() == key }) {
		v.guards = append(v.guards, test)
	}
}

func (v *versioner) atomFor(e *ir.Expr) form {
	key := e.Key()
	if v.atoms[key] == nil {
		v.atoms[key] = &atom{id: len(v.atoms) + 1, expr: e}
	}
	return v.atoms[key].form()
}

// form returns e in terms of the counter and of what stays the same.
func (v *versioner) form(e *ir.Expr) (form, bool) {
	return linear(e, func(leaf *ir.Expr) (form, bool) {
		switch {
		case leaf.Op == ir.Ref && leaf.Var == v.variable:
			return v.self.form(), true
		case leaf.Op == ir.Ref && v.declared[leaf.Var] && leaf.Var.IsFixed() && leaf.Var.Value != nil:
			return v.form(leaf.Var.Value)
		}
		if same := v.invariant(leaf); same != nil {
			return v.atomFor(same), true
		}
		return form{}, false
	})
}

// invariant returns an expression with no checks that gives, before the loop, the value that
// e has throughout it. It adds the guards that this needs. If e may vary, it returns nil.
func (v *versioner) invariant(e *ir.Expr) *ir.Expr {
	if e.IsPlace() && v.changes.changes(e) {
		return nil
	}
	return v.path(e)
}

// path is invariant, except that the content of a place may change.
func (v *versioner) path(e *ir.Expr) *ir.Expr {
	switch e.Op {
	case ir.Const:
		return e.Clone()
	case ir.Ref:
		if !v.declared[e.Var] {
			return e.Clone()
		} else if e.Var.IsFixed() && e.Var.Value != nil && !ir.IsAggregate(e.Type) {
			return v.invariant(e.Var.Value)
		}
		return nil
	case ir.Field, ir.Index, ir.Deref, ir.Addr, ir.Convert, ir.Unary, ir.Binary:
	default:
		if !e.Is(ir.Length) && !e.Is(ir.Min) && !e.Is(ir.Max) {
			return nil
		}
	}
	same := *e
	same.Args, same.Checked = nil, false
	for i, arg := range e.Args {
		if i == 0 && (e.Op == ir.Addr || e.Root() != e) {
			arg = v.path(arg)
		} else {
			arg = v.invariant(arg)
		}
		if same.Args = append(same.Args, arg); arg == nil {
			return nil
		}
	}
	if e.Op == ir.Binary && ir.IsComparison(e.Token) {
		return nil
	}
	// Even a check that was proved needless may rest on a condition inside the loop.
	if test := v.testOf(&same); test != nil {
		v.guard(test)
	}
	return &same
}

// testOf returns the condition under which an operation on invariant operands cannot panic, or nil if it never does.
func (v *versioner) testOf(e *ir.Expr) *ir.Expr {
	switch {
	case e.Op == ir.Index:
		return ir.Covers.Of(ir.BoolType, e.Args[1].Clone(), lengthOf(e.Args[0].Clone()))
	case e.Op == ir.Deref && e.Args[0].Op != ir.Addr && (e.Args[0].Op != ir.Ref || !e.Args[0].Var.IsReference):
		return ir.Not(ir.NewExpr(ir.IsNil, ir.BoolType, e.Args[0].Clone()))
	case e.Op != ir.Binary || !ir.Is(e.Type, types.IsInteger) || e.Args[1].Value != nil && isPlainConstant(e):
		return nil
	case e.Token == token.QUO || e.Token == token.REM:
		return ir.Operate(e.Args[1].Clone(), token.GTR, ir.ZeroOf(e.Args[1].Type))
	case e.Token == token.SHL || e.Token == token.SHR:
		return ir.Covers.Of(ir.BoolType, e.Args[1].Clone(), ir.Int(8*ir.SizeOf(e.Type)))
	}
	return nil
}

func isPlainConstant(e *ir.Expr) bool {
	n, _ := e.Args[1].Integer()
	return n > 0 && (n < 8*ir.SizeOf(e.Type) || e.Token != token.SHL && e.Token != token.SHR)
}

func lengthOf(x *ir.Expr) *ir.Expr {
	if ir.IsA[*types.Array](x.Type) {
		return ir.Int(ir.Len(x.Type))
	}
	return ir.Length.Of(ir.IntType, x)
}

// removeChecks drops the checks that a test can cover, and reports whether one of them moves with the counter.
func (v *versioner) removeChecks(loop *ir.Stmt) (gains bool) {
	ir.Rewriter{Expr: func(e *ir.Expr) {
		if !e.Checked {
			return
		}
		guards := v.guards
		if e.Checked = !v.covers(e); e.Checked {
			v.guards = guards
		}
	}}.List([]*ir.Stmt{loop})
	return slices.ContainsFunc(v.spans, func(s *span) bool {
		return len(s.high.minus(s.low).terms) > 0 || s.high.constant-s.low.constant >= fewestIterations
	})
}

func (v *versioner) covers(e *ir.Expr) bool {
	var length *ir.Expr
	switch {
	case e.Op == ir.Index && ir.IsA[*types.Array](e.Args[0].Type):
		length = lengthOf(e.Args[0])
	case e.Op == ir.Index:
		if list := v.invariant(e.Args[0]); list != nil {
			length = lengthOf(list)
		}
	case e.Token == token.SHL || e.Token == token.SHR:
		length = ir.Int(8 * ir.SizeOf(e.Type))
	default:
		same := ir.Expr{Op: e.Op, Token: e.Token, Type: e.Type, Args: slices.Clone(e.Args)}
		last := len(e.Args) - 1
		if same.Args[last] = v.invariant(e.Args[last]); same.Args[last] == nil {
			return false
		}
		if test := v.testOf(&same); test != nil {
			v.guard(test)
		}
		return true
	}
	index, isKnown := v.form(e.Args[1])
	if length == nil || !isKnown {
		return false
	}
	factor := index.factorOf(v.self)
	rest := index.plus(-factor, v.self.form())
	low, high := rest.plus(factor, v.first), rest.plus(factor, v.last)
	if factor < 0 == v.goesUp {
		low, high = high, low
	}
	if !low.isModest() || !high.isModest() {
		return false
	}
	if factor == 0 {
		v.guard(ir.Covers.Of(ir.BoolType, low.expr(), length))
		return true
	}
	v.needsCount = v.needsCount || abs(factor) > 1
	v.isBounded = v.isBounded || factor == 1 && len(rest.terms) == 0 && abs(rest.constant) <= largestFactor
	v.addSpan(&span{low, high, length})
	return true
}

// addSpan widens a span of the same length by a constant, if it can.
func (v *versioner) addSpan(added *span) {
	for _, s := range v.spans {
		below, above := added.low.minus(s.low), added.high.minus(s.high)
		if len(below.terms)+len(above.terms) == 0 && s.length.Key() == added.length.Key() {
			s.low, s.high = s.low.add(min(below.constant, 0)), s.high.add(max(above.constant, 0))
			return
		}
	}
	v.spans = append(v.spans, added)
}

// test returns the condition for the copy, and reports whether the counter then fits the machine's word.
func (v *versioner) test() (test *ir.Expr, fitsWord bool) {
	// The ends of a span stand for all of it only if neither the counter nor an index wraps on the way.
	if v.needsLimit && (!v.isBounded || v.moving.Op != ir.Ref) {
		for _, end := range []form{v.limitForm, v.limitForm.minus(v.last).plus(1, v.first)} {
			if len(end.terms) > 0 {
				v.guard(ir.Covers.Of(ir.BoolType, end.add(largestFactor).expr(), ir.Int(mostIterations)))
			}
		}
	}
	if v.needsCount && len(v.count.terms) > 0 {
		v.guard(ir.Covers.Of(ir.BoolType, v.count.expr(), ir.Int(mostIterations)))
	}
	tests := v.guards
	for _, s := range v.spans {
		if len(s.low.terms) == 0 && s.low.constant == 0 {
			tests = append(tests, ir.Covers.Of(ir.BoolType, s.high.expr(), s.length))
		} else {
			tests = append(tests, ir.Covers.Of(ir.BoolType, s.low.expr(), s.high.expr(), s.length))
		}
	}
	return ir.Join(ir.And, tests...), v.isBounded
}
