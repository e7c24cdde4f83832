package opt

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// What the ranges pass knows at a place, as forms that are not negative, and what follows from that.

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
