package ir

import (
	"iter"
	"slices"
)

// Exprs returns the expressions that belong to s itself.
func (s *Stmt) Exprs() []*Expr {
	switch {
	case s.X == nil:
		return nil
	case s.Y == nil:
		return []*Expr{s.X}
	}
	return []*Expr{s.X, s.Y}
}

// Lists returns the statement lists directly inside s, for reading or replacing.
func (s *Stmt) Lists() []*[]*Stmt {
	switch s.Kind {
	case If:
		return []*[]*Stmt{&s.Body, &s.Else}
	case Loop:
		return []*[]*Stmt{&s.Init, &s.Post, &s.Body}
	case Each, Block, Defer, DeferScope:
		return []*[]*Stmt{&s.Body}
	}
	var lists []*[]*Stmt
	for _, c := range s.Cases {
		lists = append(lists, &c.Body)
	}
	return lists
}

// Inner returns the statements directly inside a Seq or a Lambda, or nil.
func (e *Expr) Inner() *[]*Stmt {
	switch e.Op {
	case Seq:
		return &e.Body
	case Lambda:
		return &e.Func.Body
	}
	return nil
}

// A Visitor is told of statements and expressions from the top down, inside lambdas too.
// Either function may be nil, and returns false to skip what is below.
type Visitor struct {
	Stmt func(*Stmt) bool
	Expr func(*Expr) bool
}

// List visits statements.
func (v Visitor) List(list []*Stmt) {
	for _, s := range list {
		if v.Stmt != nil && !v.Stmt(s) {
			continue
		}
		v.List(s.Init)
		if s.X != nil {
			v.Tree(s.X)
		}
		if s.Y != nil {
			v.Tree(s.Y)
		}
		v.List(s.Post)
		v.List(s.Body)
		v.List(s.Else)
		for _, c := range s.Cases {
			v.List(c.Body)
		}
	}
}

// Tree visits an expression.
func (v Visitor) Tree(e *Expr) {
	if v.Expr != nil && !v.Expr(e) {
		return
	}
	if inner := e.Inner(); inner != nil {
		v.List(*inner)
	}
	for _, arg := range e.Args {
		v.Tree(arg)
	}
}

// AllExprs yields every expression in list, from the top down.
func AllExprs(list ...*Stmt) iter.Seq[*Expr] {
	return func(yield func(*Expr) bool) {
		more := true
		Visitor{
			Stmt: func(*Stmt) bool { return more },
			Expr: func(e *Expr) bool { more = more && yield(e); return more },
		}.List(list)
	}
}

// AllStmts yields every statement in list, from the top down.
func AllStmts(list ...*Stmt) iter.Seq[*Stmt] {
	return func(yield func(*Stmt) bool) {
		more := true
		Visitor{Stmt: func(s *Stmt) bool { more = more && yield(s); return more }}.List(list)
	}
}

// Size counts the expressions in list.
func Size(list ...*Stmt) (n int) {
	for range AllExprs(list...) {
		n++
	}
	return n
}

// A Rewriter changes code from the bottom up, inside lambdas too. Either function may be nil.
type Rewriter struct {
	// Expr may overwrite the expression.
	Expr func(*Expr)
	// Stmts returns what replaces a list whose parts are done.
	Stmts func([]*Stmt) []*Stmt
}

// List returns the rewritten statements.
func (r Rewriter) List(list []*Stmt) []*Stmt {
	for _, s := range list {
		for _, e := range s.Exprs() {
			r.Tree(e)
		}
		for _, inner := range s.Lists() {
			*inner = r.List(*inner)
		}
	}
	if r.Stmts == nil {
		return list
	}
	return r.Stmts(list)
}

// Tree rewrites an expression in place.
func (r Rewriter) Tree(e *Expr) {
	if inner := e.Inner(); inner != nil {
		*inner = r.List(*inner)
	}
	for _, arg := range e.Args {
		r.Tree(arg)
	}
	if r.Expr != nil {
		r.Expr(e)
	}
}

// Replace overwrites e. The replacement may be, or hold, one of its operands, but not e: see Detach.
func (e *Expr) Replace(with *Expr) { *e = *with }

// Detach returns a node that takes over the contents of e, so that e can be replaced by a tree around it.
func (e *Expr) Detach() *Expr {
	moved := *e
	return &moved
}

// Clone copies an expression that holds no lambda.
func (e *Expr) Clone() *Expr { return cloner{}.expr(e) }

// Clone copies a statement that holds no lambda and no Mark. The copy declares variables and labels of its own.
func (s *Stmt) Clone() *Stmt {
	return cloner{map[*Var]*Var{}, map[*Label]*Label{}}.list([]*Stmt{s})[0]
}

type cloner struct {
	vars   map[*Var]*Var
	labels map[*Label]*Label
}

func (c cloner) expr(e *Expr) *Expr {
	if e == nil {
		return nil
	}
	copied := *e
	if e.Op == Seq && c.vars == nil {
		c = cloner{map[*Var]*Var{}, map[*Label]*Label{}}
	}
	copied.Body, copied.Args = c.list(e.Body), slices.Clone(e.Args)
	for i, arg := range e.Args {
		copied.Args[i] = c.expr(arg)
	}
	if v := c.vars[e.Var]; v != nil {
		copied.Var = v
	}
	return &copied
}

func (c cloner) list(list []*Stmt) (copies []*Stmt) {
	for _, s := range list {
		copied := *s
		if s.Var != nil {
			v := *s.Var
			c.vars[s.Var] = &v
		}
		if s.Label != nil && s.Lists() != nil {
			c.labels[s.Label] = &Label{s.Label.Name}
		}
		if v := c.vars[s.Var]; v != nil {
			copied.Var = v
		}
		if label := c.labels[s.Label]; label != nil {
			copied.Label = label
		}
		copied.Init = c.list(s.Init)
		copied.X, copied.Y = c.expr(s.X), c.expr(s.Y)
		copied.Post, copied.Body, copied.Else, copied.Cases = c.list(s.Post), c.list(s.Body), c.list(s.Else), nil
		for _, clause := range s.Cases {
			copied.Cases = append(copied.Cases, &Case{clause.Values, c.list(clause.Body), clause.FallsThrough})
		}
		copies = append(copies, &copied)
	}
	return copies
}
