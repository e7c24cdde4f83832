package build

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

func (b *builder) block(block *ast.BlockStmt) {
	b.comments.pass(block.Lbrace)
	b.statements(block.List)
	b.emit(b.comments.upTo(block.Rbrace)...)
}

func (b *builder) blockBody(block *ast.BlockStmt) []*ir.Stmt {
	return b.collect(func() { b.block(block) })
}

// begin writes the comments above s.
func (b *builder) begin(s ast.Stmt) {
	b.pos = s.Pos()
	b.emit(b.comments.upTo(s.Pos())...)
}

func (b *builder) statements(list []ast.Stmt) {
	hasLabel := slices.ContainsFunc(list, func(s ast.Stmt) bool { _, ok := s.(*ast.LabeledStmt); return ok })
	for _, s := range list {
		b.begin(s)
		var label *types.Label
		for labeled, ok := s.(*ast.LabeledStmt); ok; labeled, ok = s.(*ast.LabeledStmt) {
			if label, _ = b.Package.Info.Defs[labeled.Label].(*types.Label); label != nil && label.Name() != "_" {
				b.emit(&ir.Stmt{Kind: ir.Mark, Label: b.label(label)})
			}
			s = labeled.Stmt
			b.pos = s.Pos()
		}
		if hasLabel && !declares(s) {
			// C++ lets no goto pass a declaration, and so none may pass this statement's temporaries.
			b.scoped(func() { b.statement(s, label) })
		} else {
			b.statement(s, label)
		}
		b.comments.pass(s.End())
	}
}

func declares(s ast.Stmt) bool {
	switch s := s.(type) {
	case *ast.AssignStmt:
		return s.Tok == token.DEFINE
	case *ast.DeclStmt:
		return true
	}
	return false
}

// scoped writes statements in a block of their own.
func (b *builder) scoped(write func()) { b.emit(&ir.Stmt{Kind: ir.Block, Body: b.collect(write)}) }

// withInit writes a statement that may start with a simple one.
func (b *builder) withInit(init ast.Stmt, write func()) {
	if init == nil {
		write()
		return
	}
	b.scoped(func() {
		b.statement(init, nil)
		write()
	})
}

func (b *builder) statement(s ast.Stmt, label *types.Label) {
	switch s := s.(type) {
	case *ast.EmptyStmt:
	case *ast.DeclStmt:
		if decl := s.Decl.(*ast.GenDecl); decl.Tok == token.VAR {
			for _, spec := range decl.Specs {
				b.valueSpec(spec.(*ast.ValueSpec))
			}
		}
	case *ast.ExprStmt:
		b.discard(b.expr(s.X))
	case *ast.AssignStmt:
		b.assignStatement(s)
	case *ast.IncDecStmt:
		b.incDecStatement(s)
	case *ast.BlockStmt:
		b.scoped(func() { b.block(s) })
	case *ast.ReturnStmt:
		b.noteWholeValue(s.Results)
		b.returnStatement(s)
	case *ast.BranchStmt:
		b.branch(s)
	case *ast.IfStmt:
		b.withInit(s.Init, func() { b.ifStatement(s) })
	case *ast.ForStmt:
		b.forStatement(s, label)
	case *ast.RangeStmt:
		b.scoped(func() { b.rangeStatement(s, label) })
	case *ast.SwitchStmt:
		b.withInit(s.Init, func() { b.switchStatement(s, label) })
	case *ast.TypeSwitchStmt:
		b.withInit(s.Init, func() { b.typeSwitch(s, label) })
	case *ast.DeferStmt:
		b.emit(ir.Eval(ir.DeferIn.Of(nil, b.scope.Use(), b.deferredCall(s.Call))))
	case *ast.GoStmt:
		b.goStatement(s)
	case *ast.SendStmt:
		b.emit(ir.Eval(b.sending("Send", s)))
	case *ast.SelectStmt:
		b.scoped(func() { b.selectStatement(s, label) })
	}
}

func (b *builder) noteWholeValue(values []ast.Expr) {
	if len(values) == 1 {
		b.wholeValue = values[0]
	}
}

func (b *builder) ifStatement(s *ast.IfStmt) {
	branch := &ir.Stmt{Kind: ir.If, X: b.expr(s.Cond)}
	branch.Body = b.blockBody(s.Body)
	if block, ok := s.Else.(*ast.BlockStmt); ok {
		branch.Else = b.blockBody(block)
	} else if s.Else != nil {
		branch.Else = b.collect(func() {
			b.pos = s.Else.Pos()
			b.statement(s.Else, nil)
		})
	}
	b.emit(branch)
}
