package build

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

func clausesOf(block *ast.BlockStmt) (clauses []*ast.CaseClause) {
	for _, clause := range block.List {
		clauses = append(clauses, clause.(*ast.CaseClause))
	}
	return clauses
}

func fallsThrough(clause *ast.CaseClause) bool {
	for _, s := range slices.Backward(clause.Body) {
		for labeled, ok := s.(*ast.LabeledStmt); ok; labeled, ok = s.(*ast.LabeledStmt) {
			s = labeled.Stmt
		}
		if _, isEmpty := s.(*ast.EmptyStmt); !isEmpty {
			branch, ok := s.(*ast.BranchStmt)
			return ok && branch.Tok == token.FALLTHROUGH
		}
	}
	return false
}

func (b *builder) clauseBody(clause *ast.CaseClause, begin func()) []*ir.Stmt {
	return b.collect(func() {
		b.pos = clause.Pos()
		b.comments.pass(clause.Colon)
		begin()
		b.statements(clause.Body)
	})
}

func (b *builder) switchStatement(s *ast.SwitchStmt, label *types.Label) {
	clauses, tag := clausesOf(s.Body), ir.Bool(true)
	if s.Tag != nil {
		tag = b.expr(s.Tag)
	}
	isVariable := func(e ast.Expr) bool { return b.constantOf(e) == nil }
	if ir.Is(tag.Type, types.IsInteger) && !slices.ContainsFunc(clauses, func(c *ast.CaseClause) bool { return slices.ContainsFunc(c.List, isVariable) }) {
		b.table(tag, label, clauses, func(i int) (values []*ir.Expr) {
			for _, e := range clauses[i].List {
				values = append(values, b.constant(e, tag.Type))
			}
			return values
		})
		return
	}
	tag = b.early(tag)
	matches := func(clause *ast.CaseClause) *ir.Expr { return b.matches(clause, tag) }
	if !slices.ContainsFunc(clauses, fallsThrough) {
		b.chain(label, clauses, matches, func(*ast.CaseClause) {})
		return
	}
	chosen := ir.Int(-1)
	for i, clause := range slices.Backward(clauses) {
		if clause.List != nil {
			chosen = ir.NewExpr(ir.Cond, ir.IntType, matches(clause), ir.Int(i), chosen)
		}
	}
	b.table(chosen, label, clauses, func(i int) []*ir.Expr { return []*ir.Expr{ir.Int(i)} })
}

// table writes a switch on an integer. In generic code a value can repeat, and then its first clause has it.
func (b *builder) table(tag *ir.Expr, label *types.Label, clauses []*ast.CaseClause, valuesOf func(int) []*ir.Expr) {
	s := &ir.Stmt{Kind: ir.Switch, X: tag}
	s.Label = b.within(branchTarget{name: label}, func() {
		for i, clause := range clauses {
			c := &ir.Case{Body: b.clauseBody(clause, func() {}), FallsThrough: fallsThrough(clause)}
			if clause.List != nil {
				c.Values = valuesOf(i)
			}
			s.Cases = append(s.Cases, c)
		}
	})
	b.emit(s)
}

// matches returns the condition under which a clause is chosen.
func (b *builder) matches(clause *ast.CaseClause, tag *ir.Expr) *ir.Expr {
	var tests []*ir.Expr
	for _, e := range clause.List {
		tests = append(tests, b.isolated(func() *ir.Expr {
			switch {
			case b.isNil(e):
				return ir.NewExpr(ir.IsNil, ir.BoolType, tag.Clone())
			case tag.IsTrue() && !types.IsInterface(b.TypeOf(e)):
				return b.expr(e)
			}
			return b.compare(tag.Clone(), token.EQL, b.expr(e))
		}))
	}
	return ir.Join(ir.Or, tests...)
}

// chain writes a switch as if and else.
func (b *builder) chain(label *types.Label, clauses []*ast.CaseClause, matches func(*ast.CaseClause) *ir.Expr, begin func(*ast.CaseClause)) {
	block := &ir.Stmt{Kind: ir.Block}
	next := &block.Body
	var otherwise []*ir.Stmt
	block.Label = b.within(branchTarget{name: label}, func() {
		for _, clause := range clauses {
			if clause.List == nil {
				otherwise = b.clauseBody(clause, func() { begin(clause) })
				continue
			}
			branch := &ir.Stmt{Kind: ir.If, Pos: clause.Pos(), X: matches(clause)}
			branch.Body = b.clauseBody(clause, func() { begin(clause) })
			*next = []*ir.Stmt{branch}
			next = &branch.Else
		}
	})
	*next = otherwise
	b.emit(block)
}

func (b *builder) typeSwitch(s *ast.TypeSwitchStmt, label *types.Label) {
	var guard ast.Expr
	switch assign := s.Assign.(type) {
	case *ast.AssignStmt:
		guard = assign.Rhs[0]
	case *ast.ExprStmt:
		guard = assign.X
	}
	x := b.early(b.expr(ast.Unparen(guard).(*ast.TypeAssertExpr).X))
	b.chain(label, clausesOf(s.Body), func(clause *ast.CaseClause) *ir.Expr {
		var tests []*ir.Expr
		for _, e := range clause.List {
			if b.isNil(e) {
				tests = append(tests, ir.NewExpr(ir.IsNil, ir.BoolType, x.Clone()))
			} else {
				tests = append(tests, holds(x.Clone(), b.TypeOf(e)))
			}
		}
		return ir.Join(ir.Or, tests...)
	}, func(clause *ast.CaseClause) {
		if v, ok := b.Package.Info.Implicits[clause].(*types.Var); ok {
			b.emit(ir.Let(b.local(v), unbox(x.Clone(), b.Type(v.Type()))))
		}
	})
}
