package printed

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// A variadic is a function of the program's that ends in "...any", or a variable that starts
// as one, such as "func printf(format string, a ...any) { fmt.Fprintf(out, format, a...) }".
type variadic struct {
	obj    types.Object
	params []*types.Var
	body   *ast.BlockStmt
	calls  []*ast.CallExpr
	uses   int

	// forwards are the calls through which a wrapper of Printf passes on its format and operands.
	forwards  []*ast.CallExpr
	isWrapper bool
}

// variadics are those whose every use is a call, so that their operands are known.
type variadics struct {
	*prune.Program
	byObject map[types.Object]*variadic
	// spreads maps a call to the function whose operands it spreads, and which does nothing else with them.
	spreads map[*ast.CallExpr]*variadic
}

func findVariadics(p *prune.Program) variadics {
	v := variadics{Program: p, byObject: map[types.Object]*variadic{}, spreads: map[*ast.CallExpr]*variadic{}}
	for _, d := range p.Decls {
		v.declareVariables(d.Names, d.Values)
		d.Inspect(func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.FuncDecl:
				v.declare(n.Name, p.Info.TypeOf(n.Name), n.Body)
			case *ast.ValueSpec:
				v.declareVariables(n.Names, n.Values)
			case *ast.AssignStmt:
				if name, ok := n.Lhs[0].(*ast.Ident); ok && n.Tok == token.DEFINE {
					v.declareVariables([]*ast.Ident{name}, n.Rhs)
				}
			}
			return true
		})
	}
	if len(v.byObject) > 0 {
		v.dropThoseUsedAsValues()
		for _, fn := range v.byObject {
			v.findSpreads(fn)
		}
		for v.findWrapper() {
		}
	}
	return v
}

func (v variadics) declareVariables(names []*ast.Ident, values []ast.Expr) {
	for i := range min(len(names), len(values)) {
		if literal, ok := values[i].(*ast.FuncLit); ok {
			v.declare(names[i], v.Info.TypeOf(literal), literal.Body)
		}
	}
}

func (v variadics) declare(name *ast.Ident, t types.Type, body *ast.BlockStmt) {
	obj := v.Info.Defs[name]
	signature, ok := t.(*types.Signature)
	if ok && obj != nil && body != nil && signature.Variadic() && isAny(parameterOf(signature, signature.Params().Len())) && !v.IsDemanded(obj) {
		v.byObject[obj] = &variadic{obj: obj, params: slices.Collect(signature.Params().Variables()), body: body}
	}
}

func (v variadics) dropThoseUsedAsValues() {
	for _, d := range v.Decls {
		d.Inspect(func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.Ident:
				if fn := v.byObject[load.Origin(v.Info.Uses[n])]; fn != nil {
					fn.uses++
				}
			case *ast.CallExpr:
				if fn := v.callee(n); fn != nil {
					fn.calls = append(fn.calls, n)
				}
			}
			return true
		})
	}
	for obj, fn := range v.byObject {
		if fn.uses != len(fn.calls) {
			delete(v.byObject, obj)
		}
	}
}

func (v variadics) callee(call *ast.CallExpr) *variadic {
	return v.byObject[load.Origin(typeutil.Callee(v.Info, call))]
}

func (v variadics) countUses(param *types.Var, code ast.Node) (count int) {
	for n := range ast.Preorder(code) {
		if id, ok := n.(*ast.Ident); ok && v.Info.Uses[id] == param {
			count++
		}
	}
	return count
}

func (v variadics) findSpreads(fn *variadic) {
	rest := fn.params[len(fn.params)-1]
	var calls []*ast.CallExpr
	for n := range ast.Preorder(fn.body) {
		if call, ok := n.(*ast.CallExpr); ok && call.Ellipsis.IsValid() {
			if spread, _ := call.Args[len(call.Args)-1].(*ast.Ident); v.Info.Uses[spread] == rest {
				calls = append(calls, call)
			}
		}
	}
	if v.countUses(rest, fn.body) == len(calls) {
		for _, call := range calls {
			v.spreads[call], fn.forwards = fn, calls
		}
	}
}

// findWrapper marks the functions that do nothing with their last two parameters but pass
// them on as a format and its operands. It reports whether it found more.
func (v variadics) findWrapper() (found bool) {
	for _, fn := range v.byObject {
		if fn.isWrapper || len(fn.params) < 2 {
			continue
		}
		format, rest := fn.params[len(fn.params)-2], fn.params[len(fn.params)-1]
		fn.isWrapper = v.countUses(format, fn.body) == len(fn.forwards) && v.countUses(rest, fn.body) == len(fn.forwards) &&
			!slices.ContainsFunc(fn.forwards, func(call *ast.CallExpr) bool {
				return !v.formats(call) || !v.hasVerbsOf(format, call.Args[len(call.Args)-2])
			})
		found = found || fn.isWrapper
	}
	return found
}

// formats reports whether a call certainly gives its format and operands to fmt and to nothing else.
func (v variadics) formats(call *ast.CallExpr) bool {
	if fn := v.callee(call); fn != nil {
		return fn.isWrapper
	}
	callee := typeutil.StaticCallee(v.Info, call)
	return callee != nil && printsOperands(callee) && formatIndex(v.Info, call) >= 0 && !scans(callee.Name())
}

// hasVerbsOf reports whether e is the format, perhaps with constant text around it that has no verbs.
func (v variadics) hasVerbsOf(format *types.Var, e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return v.Info.Uses[e] == format
	case *ast.BinaryExpr:
		return v.isPlainText(e.X) && v.hasVerbsOf(format, e.Y) || v.hasVerbsOf(format, e.X) && v.isPlainText(e.Y)
	}
	return false
}

func (v variadics) isPlainText(e ast.Expr) bool {
	text, ok := constantString(v.Info, e)
	return ok && !slices.Contains([]byte(text), '%')
}

// forwarded returns the operands that the callers of a function give it, if call only passes
// them on, as in "func scan(a ...any) { fmt.Fscan(in, a...) }".
func (v variadics) forwarded(call *ast.CallExpr) (operands []types.Type, ok bool) {
	fn := v.spreads[call]
	if fn == nil {
		return nil, false
	}
	for _, outer := range fn.calls {
		given := operandsOf(v.Info, outer)
		operands = append(operands, given[min(len(fn.params)-1, len(given)):]...)
	}
	return operands, true
}
