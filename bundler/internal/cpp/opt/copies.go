package opt

import (
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// A copy that never changes, of something that does not change while the copy is in scope,
// is not made. That spares "for _, row := range table" a copy of the table and one of each row.

const (
	// largestCopied is the size up to which a copy is as cheap as a reference.
	largestCopied = 64
	// longestScope bounds the statements that are searched for a change to a small value, which keeps the pass linear.
	longestScope = 4
)

func elideCopies(p *ir.Program) {
	fx := analyseEffects(p)
	for _, fn := range p.Funcs {
		scopes := contextsOf(fn).after
		fn.Body = ir.Rewriter{Stmts: func(list []*ir.Stmt) []*ir.Stmt { return fx.elideIn(list, scopes) }}.List(fn.Body)
	}
	relink(p)
	passByReference(p, analyseEffects(p))
	initialiseInPlace(p)
}

func isLarge(t types.Type) bool { return ir.Footprint(t) > largestCopied }

// isCapturedIn reports whether a lambda in list mentions v, and so could look at it later.
func isCapturedIn(list []*ir.Stmt, v *ir.Var) bool {
	for e := range ir.AllExprs(list...) {
		if e.Op == ir.Lambda && slices.Contains(e.Func.Captures, v) {
			return true
		}
	}
	return false
}

func (fx *effects) elideIn(list []*ir.Stmt, scopes map[*ir.Stmt][]*ir.Stmt) (out []*ir.Stmt) {
	for _, s := range list {
		v, scope := s.Var, scopes[s]
		switch {
		case v == nil || !v.IsFixed() || v.IsDirect || v.InHeader || ir.HasMark(scope) && (isLarge(v.Type) || len(scope) <= longestScope):
		case s.Kind == ir.Each:
			if ir.IsA[*types.Slice](s.X.Type) && isLarge(v.Type) && !isCapturedIn(s.Body, v) && !fx.of(s.Body...).changes(ir.IndexOf(s.X, ir.Int(0))) {
				s.Var = referenceFor(v, s.Body)
			}
		case s.Kind != ir.Declare:
		case v.Name == "" && len(scope) <= longestScope && isCheap(s.X) && !isCapturedIn(scope, v) && fx.of(scope...).keeps(s.X):
			substitute(scope, map[*ir.Var]func() *ir.Expr{v: s.X.Clone})
			continue
		case isLarge(v.Type) && s.X.IsPlace():
			if !isCapturedIn(scope, v) && !fx.of(scope...).changes(s.X) {
				s.Var, s.X = referenceFor(v, scope), ir.AddrOf(s.X)
			}
		}
		out = append(out, s)
	}
	return foldStmts(out)
}

// referenceFor returns a reference that takes the place of v in scope.
func referenceFor(v *ir.Var, scope []*ir.Stmt) *ir.Var {
	reference := &ir.Var{Name: v.Name, Type: types.NewPointer(v.Type), IsReference: true}
	substitute(scope, map[*ir.Var]func() *ir.Expr{v: through(reference)})
	return reference
}

// isCheap reports whether e is a variable or its length, perhaps with a constant added.
func isCheap(e *ir.Expr) bool {
	if e.Is(ir.Length) || e.Op == ir.Binary && !e.Checked && e.Args[1].Op == ir.Const {
		return isCheap(e.Args[0])
	}
	return e.Op == ir.Ref && (e.Var.IsStable() || isLarge(e.Type))
}

// keeps reports whether the code leaves the value of a cheap expression as it is.
func (s *summary) keeps(e *ir.Expr) bool {
	if e.Op == ir.Ref {
		return !s.changes(e)
	}
	return s.keeps(e.Args[0])
}

// passByReference gives a function the address of a large argument, if nothing of its type changes during the call.
func passByReference(p *ir.Program, fx *effects) {
	args := map[*ir.Var][]*ir.Expr{}
	for _, fn := range p.Funcs {
		for e := range ir.AllExprs(fn.Body...) {
			for i, arg := range e.Args {
				if e.Op == ir.Call && isLarge(arg.Type) {
					args[e.Func.Params[i]] = append(args[e.Func.Params[i]], arg)
				}
			}
		}
	}
	for _, fn := range p.Funcs {
		for i, param := range fn.Params {
			if args[param] == nil || !param.IsFixed() || slices.ContainsFunc(args[param], func(arg *ir.Expr) bool { return !arg.IsPlace() || fx.funcs[fn].changes(arg) }) ||
				fx.funcs[fn].callsParameter || fx.funcs[fn].written[cell{container: inMap}] {
				continue
			}
			for _, arg := range args[param] {
				arg.Replace(ir.AddrOf(arg.Detach()))
			}
			fn.Params[i] = referenceFor(param, fn.Body)
		}
	}
}

// initialiseInPlace builds a large global where it will stay, if its initialiser is the
// only call of a function that fills one variable and returns it.
func initialiseInPlace(p *ir.Program) {
	calls := map[*ir.Func]int{}
	eachSite(p, func(e *ir.Expr, where site) {
		if e.Op == ir.Call {
			calls[e.Func] += where.times
		}
	})
	for _, s := range p.Start.Body {
		if s.Kind != ir.Assign || s.X.Op != ir.Ref || !s.X.Var.IsGlobal || !isLarge(s.X.Type) {
			continue
		}
		fn := s.Y.Func
		if s.Y.Op == ir.CallValue && s.Y.Args[0].Op == ir.Lambda {
			fn = s.Y.Args[0].Func
		} else if s.Y.Op != ir.Call || calls[fn] != 1 {
			continue
		}
		if buildIn(fn, s.X.Var) {
			s.Kind, s.X, s.Y = ir.Do, s.Y, nil
			s.X.Type = nil
		}
	}
}

func buildIn(fn *ir.Func, global *ir.Var) bool {
	returns := returnsOf(fn)
	if len(returns) == 0 || fn.HasGoto || slices.ContainsFunc(returns, func(r *ir.Stmt) bool { return r.X.Op != ir.Ref || r.X.Var != returns[0].X.Var }) {
		return false
	}
	result := returns[0].X.Var
	i := slices.IndexFunc(fn.Body, func(s *ir.Stmt) bool { return s.Kind == ir.Declare && s.Var == result && s.X.Op == ir.Zero })
	if i < 0 || result.IsAddressed {
		return false
	}
	fn.Result, fn.Body = nil, slices.Delete(fn.Body, i, i+1)
	for _, r := range returns {
		r.X = nil
	}
	substitute(fn.Body, map[*ir.Var]func() *ir.Expr{result: global.Use})
	return true
}
