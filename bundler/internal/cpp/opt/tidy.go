package opt

import (
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// Tidying puts the temporaries of a statement's first round back where they were written,
// so that the file reads like its source. A value moves only past code that cannot tell:
// its new neighbours, which C++ may evaluate first, and any statements in between.

// mostPassed bounds the statements that a value moves past, which keeps the pass linear.
const mostPassed = 6

type tidier struct {
	*effects
	// done holds the effect of each statement that has been tidied.
	done map[*ir.Stmt]operandEffects
}

// operandEffects counts the nodes of a tree that depend on the order of evaluation.
type operandEffects struct {
	// observes: they read memory or may panic. changes: they write or act.
	observes, changes int
	// mentions: they name a variable that is assigned somewhere. lends: they assign a variable by name.
	mentions, lends int
}

func (a operandEffects) plus(b operandEffects, sign int) operandEffects {
	return operandEffects{a.observes + sign*b.observes, a.changes + sign*b.changes, a.mentions + sign*b.mentions, a.lends + sign*b.lends}
}

// commutesWith reports whether it makes no difference which of the two runs first.
func (a operandEffects) commutesWith(b operandEffects) bool {
	disturbs := func(x, y operandEffects) bool {
		return x.changes > 0 && y.observes+y.changes > 0 || x.lends > 0 && y.mentions > 0
	}
	return !disturbs(a, b) && !disturbs(b, a)
}

// slot is where a temporary is used, with the nodes that are certain to be evaluated after it.
type slot struct {
	use   *ir.Expr
	after operandEffects
}

func tidy(p *ir.Program) {
	t := &tidier{effects: analyseEffects(p), done: map[*ir.Stmt]operandEffects{}}
	rewriteAll(p, ir.Rewriter{
		Stmts: func(list []*ir.Stmt) []*ir.Stmt { return foldStmts(t.list(list)) },
		Expr: func(e *ir.Expr) {
			if e.Op == ir.Seq {
				last := ir.Eval(e.Args[0])
				e.Body = t.absorb(e.Body, last)
			}
			foldExpr(e)
		},
	})
}

func isTemporary(s *ir.Stmt) bool {
	return s.Kind == ir.Declare && s.Var.Name == "" && s.Var.IsFixed() && !s.Var.IsDirect
}

func (t *tidier) list(list []*ir.Stmt) (out []*ir.Stmt) {
	for _, s := range list {
		if isTemporary(s) && s.Var.Uses == 0 {
			s.Kind, s.Var = ir.Do, nil
		}
		if s.X != nil && s.Kind != ir.Loop {
			out = t.absorb(out, s)
		}
		out = append(out, s)
	}
	return out
}

// absorb moves the temporaries at the end of before into s, and returns what is left.
func (t *tidier) absorb(before []*ir.Stmt, s *ir.Stmt) []*ir.Stmt {
	slots := map[*ir.Var]slot{}
	total := t.scan(s.X, s.Kind == ir.Assign, operandEffects{}, slots)
	if s.Y != nil {
		total = total.plus(t.scan(s.Y, false, operandEffects{}, slots), 1)
	}
	var passed []*ir.Stmt
	for len(before) > 0 && len(slots) > 0 && len(passed) < mostPassed {
		step := before[len(before)-1]
		if step.Kind != ir.Declare && step.Kind != ir.Assign && step.Kind != ir.Update && step.Kind != ir.Do {
			break
		}
		before = before[:len(before)-1]
		own := t.done[step]
		place, isUsedHere := slots[step.Var]
		if isUsedHere && isTemporary(step) && own.commutesWith(total.plus(place.after, -1)) && t.mayPass(step, passed) {
			delete(slots, step.Var)
			place.use.Replace(step.X)
			total = total.plus(own, 1)
		} else {
			passed = append(passed, step)
		}
	}
	t.done[s] = total
	slices.Reverse(passed)
	return append(before, passed...)
}

func (t *tidier) mayPass(step *ir.Stmt, passed []*ir.Stmt) bool {
	own := t.done[step]
	return !slices.ContainsFunc(passed, func(other *ir.Stmt) bool {
		if !own.commutesWith(t.done[other]) {
			return true
		}
		if other.Kind != ir.Assign && other.Kind != ir.Update {
			return false
		}
		if own.observes+own.changes > 0 {
			return true
		}
		for e := range ir.AllExprs(step) {
			if e.Op == ir.Ref && e.Var == other.X.Root().Var {
				return true
			}
		}
		return false
	})
}

// scan counts the nodes of e, and records the slots that are evaluated exactly once, given what follows e.
// With isTarget, e is a place that is not read.
func (t *tidier) scan(e *ir.Expr, isTarget bool, after operandEffects, slots map[*ir.Var]slot) (total operandEffects) {
	flags := t.own(e)
	switch {
	case e.Op == ir.Seq:
		flags = t.of(e.Body...).effect()
		total.mentions, total.lends, slots = 1, 1, nil
	case e.Op == ir.Lambda:
		total.mentions, flags = 1, ir.Reads
	case e.Op == ir.Ref && isTarget:
		flags = 0
	case e.Op == ir.Ref && e.Var.IsAssigned:
		total.mentions = 1
	case e.Op == ir.Ref && e.Var.Uses == 1 && slots != nil:
		slots[e.Var] = slot{e, after}
	}
	if flags&(ir.Reads|ir.Panics) != 0 {
		total.observes = 1
	}
	if flags&(ir.Writes|ir.Acts) != 0 {
		total.changes = 1
	}
	// What an operation does with a lent address, it does after all its operands.
	if e.Op == ir.Call || e.Op == ir.Native {
		total.lends = lentVariables(e.Args)
	}
	args := e.Args
	if e.Op == ir.And || e.Op == ir.Or || e.Op == ir.Cond {
		for _, later := range args[1:] {
			total = total.plus(t.scan(later, false, after, nil), 1)
		}
		args = args[:1]
	}
	after = after.plus(total, 1)
	for i, arg := range args {
		staysPlace := i == 0 && (e.Op == ir.Addr || isTarget && e.Root() != e)
		total = total.plus(t.scan(arg, staysPlace, after, slots), 1)
	}
	return total
}

// lentVariables counts the variables whose address is among the arguments, perhaps in a list of interfaces.
func lentVariables(args []*ir.Expr) (n int) {
	for _, arg := range args {
		switch {
		case arg.Op == ir.Addr && arg.Brief && arg.Args[0].Root().Op == ir.Ref:
			n++
		case arg.Op == ir.Box || arg.Op == ir.New || arg.Op == ir.Composite || arg.Is(ir.View):
			n += lentVariables(arg.Args)
		}
	}
	return n
}
