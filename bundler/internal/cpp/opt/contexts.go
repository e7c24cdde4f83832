package opt

import (
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// contexts tells what each expression is a part of.
type contexts struct {
	refs    map[*ir.Var][]*ir.Expr
	parents map[*ir.Expr]*ir.Expr
	stmts   map[*ir.Expr]*ir.Stmt
	// after holds the rest of a declaration's scope. In a Seq, that ends with a statement for the value.
	after map[*ir.Stmt][]*ir.Stmt
}

func contextsOf(funcs ...*ir.Func) *contexts {
	c := &contexts{map[*ir.Var][]*ir.Expr{}, map[*ir.Expr]*ir.Expr{}, map[*ir.Expr]*ir.Stmt{}, map[*ir.Stmt][]*ir.Stmt{}}
	indexer := ir.Rewriter{
		Stmts: func(list []*ir.Stmt) []*ir.Stmt {
			for i, s := range list {
				for _, e := range s.Exprs() {
					c.stmts[e] = s
				}
				if s.Kind == ir.Declare {
					c.after[s] = list[i+1:]
				}
			}
			return list
		},
		Expr: func(e *ir.Expr) {
			if e.Op == ir.Ref {
				c.refs[e.Var] = append(c.refs[e.Var], e)
			}
			for _, arg := range e.Args {
				c.parents[arg] = e
			}
			for _, s := range e.Body {
				if s.Kind == ir.Declare {
					c.after[s] = append(slices.Clip(c.after[s]), ir.Eval(e.Args[0]))
				}
			}
		},
	}
	for _, fn := range funcs {
		indexer.List(fn.Body)
	}
	return c
}
