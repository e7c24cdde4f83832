package emit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// nested returns the lines that write produces, in a scope of their own.
func (b *body) nested(write func()) []string {
	defer b.scope()()
	return b.capture(write)
}

func (b *body) capture(write func()) []string {
	lines, steps, storage, declarations := b.lines, b.steps, b.storage, b.declarations
	b.lines, b.steps, b.storage = nil, nil, nil
	write()
	b.flush()
	written := b.lines
	b.lines, b.steps, b.storage, b.declarations = lines, steps, storage, declarations
	return written
}

func (b *body) block(head string, write func(), tail string) {
	b.line(head)
	b.lines = append(append(b.lines, b.nested(write)...), tail)
}

// sealed writes a statement so that nothing it declares is seen, or jumped over, outside.
func (b *body) sealed(write func()) {
	declares := false
	lines := b.nested(func() {
		before := b.declarations
		write()
		b.flush()
		declares = b.declarations > before
	})
	if declares && !isBlock(lines, "{") {
		lines = slices.Concat([]string{"{"}, lines, []string{"}"})
	}
	b.flush()
	b.lines = append(b.lines, lines...)
}

// statements translates a list, and reports whether control never reaches its end.
func (b *body) statements(list []ast.Stmt) (ends bool) {
	for i, s := range list {
		if b.Trace && b.isUsersCode() {
			b.line(b.lineDirective(s.Pos()))
		}
		ends = b.statement(s, nil)
		if ends && !slices.ContainsFunc(list[i+1:], func(s ast.Stmt) bool { _, ok := s.(*ast.LabeledStmt); return ok }) {
			break
		}
	}
	return ends
}

func (b *body) statement(s ast.Stmt, label *types.Label) (ends bool) {
	b.note(s)
	switch s := s.(type) {
	case *ast.LabeledStmt:
		label, _ = b.Package.Info.Defs[s.Label].(*types.Label)
		if b.HasGoto() && s.Label.Name != "_" {
			b.line(b.label(label) + ":;")
		}
		return b.statement(s.Stmt, label)
	case *ast.DeclStmt:
		if decl := s.Decl.(*ast.GenDecl); decl.Tok == token.VAR {
			for _, spec := range decl.Specs {
				b.valueSpec(spec.(*ast.ValueSpec))
			}
		}
		return false
	case *ast.AssignStmt:
		if s.Tok == token.DEFINE || b.Var(s.Lhs[0]) != nil && b.closureOf(b.Var(s.Lhs[0])) != nil {
			b.assignStatement(s)
			return false
		}
	}
	b.sealed(func() { ends = b.sealedStatement(s, label) })
	return ends
}

func (b *body) sealedStatement(s ast.Stmt, label *types.Label) (ends bool) {
	switch s := s.(type) {
	case *ast.EmptyStmt:
	case *ast.ExprStmt:
		b.do(b.expr(s.X))
		call, ok := ast.Unparen(s.X).(*ast.CallExpr)
		return ok && b.Builtin(call.Fun) == "panic"
	case *ast.AssignStmt:
		b.assignStatement(s)
	case *ast.IncDecStmt:
		b.incDecStatement(s)
	case *ast.BlockStmt:
		return b.statements(s.List)
	case *ast.ReturnStmt:
		b.returnStatement(s)
		return true
	case *ast.BranchStmt:
		b.branch(s)
		return true
	case *ast.IfStmt:
		return b.ifStatement(s)
	case *ast.ForStmt:
		b.forStatement(s, label)
	case *ast.RangeStmt:
		b.rangeStatement(s, label)
	case *ast.SwitchStmt:
		b.switchStatement(s, label)
	case *ast.TypeSwitchStmt:
		b.typeSwitch(s, label)
	case *ast.DeferStmt:
		b.deferStatement(s)
	case *ast.GoStmt:
		b.refuse("goroutines are not supported in C++")
	default:
		b.refuse("channels are not supported in C++")
	}
	return false
}

func (b *body) optional(s ast.Stmt) {
	if s != nil {
		b.statement(s, nil)
	}
}

// ifStatement leaves out a branch that is known not to run, and so all that only it needs.
func (b *body) ifStatement(s *ast.IfStmt) (ends bool) {
	b.optional(s.Init)
	switch condition := b.absorb(b.expr(s.Cond)); {
	case condition.isTrue():
		return b.statement(s.Body, nil)
	case condition.isFalse():
		return s.Else != nil && b.statement(s.Else, nil)
	default:
		b.block("if ("+condition.text+") {", func() { ends = b.statements(s.Body.List) }, "}")
	}
	elseEnds := false
	b.otherwise(func() {
		if block, ok := s.Else.(*ast.BlockStmt); ok {
			elseEnds = b.statements(block.List)
		} else if s.Else != nil {
			elseEnds = b.statement(s.Else, nil)
		}
	})
	return ends && elseEnds
}

// otherwise adds an else to the if that was just written.
func (b *body) otherwise(write func()) {
	lines := b.nested(write)
	last := len(b.lines) - 1
	switch {
	case len(lines) == 0:
	case isBlock(lines, "if ("):
		b.lines = slices.Concat(b.lines[:last], []string{"} else " + lines[0]}, lines[1:])
	default:
		b.lines = slices.Concat(b.lines[:last], []string{"} else {"}, lines, []string{"}"})
	}
}

// isBlock reports whether lines are a single statement in braces that starts with head.
func isBlock(lines []string, head string) bool {
	depth := 0
	for i, line := range lines {
		if i > 0 && depth == 0 {
			return false
		}
		if strings.HasPrefix(line, "}") {
			depth--
		}
		if strings.HasSuffix(line, "{") {
			depth++
		}
	}
	return strings.HasPrefix(lines[0], head)
}
