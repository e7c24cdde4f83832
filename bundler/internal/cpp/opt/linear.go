package opt

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// form is a sum of multiples of atoms, plus a constant.
type form struct {
	// terms are in the order in which their atoms were made.
	terms    []term
	constant int64
}

type term struct {
	atom   *atom
	factor int64
}

// atom is an integer that is not taken apart.
type atom struct {
	id int
	// facts are the forms with this atom that are known not to be negative.
	facts []form
	// isLength marks the length of a slice or a string.
	isLength bool
	// expr computes it, where the pass needs that.
	expr *ir.Expr
}

// Forms stay far enough below these bounds that their own arithmetic cannot overflow.
const (
	mostTerms       = 6
	largestFactor   = 1 << 10
	largestConstant = 1 << 50
)

func constantForm(n int64) form { return form{constant: n} }

func (a *atom) form() form { return form{terms: []term{{a, 1}}} }

// plus returns f + factor×g.
func (f form) plus(factor int64, g form) form {
	sum := form{terms: slices.Clone(f.terms), constant: f.constant + factor*g.constant}
	for _, t := range g.terms {
		i, found := slices.BinarySearchFunc(sum.terms, t.atom.id, func(t term, id int) int { return t.atom.id - id })
		if !found {
			sum.terms = slices.Insert(sum.terms, i, term{atom: t.atom})
		}
		if sum.terms[i].factor += factor * t.factor; sum.terms[i].factor == 0 {
			sum.terms = slices.Delete(sum.terms, i, i+1)
		}
	}
	return sum
}

func (f form) add(n int64) form { return form{f.terms, f.constant + n} }

func (f form) minus(g form) form { return f.plus(-1, g) }

func (f form) factorOf(a *atom) int64 {
	if i := slices.IndexFunc(f.terms, func(t term) bool { return t.atom == a }); i >= 0 {
		return f.terms[i].factor
	}
	return 0
}

func (f form) isModest() bool {
	return len(f.terms) <= mostTerms && abs(f.constant) <= largestConstant &&
		!slices.ContainsFunc(f.terms, func(t term) bool { return abs(t.factor) > largestFactor })
}

func abs(n int64) int64 { return max(n, -n) }

// isInt reports whether arithmetic on t is that of int, which wraps at 2⁶⁴.
func isInt(t types.Type) bool { return ir.IsKind(t, types.Int) || ir.IsKind(t, types.Int64) }

// linear returns a form that equals e modulo 2⁶⁴. leaf gives the forms of what is not arithmetic on ints.
func linear(e *ir.Expr, leaf func(*ir.Expr) (form, bool)) (form, bool) {
	if n, ok := e.Integer(); ok && n >= -largestConstant && n <= largestConstant {
		return constantForm(n), true
	}
	if e.Op == ir.Convert && isInt(e.Type) && isInt(e.Args[0].Type) {
		return linear(e.Args[0], leaf)
	}
	if e.Op != ir.Binary || !isInt(e.Type) {
		return leaf(e)
	}
	x, y := e.Args[0], e.Args[1]
	if _, isConstant := x.Integer(); isConstant && e.Token == token.MUL {
		x, y = y, x
	}
	var sum form
	factor, isConstant := y.Integer()
	switch {
	case e.Token == token.ADD || e.Token == token.SUB:
		left, leftOK := linear(x, leaf)
		right, rightOK := linear(y, leaf)
		if !leftOK || !rightOK {
			return form{}, false
		}
		sum = left.plus(map[token.Token]int64{token.ADD: 1, token.SUB: -1}[e.Token], right)
	case e.Token == token.MUL && isConstant && factor >= -largestFactor && factor <= largestFactor:
		operand, ok := linear(x, leaf)
		if !ok {
			return form{}, false
		}
		sum = form{}.plus(factor, operand)
	default:
		return leaf(e)
	}
	return sum, sum.isModest()
}

// expr returns an int expression for f, whose atoms have theirs.
func (f form) expr() (sum *ir.Expr) {
	terms := slices.Clone(f.terms)
	slices.SortStableFunc(terms, func(a, b term) int { return int(min(b.factor, 1) - min(a.factor, 1)) })
	constant := f.constant
	if len(terms) == 0 || terms[0].factor < 0 {
		sum, constant = ir.Int(constant), 0
	}
	add := func(sign int64, e *ir.Expr) {
		if sum == nil {
			sum = e
		} else {
			sum = ir.Operate(sum, map[bool]token.Token{true: token.ADD, false: token.SUB}[sign > 0], e)
		}
	}
	for _, t := range terms {
		e := t.atom.expr.Clone()
		if !isInt(e.Type) {
			e = ir.NewExpr(ir.Convert, ir.IntType, e)
		}
		if abs(t.factor) != 1 {
			e = ir.Operate(ir.Int(abs(t.factor)), token.MUL, e)
		}
		add(t.factor, e)
	}
	if constant != 0 {
		add(constant, ir.Int(abs(constant)))
	}
	return sum
}

// counter is the variable of a loop that goes in one direction while a comparison holds.
type counter struct {
	variable *ir.Var
	// step is what is added, or subtracted if the loop goes down.
	step   *ir.Expr
	goesUp bool
	// The loop runs while moving is before limit, or at it if inclusive. moving may be more than the variable.
	moving, limit *ir.Expr
	inclusive     bool
	test          *ir.Expr
}

// counterOf recognises "for ...; i < n && ...; i += step" and its like, where nothing else assigns i.
func counterOf(loop *ir.Stmt) (c counter, ok bool) {
	if loop.Kind != ir.Loop || loop.X == nil {
		return c, false
	}
	for c.test = loop.X; c.test.Op == ir.And; {
		c.test = c.test.Args[0]
	}
	if c.test.Op != ir.Binary || !isInt(c.test.Args[0].Type) {
		return c, false
	}
	for _, post := range loop.Post {
		if c.variable, c.step, c.goesUp = stepOf(post); c.variable == nil || !c.variable.IsStable() || !isInt(c.variable.Type) {
			continue
		}
		op := c.test.Token
		if c.moving, c.limit = c.test.Args[0], c.test.Args[1]; !mentions(c.moving, c.variable) {
			c.moving, c.limit = c.limit, c.moving
			op = map[token.Token]token.Token{token.LSS: token.GTR, token.LEQ: token.GEQ, token.GTR: token.LSS, token.GEQ: token.LEQ}[op]
		}
		c.inclusive = op == token.LEQ || op == token.GEQ
		others := slices.DeleteFunc(slices.Concat(loop.Body, loop.Post, []*ir.Stmt{ir.Eval(loop.X)}), func(s *ir.Stmt) bool { return s == post })
		if mentions(c.moving, c.variable) && !slices.Contains(assignedIn(others...), c.variable) &&
			(c.goesUp && (op == token.LSS || op == token.LEQ) || !c.goesUp && (op == token.GTR || op == token.GEQ)) {
			return c, true
		}
	}
	return c, false
}

func stepOf(s *ir.Stmt) (v *ir.Var, step *ir.Expr, goesUp bool) {
	op, step := s.Token, s.Y
	if s.Kind == ir.Assign && s.Y.Op == ir.Binary && s.Y.Args[0].Op == ir.Ref && s.Y.Args[0].Var == s.X.Var {
		op, step = s.Y.Token, s.Y.Args[1]
	}
	if op != token.ADD && op != token.SUB || s.X.Op != ir.Ref {
		return nil, nil, false
	}
	return s.X.Var, step, op == token.ADD
}

func mentions(e *ir.Expr, v *ir.Var) bool {
	return e.Op == ir.Ref && e.Var == v || slices.ContainsFunc(e.Args, func(arg *ir.Expr) bool { return mentions(arg, v) })
}

// assignedIn returns the variables that list assigns by name.
func assignedIn(list ...*ir.Stmt) (vars []*ir.Var) {
	note := func(place *ir.Expr) {
		if root := place.Root(); root.Op == ir.Ref {
			vars = append(vars, root.Var)
		}
	}
	ir.Visitor{
		Stmt: func(s *ir.Stmt) bool {
			if s.Kind == ir.Assign || s.Kind == ir.Update {
				note(s.X)
			}
			return true
		},
		Expr: func(e *ir.Expr) bool {
			if e.Op == ir.Addr && e.Brief {
				note(e.Args[0])
			}
			return true
		},
	}.List(list)
	return vars
}

// narrow gives a counter that fits the machine's word that type, as it does the limit, which fits too.
func narrow(loop *ir.Stmt, c counter) {
	i := slices.IndexFunc(loop.Init, func(s *ir.Stmt) bool { return s.Var == c.variable })
	if i < 0 || c.moving.Op != ir.Ref || c.step.Op != ir.Const || !slices.ContainsFunc(loop.Post, func(s *ir.Stmt) bool { return s.Kind == ir.Update && s.Y == c.step }) {
		return
	}
	word := &ir.Var{Name: c.variable.Name, Type: ir.WordType}
	loop.Init[i].Var = word
	for _, post := range loop.Post {
		if post.Y == c.step {
			post.X = word.Use()
		}
	}
	c.moving.Replace(word.Use())
	if c.limit.Value == nil && !c.limit.Is(ir.Length) {
		c.limit.Replace(ir.NewExpr(ir.Convert, ir.WordType, c.limit.Detach()))
	}
	substitute([]*ir.Stmt{loop}, map[*ir.Var]func() *ir.Expr{c.variable: func() *ir.Expr { return ir.NewExpr(ir.Convert, c.variable.Type, word.Use()) }})
}
