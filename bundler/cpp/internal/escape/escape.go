// Package escape decides what may stay on the C++ stack.
//
// A pointer, slice or func value is followed through local variables and into the
// functions it is passed to. It escapes once it is stored anywhere else, returned,
// put in an interface, or assigned to a variable that outlives its source. Since
// whatever is stored has escaped, values loaded from memory need no following.
package escape

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/source"
)

// largestOnStack is Go's own bound for a declared variable.
const largestOnStack = 128 << 10

// Analysis holds the answers for a whole program.
type Analysis struct {
	funcs map[*mono.Func]*Func
	// Every question is an "or" of others, so a cycle adds nothing: a question that
	// is already open counts as "no", and if the outermost ends as "no", all do.
	answers map[question]bool
	open    map[question]bool
}

// question asks whether the value held by a variable, or made by a literal, escapes.
type question struct {
	fn       *Func
	variable *types.Var
	literal  *ast.FuncLit
}

// New returns an analysis that has looked at nothing yet.
func New() *Analysis {
	return &Analysis{funcs: map[*mono.Func]*Func{}, answers: map[question]bool{}, open: map[question]bool{}}
}

func (a *Analysis) ask(q question, work func() bool) bool {
	if answer, known := a.answers[q]; known || a.open[q] {
		return answer
	}
	outermost := len(a.open) == 0
	a.open[q] = true
	answer := work()
	if answer {
		a.answers[q] = true
	}
	if outermost {
		for asked := range a.open {
			if !answer {
				a.answers[asked] = false
			}
		}
		clear(a.open)
	}
	return answer
}

// OnHeap reports whether the local variable v needs a cell on the heap.
func (f *Func) OnHeap(v *types.Var) bool {
	facts := f.facts(v)
	return source.Sizes.Sizeof(f.Type(v.Type())) > largestOnStack ||
		slices.ContainsFunc(facts.addresses, func(e ast.Expr) bool { return f.addressEscapes(e, v) }) ||
		!f.ByValue(v) && slices.ContainsFunc(facts.capturers, f.literalEscapes)
}

// Escapes reports whether what e allocates must outlive the statement, or the
// variable that the statement declares for it.
func (f *Func) Escapes(e ast.Expr) bool { return f.valueEscapes(e, nil) }

func (f *Func) literalEscapes(literal *ast.FuncLit) bool {
	return f.analysis.ask(question{fn: f, literal: literal}, func() bool { return f.valueEscapes(literal, nil) })
}

// ArgumentEscapes reports whether callee may keep its parameter number i; -1 is the receiver.
func (f *Func) ArgumentEscapes(callee *mono.Func, i int) bool {
	if callee.Decl.Body == nil {
		return false // C++ functions copy what they keep
	}
	if _, broken := callee.Package.ProblemIn(callee.Decl); broken {
		return true
	}
	param := callee.Object.Signature().Recv()
	if i >= 0 {
		param = callee.Object.Signature().Params().At(i)
	}
	return f.analysis.Func(callee).contentEscapes(param)
}

// contentEscapes reports whether a value stored in the local variable v escapes.
func (f *Func) contentEscapes(v *types.Var) bool {
	return f.analysis.ask(question{fn: f, variable: v}, func() bool {
		facts := f.facts(v)
		return v.Kind() == types.ResultVar || len(facts.addresses) > 0 || types.IsInterface(f.Type(v.Type())) ||
			slices.ContainsFunc(facts.uses, func(use *ast.Ident) bool { return f.valueEscapes(use, v) }) ||
			slices.ContainsFunc(facts.capturers, f.literalEscapes)
	})
}

// addressEscapes follows an address taken by &x, by slicing an array, or for a method.
func (f *Func) addressEscapes(e ast.Expr, holder *types.Var) bool {
	if method, ok := f.Method(e); ok {
		call, isCalled := f.callOf(e)
		return !isCalled || f.isDeferred(call) || f.ArgumentEscapes(method.Func, -1)
	}
	return f.valueEscapes(e, holder)
}

// valueEscapes follows the value of e into its context. The value is safe while
// holder is in scope; with no holder, only during this statement.
func (f *Func) valueEscapes(e ast.Expr, holder *types.Var) bool {
	inside := func(place ast.Expr) bool {
		address, _ := f.useOfPlace(place)
		return address != nil && f.addressEscapes(address, holder)
	}
	switch parent := f.parents[e].(type) {
	case *ast.ParenExpr:
		return f.valueEscapes(parent, holder)
	case *ast.SliceExpr:
		return f.valueEscapes(parent, holder)
	case *ast.StarExpr:
		return inside(parent)
	case *ast.IndexExpr:
		return parent.X != e || inside(parent)
	case *ast.SelectorExpr:
		_, isPointer := mono.Pointee(f.TypeOf(e))
		if method, ok := f.Method(parent); ok {
			return (f.takesAddress(parent, method) || !isPointer) && (method.Func == nil || f.addressEscapes(parent, holder))
		}
		return f.staysInside(parent) && inside(parent)
	case *ast.CallExpr:
		return f.argumentEscapes(parent, e, holder)
	case *ast.AssignStmt:
		i := slices.Index(parent.Rhs, e)
		return i >= 0 && f.assignmentEscapes(parent.Lhs[i], e, holder)
	case *ast.ValueSpec:
		return f.assignmentEscapes(parent.Names[slices.Index(parent.Values, e)], e, holder)
	case *ast.BinaryExpr, *ast.RangeStmt, *ast.ExprStmt:
		return false
	}
	return true
}

func (f *Func) assignmentEscapes(target, value ast.Expr, holder *types.Var) bool {
	v := f.Var(target)
	switch {
	case v == nil || mono.IsGlobal(v):
		return true
	case holder == nil:
		return f.facts(v).value != value || f.contentEscapes(v)
	}
	// Variables of one loop header are renewed together, so neither outlives the other's copy.
	_, inHeader := f.facts(v).declaredBy.(*ast.ForStmt)
	start := holder.Pos()
	if facts := f.facts(holder); facts.declaredAsZero && facts.value != nil {
		start = facts.value.Pos() // an adopted closure may capture what is declared after its variable
	}
	within := v.Pos() > start && holder.Parent() != nil && holder.Parent().Contains(v.Pos()) && (!inHeader || v.Parent() != holder.Parent())
	return v != holder && !within || f.contentEscapes(v)
}

func (f *Func) argumentEscapes(call *ast.CallExpr, arg ast.Expr, holder *types.Var) bool {
	i := slices.Index(call.Args, arg)
	if f.isDeferred(call) {
		return true
	}
	if i < 0 {
		return false
	}
	if f.IsType(call.Fun) {
		return types.IsInterface(f.TypeOf(call)) || f.valueEscapes(call, holder)
	}
	switch f.Builtin(call.Fun) {
	case "len", "cap", "copy", "clear":
		return false
	case "append":
		return i == 0 && f.valueEscapes(call, holder) || i > 0 && call.Ellipsis == token.NoPos
	}
	callee := f.Callee(call)
	if callee == nil {
		return true
	}
	if signature := callee.Signature; signature.Variadic() && i >= signature.Params().Len()-1 && call.Ellipsis == token.NoPos {
		return !f.isScanTarget(arg)
	}
	return types.IsInterface(callee.Signature.Params().At(i).Type()) || f.ArgumentEscapes(callee, i)
}

// Callee returns the function or concrete method that call names, or nil.
func (f *Func) Callee(call *ast.CallExpr) *mono.Func {
	if method, ok := f.Method(call.Fun); ok {
		return method.Func
	}
	return f.Function(call.Fun)
}

// isDeferred reports whether call is kept on the heap, to run when its operands' scope has ended.
func (f *Func) isDeferred(call *ast.CallExpr) bool {
	statement, deferred := f.parents[call].(*ast.DeferStmt)
	if !deferred {
		return false
	}
	block, _ := f.parents[statement].(*ast.BlockStmt)
	switch f.parents[block].(type) {
	case *ast.FuncDecl, *ast.FuncLit:
		return !f.DefersInOrder(block)
	}
	return true
}

// DefersInOrder reports whether every defer of a function is a statement of its
// outermost block, run at most once. Then the rest of the function can be nested
// inside each, and its operands stay in scope.
func (f *Func) DefersInOrder(body *ast.BlockStmt) bool {
	inOrder := !f.hasGoto
	ast.Inspect(body, func(node ast.Node) bool {
		_, isDefer := node.(*ast.DeferStmt)
		_, isLiteral := node.(*ast.FuncLit)
		inOrder = inOrder && (!isDefer || f.parents[node] == body)
		return inOrder && !isLiteral
	})
	return inOrder
}

// callOf returns the call whose function is e.
func (f *Func) callOf(e ast.Expr) (*ast.CallExpr, bool) {
	call, ok := f.context(e).(*ast.CallExpr)
	return call, ok && ast.Unparen(call.Fun) == e
}

// context returns the nearest ancestor of e that is not a parenthesis.
func (f *Func) context(e ast.Node) ast.Node {
	for {
		e = f.parents[e]
		if _, isParen := e.(*ast.ParenExpr); !isParen {
			return e
		}
	}
}
