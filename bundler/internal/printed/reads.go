package printed

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// A use is what a program does with a text, or with a value that has one.
type use int

const (
	ignored use = iota // or only compared, or shown only by a crash
	logged             // it goes to standard error
	read               // anything else
)

// reads tells where the text of a call's result goes. It follows a value into one
// variable. An error that is handed on further may go wherever any error does.
type reads struct {
	*prune.Program
	direct    map[*ast.CallExpr]use
	storedIn  map[*ast.CallExpr]types.Object
	variables map[types.Object]use
	handedOn  map[ast.Expr]bool     // calls
	passed    map[types.Object]bool // and variables, of errors
	recovers  []*ast.CallExpr

	errors, panics use
	// Of reflect.Type: what String, PkgPath and printing give, and what Name gives.
	typeStrings, typeNames use
}

func findReads(p *prune.Program) *reads {
	r := newReads(p, ignored)
	var recovered use
	for _, call := range r.recovers {
		recovered = max(recovered, r.useOf(call))
	}
	if recovered == ignored {
		return r
	}
	return newReads(p, recovered)
}

// newReads takes the text of a panic to have that use.
func newReads(p *prune.Program, panics use) *reads {
	r := &reads{
		Program: p, panics: panics, direct: map[*ast.CallExpr]use{}, storedIn: map[*ast.CallExpr]types.Object{},
		variables: map[types.Object]use{}, handedOn: map[ast.Expr]bool{}, passed: map[types.Object]bool{},
	}
	for _, d := range p.Decls {
		inspectStack(d, func(n ast.Node, around []ast.Node) {
			if e, ok := n.(ast.Expr); ok && p.Info.Types[e].IsValue() {
				r.visit(e, around)
			}
		})
	}
	return r
}

func (r *reads) visit(e ast.Expr, around []ast.Node) {
	t := r.Info.TypeOf(e)
	call, isCall := e.(*ast.CallExpr)
	if !isCall && !types.IsInterface(t) {
		return
	}
	u := r.useBy(e, around)
	if tuple, ok := t.(*types.Tuple); ok && tuple.Len() > 0 {
		t = tuple.At(tuple.Len() - 1).Type()
	}
	handsOn := t == errorType && r.handsOnError(e, around)
	if handsOn {
		u = ignored
	} else if t == errorType {
		r.errors = max(r.errors, u)
	}
	if v := r.Info.Uses[nameOf(e)]; v != nil {
		r.variables[v], r.passed[v] = max(r.variables[v], u), r.passed[v] || handsOn
	}
	if parent, ok := last(around).(*ast.CallExpr); ok && isReflectType(t) && printsOperands(typeutil.Callee(r.Info, parent)) {
		r.typeStrings = max(r.typeStrings, u)
	}
	if isCall {
		r.direct[call], r.handedOn[call] = u, handsOn
		r.visitCall(call, last(around))
	}
}

func (r *reads) visitCall(call *ast.CallExpr, parent ast.Node) {
	switch fullName(typeutil.Callee(r.Info, call)) {
	case "recover":
		r.recovers = append(r.recovers, call)
	case "(reflect.Type).String", "(reflect.Value).String":
		r.typeStrings = max(r.typeStrings, r.direct[call])
	case "(reflect.Type).Name":
		r.typeNames = max(r.typeNames, r.direct[call])
	}
	if assign, ok := parent.(*ast.AssignStmt); ok && len(assign.Rhs) == 1 {
		id, _ := assign.Lhs[len(assign.Lhs)-1].(*ast.Ident)
		v, _ := r.Info.ObjectOf(id).(*types.Var)
		if id != nil && (id.Name == "_" || v != nil && v.Kind() != types.ResultVar && types.IsInterface(v.Type())) {
			r.direct[call], r.handedOn[call], r.storedIn[call] = ignored, false, v
		}
	}
}

// handsOnError reports whether an error is returned or assigned as an error.
func (r *reads) handsOnError(e ast.Expr, around []ast.Node) bool {
	var to []types.Type
	switch parent := last(around).(type) {
	case *ast.ReturnStmt:
		to = results(r.Info, around)
	case *ast.AssignStmt:
		if !slices.Contains(parent.Lhs, e) {
			to = valuesOf(r.Info, parent.Lhs)
		}
	}
	return len(to) > 0 && !slices.ContainsFunc(to, func(t types.Type) bool { return t != nil && t != errorType && types.IsInterface(t) })
}

// useBy returns what the code around e does with its text.
func (r *reads) useBy(e ast.Expr, around []ast.Node) use {
	further := func() use { return r.useBy(last(around).(ast.Expr), around[:len(around)-1]) }
	switch parent := last(around).(type) {
	case *ast.ExprStmt, *ast.DeferStmt, *ast.GoStmt:
		return ignored
	case *ast.ParenExpr:
		return further()
	case *ast.SelectorExpr:
		if parent.Sel.Name == "Error" {
			return further()
		}
	case *ast.BinaryExpr:
		if parent.Op == token.ADD {
			return further()
		} else if types.IsInterface(r.Info.TypeOf(e)) {
			return ignored
		}
	case *ast.AssignStmt:
		if slices.Contains(parent.Lhs, e) {
			return ignored
		}
	case *ast.TypeAssertExpr:
		if parent.Type != nil && r.isOwnType(r.Info.TypeOf(parent.Type)) {
			return ignored // no standard error gets through
		}
	case *ast.CallExpr:
		if u, known := r.destination(parent); known {
			return u
		} else if parent.Fun == e || returnsText(typeutil.Callee(r.Info, parent)) {
			return further()
		}
	}
	return read
}

func (r *reads) isOwnType(t types.Type) bool {
	named, ok := prune.Deref(t).(*types.Named)
	return ok && !types.IsInterface(named) && r.Owner(named.Obj()) != nil
}

// destination returns where a call of a standard function sends its operands, if that is not into its result.
func (r *reads) destination(call *ast.CallExpr) (u use, known bool) {
	switch name := fullName(typeutil.Callee(r.Info, call)); {
	case name == "panic":
		return r.panics, true
	case name == "errors.Is":
		return ignored, true
	case name == "print" || name == "println":
		return logged, true
	case strings.HasPrefix(name, "log.") || strings.HasPrefix(name, "(*log.Logger)."):
		if r.Uses("log", "New", "SetOutput") {
			return read, true
		} else if strings.Contains(name, ".Panic") {
			return max(logged, r.panics), true
		}
		return logged, true
	case strings.HasPrefix(name, "fmt.Fprint"):
		if stream := r.Info.Uses[nameOf(call.Args[0])]; stream != nil && r.IsStd(stream) && stream.Name() == "Stderr" {
			return logged, true
		}
		return read, true
	case strings.HasPrefix(name, "fmt.Print"):
		return read, true
	}
	return ignored, false
}

func returnsText(callee types.Object) bool {
	name := fullName(callee)
	return strings.HasPrefix(name, "fmt.Sprint") || name == "fmt.Errorf" || name == "errors.New"
}

func printsOperands(callee types.Object) bool {
	return callee != nil && callee.Pkg() != nil && (callee.Pkg().Path() == "fmt" || callee.Pkg().Path() == "log")
}

// useOf returns where the text of a call's last result goes.
func (r *reads) useOf(call *ast.CallExpr) use {
	v := r.storedIn[call]
	u := max(r.direct[call], r.variables[v])
	if r.handedOn[call] || r.passed[v] {
		u = max(u, r.errors)
	}
	return u
}

// inspectStack visits the syntax of d with the nodes around each, outermost first.
func inspectStack(d *prune.Decl, visit func(n ast.Node, around []ast.Node)) {
	d.Inspect(func(root ast.Node) bool {
		ast.PreorderStack(root, nil, func(n ast.Node, around []ast.Node) bool {
			visit(n, around)
			return true
		})
		return false
	})
}

func last(around []ast.Node) ast.Node {
	if len(around) == 0 {
		return nil
	}
	return around[len(around)-1]
}

// fullName names a function or builtin as "fmt.Printf", "(*log.Logger).Printf" or "panic".
func fullName(callee types.Object) string {
	switch callee := callee.(type) {
	case *types.Func:
		return callee.FullName()
	case *types.Builtin:
		return callee.Name()
	}
	return ""
}
