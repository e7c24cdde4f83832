package emit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// arm is a clause of a C++ switch.
type arm struct {
	clause *ast.CaseClause
	labels []string
	// begin, if set, writes the start of the clause's body.
	begin func()
}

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

// nativeSwitch writes a C++ switch. A label that an earlier arm has is dropped, and so is an arm that nothing reaches.
func (b *body) nativeSwitch(tag code, label *types.Label, arms []arm) {
	b.within(&branchTarget{label: label, native: true}, func() {
		b.line("switch (" + tag.text + ") {")
		seen, reached := map[string]bool{}, false
		for _, a := range arms {
			head := ""
			for _, text := range a.labels {
				if !seen[text] {
					seen[text], head = true, head+"case "+text+": "
				}
			}
			if a.clause.List == nil {
				head = "default: "
			}
			if head == "" && !reached {
				continue
			}
			reached = fallsThrough(a.clause)
			b.block(head+"{", func() {
				if a.begin != nil {
					a.begin()
				}
				if !b.statements(a.clause.Body) {
					b.line("break;")
				}
			}, "}")
		}
		b.line("}")
	})
}

func (b *body) switchStatement(s *ast.SwitchStmt, label *types.Label) {
	b.optional(s.Init)
	clauses := clausesOf(s.Body)
	tag, t := trueCode, types.Type(boolType)
	if s.Tag != nil {
		tag, t = b.expr(s.Tag), types.Default(b.TypeOf(s.Tag))
	}
	arms := make([]arm, len(clauses))
	allConstant := is(t, types.IsInteger)
	for i, clause := range clauses {
		arms[i].clause = clause
		allConstant = allConstant && !slices.ContainsFunc(clause.List, func(e ast.Expr) bool { return b.constantOf(e) == nil })
	}
	if allConstant {
		for i, clause := range clauses {
			for _, e := range clause.List {
				arms[i].labels = append(arms[i].labels, b.constant(b.constantOf(e), t).text)
			}
		}
		b.nativeSwitch(b.absorb(b.exact(tag, t)), label, arms)
		return
	}
	tag = b.pin(tag, t)
	if !slices.ContainsFunc(clauses, fallsThrough) {
		b.within(&branchTarget{label: label}, func() { b.chain(clauses, tag, t) })
		return
	}
	choice := ""
	for i, clause := range clauses {
		if clause.List != nil {
			arms[i].labels = []string{intCode(i).text}
			choice += b.matches(clause, tag, t).text + " ? " + intCode(i).text + " : "
		}
	}
	b.nativeSwitch(code{text: choice + "-1"}, label, arms)
}

// matches returns the condition under which a clause is chosen.
func (b *body) matches(clause *ast.CaseClause, tag code, t types.Type) code {
	condition := falseCode
	for _, e := range clause.List {
		test := b.isolated(func() code {
			switch {
			case b.isNil(e):
				return compareToNil(tag, t, token.EQL)
			case tag.isTrue() && !types.IsInterface(b.TypeOf(e)):
				return b.expr(e)
			}
			return b.compare(tag, t, token.EQL, b.expr(e), b.TypeOf(e))
		})
		if condition.isFalse() {
			condition = test
		} else if !test.isFalse() {
			condition = operate(condition, token.LOR, test)
		}
	}
	return condition
}

// chain writes a switch as if and else, leaving out the clauses that are known not to match.
func (b *body) chain(clauses []*ast.CaseClause, tag code, t types.Type) {
	for i, clause := range clauses {
		if clause.List == nil {
			continue
		}
		if condition := b.matches(clause, tag, t); condition.isTrue() {
			b.sealed(func() { b.statements(clause.Body) })
			return
		} else if !condition.isFalse() {
			b.block("if ("+condition.text+") {", func() { b.statements(clause.Body) }, "}")
			rest := slices.DeleteFunc(slices.Clone(clauses[:i]), func(c *ast.CaseClause) bool { return c.List != nil })
			b.otherwise(func() { b.chain(append(rest, clauses[i+1:]...), tag, t) })
			return
		}
	}
	if i := slices.IndexFunc(clauses, func(c *ast.CaseClause) bool { return c.List == nil }); i >= 0 {
		b.sealed(func() { b.statements(clauses[i].Body) })
	}
}

func (b *body) typeSwitch(s *ast.TypeSwitchStmt, label *types.Label) {
	b.optional(s.Init)
	var guard ast.Expr
	switch assign := s.Assign.(type) {
	case *ast.AssignStmt:
		guard = assign.Rhs[0]
	case *ast.ExprStmt:
		guard = assign.X
	}
	operand := ast.Unparen(guard).(*ast.TypeAssertExpr).X
	t := b.TypeOf(operand)
	x := b.pin(b.expr(operand), t)
	var arms []arm
	for _, clause := range clausesOf(s.Body) {
		a := arm{clause: clause}
		for _, e := range clause.List {
			if b.isNil(e) {
				a.labels = append(a.labels, "0")
				continue
			}
			for _, match := range matching(b.candidates(t), b.TypeOf(e)) {
				a.labels = append(a.labels, b.facts.id(match))
			}
		}
		if v, ok := b.Package.Info.Implicits[clause].(*types.Var); ok && len(b.Uses(v)) > 0 {
			a.begin = func() { b.declare(v, b.unbox(x, b.Type(v.Type()))) }
		}
		arms = append(arms, a)
	}
	b.nativeSwitch(member(x, "type"), label, arms)
}

// switchOn returns a C++ switch over the type of x, for a generated function.
// Types with the same statement share it; with no fallback, the last is the default.
func (g *generator) switchOn(x string, list []types.Type, statement func(types.Type) string, fallback string) string {
	var statements []string
	labels := map[string]string{}
	for _, t := range list {
		if text := statement(t); text != "" && text != fallback {
			if labels[text] == "" {
				statements = append(statements, text)
			}
			labels[text] += "case " + g.facts.id(t) + ":"
		}
	}
	if last := len(statements) - 1; fallback == "" && last >= 0 {
		fallback, statements = statements[last], statements[:last]
	} else if fallback == "" {
		fallback = "__builtin_trap();"
	}
	if len(statements) == 0 {
		return fallback
	}
	var out strings.Builder
	for _, text := range statements {
		out.WriteString(labels[text] + text)
	}
	return "switch (" + x + ".type) {" + out.String() + "}" + fallback
}
