package minify

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// shortenSyntax rewrites constructs that have a shorter spelling.
func (p *program) shortenSyntax() {
	used := map[types.Object]bool{}
	for _, obj := range p.info.Uses {
		used[obj] = true
	}
	ast.PreorderStack(p.syntax, nil, func(n ast.Node, around []ast.Node) bool {
		switch n := n.(type) {
		case *ast.ImportSpec:
			return false
		case *ast.BasicLit:
			p.shortenNumber(n, around[len(around)-1])
		case *ast.ParenExpr:
			if p.isRedundant(n, around[len(around)-1]) {
				p.at(n.Lparen).text, p.at(n.Rparen).text = "", ""
			}
		case *ast.AssignStmt:
			p.shortenAssignment(n)
		case *ast.DeclStmt:
			p.shortenVar(n.Decl.(*ast.GenDecl))
		case *ast.StructType:
			p.mergeFields(n.Fields)
		case *ast.FuncDecl:
			if n.Recv != nil {
				p.dropUnusedNames(n.Recv, used)
			}
		case *ast.FuncType:
			if !p.dropUnusedNames(n.Params, used) {
				p.mergeFields(n.Params)
			}
			if n.Results != nil {
				p.mergeFields(n.Results)
			}
		}
		return true
	})
}

func (p *program) shortenNumber(lit *ast.BasicLit, parent ast.Node) {
	text := strings.ReplaceAll(lit.Value, "_", "")
	switch lit.Kind {
	case token.INT:
		decimal := constant.MakeFromLiteral(lit.Value, lit.Kind, 0).ExactString()
		text = shorter(text, decimal)
		// 1e6 is a float, unless an operand that is no constant gives it a type.
		if digits := strings.TrimRight(decimal, "0"); digits != "" && p.takesOperandType(lit, parent) {
			text = shorter(text, digits+"e"+constant.MakeInt64(int64(len(decimal)-len(digits))).String())
		}
	case token.FLOAT:
		if strings.Contains(text, ".") && !strings.ContainsAny(text, "eExX") {
			if text = strings.Trim(text, "0"); text == "." {
				text = "0."
			}
		}
	default:
		return
	}
	if !p.dropped(lit) {
		p.at(lit.Pos()).text = text
	}
}

func shorter(a, b string) string {
	if len(b) < len(a) {
		return b
	}
	return a
}

func (p *program) takesOperandType(lit *ast.BasicLit, parent ast.Node) bool {
	binary, ok := parent.(*ast.BinaryExpr)
	if !ok || binary.Y != lit || binary.Op == token.SHL || binary.Op == token.SHR {
		return false
	}
	variable, ok := binary.X.(*ast.Ident)
	if !ok || p.info.Types[variable].Value != nil {
		return false
	}
	_, isBasic := p.info.TypeOf(variable).Underlying().(*types.Basic)
	return isBasic
}

// isRedundant reports whether the expression parses the same without the parentheses.
func (p *program) isRedundant(paren *ast.ParenExpr, parent ast.Node) bool {
	if p.info.Types[paren].IsType() {
		return false
	}
	for n := range ast.Preorder(paren) {
		if _, ok := n.(*ast.CompositeLit); ok {
			return false // in the header of an if or for, its brace would start the block
		}
	}
	precedence := token.UnaryPrec
	switch inner := paren.X.(type) {
	case *ast.Ident, *ast.BasicLit, *ast.CallExpr, *ast.IndexExpr, *ast.SelectorExpr, *ast.ParenExpr:
		_, isKey := parent.(*ast.KeyValueExpr)
		return !isKey
	case *ast.BinaryExpr:
		precedence = inner.Op.Precedence()
	}
	switch parent := parent.(type) {
	case *ast.BinaryExpr:
		return precedence > parent.Op.Precedence() || precedence == parent.Op.Precedence() && parent.X == paren
	case *ast.CallExpr:
		return parent.Fun != paren
	case *ast.IndexExpr:
		return parent.X != paren
	case *ast.AssignStmt, *ast.ReturnStmt, *ast.IfStmt, *ast.ValueSpec:
		return true
	}
	return false
}

// shortenAssignment writes x += 1 as x++, and x = x + y as x += y.
func (p *program) shortenAssignment(stmt *ast.AssignStmt) {
	operator := p.at(stmt.TokPos)
	switch value := stmt.Rhs[0].(type) {
	case *ast.BasicLit:
		if step, ok := map[token.Token]token.Token{token.ADD_ASSIGN: token.INC, token.SUB_ASSIGN: token.DEC}[stmt.Tok]; ok && value.Value == "1" {
			operator.kind, operator.text = step, step.String()
			p.drop(value.Pos(), value.End())
		}
	case *ast.BinaryExpr:
		left, _ := stmt.Lhs[0].(*ast.Ident)
		first, _ := value.X.(*ast.Ident)
		if stmt.Tok != token.ASSIGN || len(stmt.Lhs) != 1 || left == nil || first == nil || left.Name != first.Name ||
			value.Op.Precedence() <= token.EQL.Precedence() || hasEffects(value.Y) {
			return
		}
		operator.text = value.Op.String() + "="
		p.drop(first.Pos(), value.OpPos+1)
	}
}

func hasEffects(e ast.Expr) bool {
	for n := range ast.Preorder(e) {
		unary, _ := n.(*ast.UnaryExpr)
		if _, isCall := n.(*ast.CallExpr); isCall || unary != nil && unary.Op == token.ARROW {
			return true
		}
	}
	return false
}

// shortenVar writes a local var declaration of one variable with :=.
func (p *program) shortenVar(decl *ast.GenDecl) {
	if decl.Tok != token.VAR || decl.Lparen.IsValid() {
		return
	}
	spec := decl.Specs[0].(*ast.ValueSpec)
	if !slices.ContainsFunc(spec.Names, func(id *ast.Ident) bool { return id.Name != "_" }) {
		return
	}
	next := &p.tokens[p.index(spec.Names[len(spec.Names)-1].Pos())+1]
	typeName, _ := spec.Type.(*ast.Ident)
	switch {
	case spec.Type == nil:
		next.kind, next.text = token.DEFINE, ":="
	case typeName != nil && spec.Values == nil && len(spec.Names) == 1:
		zero := map[types.Type]string{types.Typ[types.Int]: "0", types.Typ[types.Float64]: "0.", types.Typ[types.String]: `""`}[p.info.TypeOf(typeName)]
		if zero == "" {
			return
		}
		next.kind, next.text = token.DEFINE, ":="+zero
		delete(p.info.Uses, typeName)
	default:
		return
	}
	p.at(decl.TokPos).text = ""
}

// dropUnusedNames removes the names of parameters if none is used, and reports whether it did.
func (p *program) dropUnusedNames(list *ast.FieldList, used map[types.Object]bool) bool {
	for _, field := range list.List {
		if len(field.Names) != 1 || used[p.info.Defs[field.Names[0]]] {
			return false
		}
	}
	for _, field := range list.List {
		p.at(field.Names[0].Pos()).text = ""
	}
	return true
}

// mergeFields writes "a T, b T" as "a, b T".
func (p *program) mergeFields(list *ast.FieldList) {
	for i := 1; i < len(list.List); i++ {
		a, b := list.List[i-1], list.List[i]
		if a.Names == nil || b.Names == nil || a.Tag != nil || b.Tag != nil || types.ExprString(a.Type) != types.ExprString(b.Type) ||
			!types.Identical(p.info.TypeOf(a.Type), p.info.TypeOf(b.Type)) {
			continue
		}
		p.drop(a.Type.Pos(), b.Pos())
		*p.at(a.Type.Pos()) = lexeme{a.Type.Pos(), token.COMMA, ","}
		a.Type = &ast.BadExpr{From: a.Type.Pos(), To: a.Type.End()} // so that nothing in it is rewritten
	}
}
