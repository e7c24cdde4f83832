package escape

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/source"
)

// largestCopied bounds the variables that a closure holds by value.
const largestCopied = 32

// Captures returns the outer local variables that a function literal uses, in order of first use.
func (f *Func) Captures(literal *ast.FuncLit) []*types.Var { return f.captures[literal] }

// adoptClosure treats "var f func(); f = func() {...}", the way to write a
// recursive closure, as a declaration of f at the assignment.
func (f *Func) adoptClosure(v *types.Var, facts *variable) {
	if !facts.declaredAsZero || len(facts.writes) != 1 || len(facts.addresses) > 0 || f.hasGoto {
		return
	}
	assign, ok := facts.writes[0].(*ast.AssignStmt)
	if !ok || assign.Tok != token.ASSIGN || len(assign.Lhs) != 1 || assign.Lhs[0] != facts.uses[0] ||
		f.parents[assign] != f.parents[facts.declaredBy] || f.Var(assign.Lhs[0]) != v {
		return
	}
	if literal, ok := assign.Rhs[0].(*ast.FuncLit); ok {
		facts.value = literal
	}
}

// Closure returns the one function literal that v ever holds, if v is only called
// or lent to calls. Such a variable can be the C++ lambda itself.
func (f *Func) Closure(v *types.Var) *ast.FuncLit {
	facts := f.facts(v)
	literal, ok := facts.value.(*ast.FuncLit)
	if _, inHeader := facts.declaredBy.(*ast.ForStmt); !ok || inHeader {
		return nil
	}
	uses := facts.uses
	if facts.declaredAsZero {
		uses = uses[1:]
	} else if len(facts.writes) > 0 {
		return nil
	}
	for _, use := range uses {
		call, ok := f.parents[use].(*ast.CallExpr)
		if !ok || call.Fun != use && f.Callee(call) == nil {
			return nil
		}
	}
	if f.contentEscapes(v) {
		return nil
	}
	return literal
}

// ByValue reports whether closures may hold a copy of v, because it cannot change once they exist.
func (f *Func) ByValue(v *types.Var) bool {
	facts := f.facts(v)
	if len(facts.addresses) > 0 || facts.writtenInFunc || v.Kind() == types.ResultVar ||
		source.Sizes.Sizeof(f.Type(v.Type())) > largestCopied || f.hasGoto && len(facts.writes) > 0 {
		return false
	}
	return !slices.ContainsFunc(facts.capturers, func(literal *ast.FuncLit) bool {
		return slices.ContainsFunc(facts.writes, func(write ast.Node) bool { return f.mayFollow(write, literal, v) })
	})
}

// mayFollow reports whether write can run after literal is evaluated, on the same copy of v.
func (f *Func) mayFollow(write ast.Node, literal *ast.FuncLit, v *types.Var) bool {
	if write.End() > literal.Pos() {
		return true
	}
	// A call earlier in the same statement may run after the closure is made.
	if _, isCall := write.(*ast.CallExpr); isCall && contains(f.statementOf(write), literal.Pos()) {
		return true
	}
	for node := f.parents[literal]; node != nil; node = f.parents[node] {
		var body *ast.BlockStmt
		switch loop := node.(type) {
		case *ast.ForStmt:
			body = loop.Body
		case *ast.RangeStmt:
			body = loop.Body
		default:
			continue
		}
		if contains(node, v.Pos()) {
			return !contains(body, literal.Pos()) && !contains(body, v.Pos())
		}
		if contains(node, write.Pos()) {
			return true
		}
	}
	return false
}

func (f *Func) statementOf(node ast.Node) ast.Node {
	for f.parents[node] != nil {
		if _, ok := node.(ast.Stmt); ok {
			break
		}
		node = f.parents[node]
	}
	return node
}
