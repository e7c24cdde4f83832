package flatten

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/typeset"
)

// shareLoopVariables keeps the meaning of loops written for Go before 1.22, where all
// iterations share the variables. It declares them outside the loop, which means the same
// in every version. No form names a type, as the type may be hidden or have no name here.
func (e *editor) shareLoopVariables() {
	written := e.Info.FileVersions[e.decl.File.Syntax]
	if !version.IsValid(written) || version.Compare(written, "go1.22") >= 0 {
		return
	}
	labels := map[ast.Stmt]*ast.LabeledStmt{}
	var branches []*ast.BranchStmt
	var loops []ast.Stmt
	e.decl.Inspect(func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.LabeledStmt:
			labels[n.Stmt] = n
		case *ast.BranchStmt:
			branches = append(branches, n)
		case *ast.ForStmt:
			if init, ok := n.Init.(*ast.AssignStmt); ok && init.Tok == token.DEFINE && e.mayOutlive(n, init.Lhs...) {
				loops = append(loops, n)
			}
		case *ast.RangeStmt:
			if n.Tok == token.DEFINE && e.mayOutlive(n, n.Key, n.Value) {
				loops = append(loops, n)
			}
		}
		return true
	})
	for _, loop := range loops {
		label := e.moveLabel(labels[loop], branches)
		switch loop := loop.(type) {
		case *ast.ForStmt:
			e.Replace(loop.Pos(), loop.Init.Pos(), "{ ")
			e.Insert(loop.Init.End(), "; "+label+"for ")
			e.Insert(loop.End(), " }")
		case *ast.RangeStmt:
			e.shareInRange(loop, label)
		}
	}
}

// shareInRange lets a loop that runs once declare the variables, for the real loop to assign.
func (e *editor) shareInRange(loop *ast.RangeStmt, label string) {
	variables := []string{loop.Key.(*ast.Ident).Name}
	if loop.Value != nil {
		variables = append(variables, loop.Value.(*ast.Ident).Name)
	}
	list, ranged := strings.Join(variables, ", "), e.names.Fresh("ranged")
	e.Replace(loop.Pos(), loop.X.Pos(), "{ "+ranged+" := ")
	core := typeset.Core(e.Info.TypeOf(loop.X))
	if _, ok := core.(*types.Chan); ok {
		// The outer loop would swallow a value.
		next, more := e.names.Fresh("next"), e.names.Fresh("more")
		e.Replace(loop.X.End(), loop.Body.Lbrace+1, fmt.Sprintf("; %[1]s, %[2]s := <-%[3]s; %[5]sfor %[4]s := %[1]s; %[2]s; %[4]s, %[2]s = <-%[3]s { %[1]s = %[4]s;",
			list, more, ranged, next, label))
		e.Insert(loop.End(), " }")
		return
	}
	over := ranged
	if pointer, ok := core.(*types.Pointer); ok {
		core = pointer.Elem().Underlying()
	}
	if array, ok := core.(*types.Array); ok && (loop.Value == nil || variables[1] == "_") && !e.hasCall(loop.X) {
		// Go does not evaluate such an operand, and neither may we; it could panic.
		e.Insert(loop.X.Pos(), "func() { _ = ")
		e.Insert(loop.X.End(), " }; _ = "+ranged)
		over = fmt.Sprintf("[%d]struct{}{}", array.Len())
	}
	e.Insert(loop.X.End(), fmt.Sprintf("; for %[1]s := range %[2]s { %[3]sfor %[1]s = range %[2]s", list, over, label))
	e.Insert(loop.End(), "; break } }")
}

// moveLabel returns the label, with its colon, that the inner loop needs. A goto must
// still start the loop afresh, so for one the old label stays outside.
func (e *editor) moveLabel(labeled *ast.LabeledStmt, branches []*ast.BranchStmt) string {
	if labeled == nil {
		return ""
	}
	var exits []*ast.Ident
	hasGoto := false
	for _, branch := range branches {
		if branch.Label != nil && e.Info.Uses[branch.Label] == e.Info.Defs[labeled.Label] {
			if branch.Tok == token.GOTO {
				hasGoto = true
			} else {
				exits = append(exits, branch.Label)
			}
		}
	}
	if len(exits) == 0 {
		return ""
	}
	if !hasGoto {
		e.Replace(labeled.Pos(), labeled.Stmt.Pos(), "")
		return labeled.Label.Name + ": "
	}
	name := e.names.Fresh(labeled.Label.Name)
	for _, exit := range exits {
		e.Replace(exit.Pos(), exit.End(), name)
	}
	return name + ": "
}

// mayOutlive reports whether one of a loop's variables is captured or has its address
// taken. Otherwise it makes no difference whether iterations share it.
func (e *editor) mayOutlive(loop ast.Stmt, names ...ast.Expr) bool {
	variables := map[types.Object]bool{}
	for _, name := range names {
		if id, ok := name.(*ast.Ident); ok && e.Info.Defs[id] != nil {
			variables[e.Info.Defs[id]] = true
		}
	}
	for n := range ast.Preorder(loop) {
		var addressed ast.Expr
		switch n := n.(type) {
		case *ast.FuncLit:
			for inner := range ast.Preorder(n) {
				if id, ok := inner.(*ast.Ident); ok && variables[e.Info.Uses[id]] {
					return true
				}
			}
		case *ast.UnaryExpr:
			if n.Op == token.AND {
				addressed = n.X
			}
		case *ast.SliceExpr:
			if e.holdsElements(n.X) {
				addressed = n.X
			}
		case *ast.SelectorExpr:
			if s := e.Info.Selections[n]; s != nil && s.Kind() == types.MethodVal && hasPointerReceiver(s.Obj().(*types.Func)) && !isPointer(s.Recv()) {
				addressed = n.X
			}
		}
		if addressed != nil && variables[e.storage(addressed)] {
			return true
		}
	}
	return false
}

// storage returns the variable that x is a part of, if there is one.
func (e *editor) storage(x ast.Expr) types.Object {
	switch x := ast.Unparen(x).(type) {
	case *ast.Ident:
		return e.Info.Uses[x]
	case *ast.SelectorExpr:
		if s := e.Info.Selections[x]; s != nil && !s.Indirect() {
			return e.storage(x.X)
		}
	case *ast.IndexExpr:
		if e.holdsElements(x.X) {
			return e.storage(x.X)
		}
	}
	return nil
}

// holdsElements reports whether x is an array, or of a type parameter that could be one.
func (e *editor) holdsElements(x ast.Expr) bool {
	switch e.Info.TypeOf(x).Underlying().(type) {
	case *types.Array, *types.Interface:
		return true
	}
	return false
}

// hasCall reports whether evaluating x calls a function or receives from a channel.
func (e *editor) hasCall(x ast.Expr) (found bool) {
	ast.Inspect(x, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncLit:
			return false
		case *ast.CallExpr:
			found = found || !e.Info.Types[n.Fun].IsType() && e.Info.Types[n].Value == nil
		case *ast.UnaryExpr:
			found = found || n.Op == token.ARROW
		}
		return true
	})
	return found
}

func hasPointerReceiver(method *types.Func) bool { return isPointer(method.Signature().Recv().Type()) }

func isPointer(t types.Type) bool {
	_, ok := t.Underlying().(*types.Pointer)
	return ok
}
