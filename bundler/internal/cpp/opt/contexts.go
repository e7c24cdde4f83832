package opt

import "github.com/oigo-cp/oigo/bundler/internal/cpp/ir"

// contexts tells what each expression is a part of.
type contexts struct {
	refs    map[*ir.Var][]*ir.Expr
	parents map[*ir.Expr]*ir.Expr
	stmts   map[*ir.Expr]*ir.Stmt
	// after holds the statements that follow a declaration in its block.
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
		},
	}
	for _, fn := range funcs {
		indexer.List(fn.Body)
	}
	return c
}
