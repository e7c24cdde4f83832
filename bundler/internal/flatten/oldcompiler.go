package flatten

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

func packagesWithStartUpEffects(p *prune.Program) map[*load.Package]bool {
	hasStartUpEffects := map[*load.Package]bool{}
	for _, d := range p.Decls {
		if d.IsVar() && p.ActsAtStart(d) {
			hasStartUpEffects[d.Pkg] = true
		}
	}
	return hasStartUpEffects
}

// rereadGlobals makes an old compiler read a variable that may have changed when an
// initialiser runs, where it would copy that variable's initial value.
func (e *editor) rereadGlobals() {
	if e.OldCompiler && e.decl.IsVar() {
		for _, value := range e.decl.Values {
			e.reread(value)
		}
	}
}

// reread goes through the parts of x that a compiler can work out beforehand.
func (e *editor) reread(x ast.Expr) {
	switch x := x.(type) {
	case *ast.ParenExpr:
		e.reread(x.X)
	case *ast.KeyValueExpr:
		e.reread(x.Value)
	case *ast.CompositeLit:
		for _, element := range x.Elts {
			e.reread(element)
		}
	case *ast.UnaryExpr:
		if literal, ok := ast.Unparen(x.X).(*ast.CompositeLit); ok {
			e.reread(literal)
		}
	case *ast.CallExpr:
		if e.Info.Types[x.Fun].IsType() {
			e.reread(x.Args[0])
		} else if e.FoldsCalls && e.mayFold(x) && e.readsChanged(x, map[*prune.Decl]bool{}) {
			if e.noinlineCall == "" {
				e.noinlineCall = e.names.Fresh("atStartUp")
			}
			e.Insert(x.Pos(), e.noinlineCall+"(")
			e.Insert(x.Rparen, ")")
		}
	case *ast.SelectorExpr:
		if e.mayHaveChanged(x.Sel) {
			e.Insert(x.Pos(), "*&")
		}
	case *ast.Ident:
		if e.mayHaveChanged(x) {
			e.Insert(x.Pos(), "*&")
		}
	}
}

func (e *editor) mayHaveChanged(name *ast.Ident) bool {
	v, ok := e.Info.Uses[name].(*types.Var)
	return ok && e.assigned[v] && load.IsGlobal(v) && !e.IsStd(v) && (e.Owner(v) != e.decl.Pkg || e.hasStartUpEffects[e.decl.Pkg])
}

// mayFold reports whether the call may be of a function that only returns one expression.
func (e *editor) mayFold(call *ast.CallExpr) bool {
	if _, several := e.Info.TypeOf(call).(*types.Tuple); several {
		return false
	}
	if literal, ok := ast.Unparen(call.Fun).(*ast.FuncLit); ok {
		return isShort(literal.Body)
	}
	callee := typeutil.StaticCallee(e.Info, call)
	if callee == nil {
		return false
	}
	d := e.DeclOf(callee.Origin())
	return d == nil || isShort(d.Func.Body)
}

// isShort reports whether body may come down to one return statement, once the compiler
// has dropped what never runs. Other calls are left unwrapped, as wrapping would copy their result.
func isShort(body *ast.BlockStmt) bool {
	if body == nil {
		return false
	}
	for _, statement := range body.List {
		switch s := statement.(type) {
		case *ast.AssignStmt, *ast.IncDecStmt, *ast.ExprStmt, *ast.RangeStmt:
			return false
		case *ast.ForStmt:
			if s.Init != nil {
				return false
			}
		}
		for n := range ast.Preorder(statement) {
			if _, ok := n.(*ast.ReturnStmt); ok {
				return true
			}
		}
	}
	return false
}

// readsChanged reports whether code, or a short function that it names, reads such a variable.
func (e *editor) readsChanged(code ast.Node, seen map[*prune.Decl]bool) bool {
	for n := range ast.Preorder(code) {
		name, ok := n.(*ast.Ident)
		if !ok {
			continue
		}
		if e.mayHaveChanged(name) {
			return true
		}
		d := e.DeclOf(load.Origin(e.Info.Uses[name]))
		if d == nil || d.Func == nil || seen[d] || !isShort(d.Func.Body) {
			continue
		}
		seen[d] = true
		if e.readsChanged(d.Func.Body, seen) {
			return true
		}
	}
	return false
}

// declareNoinlineCall writes the function that reread has put around calls, if it has.
func (w *writer) declareNoinlineCall() {
	if w.noinlineCall != "" {
		w.generated()
		w.printf("// %[1]s keeps Go 1.21 and 1.22 from working x out too early.\n//\n//go:noinline\nfunc %[1]s[T interface{}](x T) T { return x }\n", w.noinlineCall)
	}
}
