package prune

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// harmlessStd are standard functions that only build a value, whatever their arguments.
var harmlessStd = []string{
	"bufio.NewReader", "bufio.NewScanner", "bufio.NewWriter", "errors.New", "math/big.NewInt",
	"math/rand.New", "math/rand.NewSource", "math/rand/v2.New", "math/rand/v2.NewPCG",
	"time.Now", "(time.Time).UnixNano", "(time.Time).Unix",
}

// maxHarmlessDepth bounds how many constructors are looked through, and so ends recursion.
const maxHarmlessDepth = 3

// allHarmless reports whether evaluating the expressions surely ends, changes nothing
// and does not panic, so that it can be left out when the values are not needed.
func (p *Program) allHarmless(exprs []ast.Expr) bool {
	return harmless{Program: p}.all(exprs...)
}

type harmless struct {
	*Program
	depth int
}

func (h harmless) all(exprs ...ast.Expr) bool {
	return !slices.ContainsFunc(exprs, func(e ast.Expr) bool { return !h.expr(e) })
}

func (h harmless) expr(e ast.Expr) bool {
	if tv := h.Info.Types[e]; tv.Value != nil || tv.IsType() {
		return true
	}
	switch e := e.(type) {
	case *ast.Ident, *ast.FuncLit:
		return true
	case *ast.ParenExpr:
		return h.expr(e.X)
	case *ast.SelectorExpr:
		selection := h.Info.Selections[e]
		return selection == nil || selection.Kind() == types.MethodExpr ||
			selection.Kind() == types.FieldVal && !selection.Indirect() && h.expr(e.X)
	case *ast.IndexExpr:
		return h.Info.Types[e.Index].IsType() // an instantiation
	case *ast.IndexListExpr:
		return true
	case *ast.UnaryExpr:
		return e.Op != token.ARROW && h.expr(e.X)
	case *ast.BinaryExpr:
		return h.binary(e)
	case *ast.CompositeLit:
		return h.literal(e)
	case *ast.CallExpr:
		return h.call(e)
	}
	return false
}

func (h harmless) binary(e *ast.BinaryExpr) bool {
	switch e.Op {
	case token.QUO, token.REM, token.SHL, token.SHR:
		return h.Info.Types[e.Y].Value != nil && h.expr(e.X)
	case token.EQL, token.NEQ:
		// Comparing interfaces panics if they hold slices, maps or functions.
		withNil := h.Info.Types[e.X].IsNil() || h.Info.Types[e.Y].IsNil()
		return (withNil || h.isBasic(e.X) && h.isBasic(e.Y)) && h.all(e.X, e.Y)
	}
	return h.all(e.X, e.Y)
}

func (h harmless) isBasic(e ast.Expr) bool {
	_, ok := h.underlying(e).(*types.Basic)
	return ok
}

// underlying is nil for an expression whose type cgo hides.
func (h harmless) underlying(e ast.Expr) types.Type {
	if t := h.Info.TypeOf(e); t != nil {
		return t.Underlying()
	}
	return nil
}

func (h harmless) literal(e *ast.CompositeLit) bool {
	var keyed bool // by values that are hashed
	if t := h.Info.TypeOf(e); t != nil {
		switch Deref(t).Underlying().(type) {
		case *types.Map, *types.Interface: // the latter for a type parameter
			keyed = true
		}
	}
	for _, element := range e.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			if keyed && (!h.isBasic(pair.Key) || !h.expr(pair.Key)) {
				return false
			}
			element = pair.Value
		}
		if !h.expr(element) {
			return false
		}
	}
	return true
}

func (h harmless) call(e *ast.CallExpr) bool {
	if !h.all(e.Args...) {
		return false
	}
	if tv := h.Info.Types[e.Fun]; tv.IsType() {
		// Only a slice can fail to convert, by being shorter than an array.
		switch h.underlying(e.Args[0]).(type) {
		case *types.Slice, *types.Interface:
			return h.isBasic(e)
		}
		return true
	}
	switch callee := typeutil.Callee(h.Info, e).(type) {
	case *types.Builtin:
		switch callee.Name() {
		case "len", "cap", "new", "min", "max", "complex", "real", "imag":
			return true
		case "make":
			return !slices.ContainsFunc(e.Args[1:], func(size ast.Expr) bool { return !h.isModestSize(size) })
		}
	case *types.Func:
		if callee.Signature().Recv() != nil {
			selector, ok := e.Fun.(*ast.SelectorExpr)
			return ok && slices.Contains(harmlessStd, callee.FullName()) && h.isCall(selector.X)
		}
		if h.IsStd(callee) {
			return slices.Contains(harmlessStd, callee.FullName())
		}
		return h.constructor(h.declOf[callee.Origin()])
	}
	return false
}

// isCall reports whether e is a harmless call, whose result cannot be a nil receiver here.
func (h harmless) isCall(e ast.Expr) bool {
	call, ok := e.(*ast.CallExpr)
	if !ok {
		return false
	}
	callee := typeutil.StaticCallee(h.Info, call)
	return callee != nil && h.IsStd(callee) && h.call(call)
}

// isModestSize reports whether e is a constant too small to make make panic.
func (h harmless) isModestSize(e ast.Expr) bool {
	value := h.Info.Types[e].Value
	return value != nil && constant.Compare(value, token.LEQ, constant.MakeInt64(1<<30))
}

// constructor reports whether d is a function that just returns harmless expressions.
func (h harmless) constructor(d *Decl) bool {
	if d == nil || d.Func.Body == nil || len(d.Func.Body.List) != 1 || h.depth == maxHarmlessDepth {
		return false
	}
	ret, ok := d.Func.Body.List[0].(*ast.ReturnStmt)
	h.depth++
	return ok && h.all(ret.Results...)
}
