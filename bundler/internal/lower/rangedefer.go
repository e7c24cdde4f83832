package lower

import (
	"fmt"
	"go/ast"
	"go/types"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/typeset"
)

// rewriteDefer evaluates the call's operands now and keeps the call for the function's return.
func (r *funcRange) rewriteDefer(stmt *ast.DeferStmt) {
	call := stmt.Call
	if r.builtin(call) == "recover" {
		r.refuse(stmt.Pos(), "defer recover() in a loop over a function needs Go 1.23")
	}
	if r.deferred == "" {
		r.deferred = r.unused("deferred")
	}
	var names, values, args []string
	fun := r.text(call.Fun)
	if callee := r.callee(call); callee == nil || callee.Parent() == nil && r.builtin(call) == "" {
		names, values = []string{r.fresh("call")}, []string{fun}
		fun = names[0]
	}
	bindings := ""
	for _, arg := range call.Args {
		operand := r.Info.Types[arg]
		tuple, isTuple := operand.Type.(*types.Tuple)
		switch {
		case operand.Value != nil || operand.IsNil():
			args = append(args, r.text(arg))
		case isTuple:
			for range tuple.Len() {
				args = append(args, r.fresh("arg"))
			}
			bindings = strings.Join(args, ", ") + " := " + r.text(arg) + "; "
		default:
			names, values = append(names, r.fresh("arg")), append(values, r.typedText(arg))
			args = append(args, names[len(names)-1])
		}
	}
	if names != nil {
		bindings = strings.Join(names, ", ") + " := " + strings.Join(values, ", ") + "; " + bindings
	}
	if call.Ellipsis.IsValid() {
		args[len(args)-1] += "..."
	}
	body := "defer " + fun + "(" + strings.Join(args, ", ") + ")"
	if r.recovers() { // for the reason in deferredCalls.run
		body += r.code(stmt.Pos(), "; if %[1]s := recover(); %[1]s != nil { panic(%[1]s) }", r.unused("value"))
	}
	r.replaceNode(stmt, fmt.Sprintf("{ %s%s.add(func() { %s }) }", bindings, r.deferred, body))
}

// typedText returns e with the type that its context gives it. Shifts and comparisons
// can be untyped without being constant, and a generic function needs its instance.
func (f *file) typedText(e ast.Expr) string {
	t := f.Info.TypeOf(e)
	switch ast.Unparen(e).(type) {
	case *ast.BinaryExpr, *ast.UnaryExpr:
		if _, basic := typeset.Core(t).(*types.Basic); !basic {
			return f.text(e)
		}
	default:
		if _, isFunc := t.(*types.Signature); !isFunc {
			return f.text(e)
		}
	}
	return f.convert(t, e.Pos(), f.text(e))
}
