package opt

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// typeCases holds the cases so far of a function that is defined ByType.
type typeCases struct {
	seen   typeutil.Map
	types  []types.Type
	bodies [][]*ir.Stmt
}

// byType visits a case for each type that the function's interface can hold, and on the last walk makes them its body.
func (r *reacher) byType(fn *ir.Func) {
	if r.cases[fn] == nil {
		r.cases[fn] = &typeCases{}
	}
	cases, self := r.cases[fn], fn.Params[0]
	for _, t := range r.candidates(self.Type, fn.Operands) {
		if cases.seen.Set(t, true) != nil {
			continue
		}
		clause := &ir.Func{Params: fn.Params, Body: fn.ByType.Case(func() *ir.Expr { return ir.NewExpr(ir.Unbox, t, self.Use()) })}
		if len(clause.Body) > 0 {
			r.simplify(clause)
			cases.types, cases.bodies = append(cases.types, t), append(cases.bodies, clause.Body)
		}
	}
	for i := range cases.bodies {
		r.list(&cases.bodies[i])
	}
	if !r.isLast {
		return
	}
	var clauses []*ir.Case
	for i, body := range cases.bodies {
		clauses = append(clauses, &ir.Case{Values: []*ir.Expr{ir.Int(r.id(cases.types[i]))}, Body: body})
	}
	fn.ByType, fn.Body = nil, switchOnType(self, clauses, fn.Body)
}

// mostTests bounds the clauses that are written as ifs, which g++ can lift out of a loop as it cannot a switch.
const mostTests = 3

// switchOnType returns the statements that run the clause for what self holds, or else the
// fallback. Clauses that are alike are merged; with no fallback, the last clause serves as that.
func switchOnType(self *ir.Var, clauses []*ir.Case, fallback []*ir.Stmt) []*ir.Stmt {
	byKey := map[string]*ir.Case{}
	clauses = slices.DeleteFunc(clauses, func(c *ir.Case) bool {
		for e := range ir.AllExprs(c.Body...) {
			if e.Op == ir.Unbox {
				return false
			}
		}
		key := (&ir.Expr{Op: ir.Seq, Body: c.Body}).Key()
		if first := byKey[key]; first != nil {
			first.Values = append(first.Values, c.Values...)
			return true
		}
		byKey[key] = c
		return false
	})
	if last := len(clauses) - 1; len(fallback) == 0 && last >= 0 {
		clauses, fallback = clauses[:last], clauses[last].Body
	}
	if len(clauses) <= mostTests {
		var tests []*ir.Stmt
		for _, c := range clauses {
			for i, id := range c.Values {
				c.Values[i] = ir.Operate(ir.TypeID.Of(ir.IntType, self.Use()), token.EQL, id)
			}
			tests = append(tests, ir.When(ir.Join(ir.Or, c.Values...), c.Body...))
		}
		return append(tests, fallback...)
	}
	return append([]*ir.Stmt{{Kind: ir.Switch, X: ir.TypeID.Of(ir.IntType, self.Use()), Cases: clauses, Label: &ir.Label{}}}, fallback...)
}
