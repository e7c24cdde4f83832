package opt

import "github.com/oigo-cp/oigo/bundler/internal/cpp/ir"

// errorUse is how closely a program looks at the error of a call of fmt's Scan family.
type errorUse int

const (
	comparedWithNil errorUse = iota
	comparedWithEOF
	inspected
)

// errorUse follows the error in the temporary that holds a call's results, which is nil if they are dropped.
func (f *simplifying) errorUse(results *ir.Var) (use errorUse) {
	if results == nil || results.Uses == 0 {
		return comparedWithNil
	}
	if f.contexts == nil {
		f.contexts = contextsOf(f.fn)
	}
	for _, ref := range f.contexts.refs[results] {
		switch field := f.contexts.parents[ref]; {
		case field == nil || field.Op != ir.Field:
			return inspected
		case field.Index == 1:
			use = max(use, f.contexts.useOf(field, map[*ir.Var]bool{}))
		}
	}
	return use
}

func (c *contexts) useOf(err *ir.Expr, seen map[*ir.Var]bool) (use errorUse) {
	if parent := c.parents[err]; parent != nil {
		switch {
		case parent.Op == ir.IsNil:
			return comparedWithNil
		case parent.Op == ir.Call && parent.Func.Object == nil && len(parent.Args) == 2 && isEOF(parent.Args[1]):
			return comparedWithEOF
		}
		return inspected
	}
	var holder *ir.Var
	switch s := c.stmts[err]; {
	case s.Kind == ir.Do, s.Kind == ir.Assign && s.X == err:
		return comparedWithNil
	case s.Kind == ir.Declare:
		holder = s.Var
	case s.Kind == ir.Assign && s.X.Op == ir.Ref && !s.X.Var.IsGlobal:
		holder = s.X.Var
	default:
		return inspected
	}
	if !seen[holder] {
		seen[holder] = true
		for _, ref := range c.refs[holder] {
			use = max(use, c.useOf(ref, seen))
		}
	}
	return use
}

func isEOF(e *ir.Expr) bool {
	return e.Op == ir.Ref && e.Var.Object != nil && e.Var.Object.Pkg().Path() == "io" && e.Var.Name == "EOF"
}
