package opt

import (
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// A call whose arguments show what an interface holds gets a copy of the callee that knows
// it too. That turns heap.Push(h, x) into calls of h's own methods with nothing boxed, and
// lets fmt's fast forms see through a function that takes an io.Reader or forwards its operands.
//
// What the copy knows is a pattern: the argument's tree, with a hole for each part that is still passed.

const (
	// smallCallee is the size up to which a function is copied for every pattern, and not only for its first.
	smallCallee = 120
	// mostClones bounds the copies of one function, other than one that forwards operands to fmt.
	mostClones = 8
)

// clone is a specialised copy, with a pattern or nil for each parameter of the original.
type clone struct {
	patterns []*ir.Expr
	fn       *ir.Func
}

// call makes a call as specific as its arguments allow.
func (f *simplifying) call(e *ir.Expr) {
	for e.Op == ir.CallMethod && e.Args[0].Op == ir.Box {
		e.Replace(f.source.CallThrough(e.Args[0].Args[0], e.Method, e.Args[1:]))
	}
	if e.Op == ir.CallMethod {
		e.Replace(f.source.Dispatcher(e.Args[0].Type, e.Method).Call(e.Args...))
		return
	}
	if f.streams.redirect(f.source, e) || f.typedSort(e) || f.typedScanner(e) {
		return
	}
	f.specialise(e)
	if returnsInterface(e.Func) {
		f.prepare(e.Func)
		f.keepsResult[e.Func] = !f.finished[e.Func]
	}
	if iface := f.boxedResults[e.Func]; iface != nil {
		e.Type = e.Func.Result
		e.Replace(ir.NewExpr(ir.Box, iface, e.Detach()))
	}
}

func (f *simplifying) specialise(e *ir.Expr) {
	callee := e.Func
	if callee.Object == nil || packageOf(callee) == "fmt" {
		return
	}
	f.source.Build(callee)
	forwards := f.forwardsToFmt(callee, 0)
	patterns, holes, found := make([]*ir.Expr, len(e.Args)), []*ir.Expr(nil), false
	for i, arg := range e.Args {
		if f.isWorthKnowing(arg, forwards) || !callee.IsUsers && (isStreamsPath(arg) || choosesBigCode(callee, arg)) {
			patterns[i], found = f.patternOf(arg, &holes), true
		} else {
			holes = append(holes, arg)
		}
	}
	if !found {
		return
	}
	i := slices.IndexFunc(f.clones[callee], func(c clone) bool { return slices.EqualFunc(c.patterns, patterns, samePattern) })
	if i < 0 {
		if i = len(f.clones[callee]); !forwards && (i >= mostClones || i > 0 && ir.Size(callee.Body...) > smallCallee) {
			return
		}
		copied := f.source.Copy(callee)
		if copied == nil {
			return
		}
		f.bind(copied, patterns)
		f.clones[callee] = append(f.clones[callee], clone{patterns, copied})
	}
	e.Func, e.Args = f.clones[callee][i].fn, holes
}

func (f *simplifying) isWorthKnowing(arg *ir.Expr, forwards bool) bool {
	if forwards {
		if elements, ok := arg.Elements(); ok && ir.IsA[*types.Slice](arg.Type) {
			return !slices.ContainsFunc(elements, func(e *ir.Expr) bool { return e.Op != ir.Box })
		}
		if arg.Op == ir.Const && arg.Value.Kind() == constant.String {
			return true
		}
	}
	return arg.Op == ir.Box || f.streams.of(arg) != "" || arg.Op == ir.Composite && isBundleOfFuncs(arg)
}

// isStreamsPath recognises a name under which package os gives a standard stream, and needs no code for files.
func isStreamsPath(arg *ir.Expr) bool {
	return arg.Op == ir.Const && arg.Value.Kind() == constant.String && strings.HasPrefix(constant.StringVal(arg.Value), "/dev/std")
}

// choosesBigCode recognises the base of math/big's SetString, and the nil that tells Exp and GCD to leave out half of their work.
func choosesBigCode(callee *ir.Func, arg *ir.Expr) bool {
	return arg.Op == ir.Zero && bigKind(arg.Type) != "" || arg.Op == ir.Const && packageOf(callee) == "math/big" && callee.Name == "Int_SetString"
}

// isBundleOfFuncs recognises a struct like sort's lessSwap, whose functions are better passed one by one.
func isBundleOfFuncs(e *ir.Expr) bool {
	return ir.IsA[*types.Struct](e.Type) && len(e.Args) == len(ir.Parts(e.Type)) &&
		!slices.ContainsFunc(e.Args, func(field *ir.Expr) bool { return !ir.IsA[*types.Signature](field.Type) })
}

// forwardsToFmt reports whether fn is like "func printf(f string, a ...any) { fmt.Fprintf(out, f, a...) }",
// or passes its operands to such a function in turn.
func (f *simplifying) forwardsToFmt(fn *ir.Func, depth int) bool {
	const longestChain = 4
	if fn.Object == nil || !fn.Object.Signature().Variadic() || len(fn.Params) == 0 || depth > longestChain {
		return false
	} else if packageOf(fn) == "fmt" {
		return true
	}
	f.source.Build(fn)
	operands, uses, forwarded := fn.Params[len(fn.Params)-1], 0, 0
	for e := range ir.AllExprs(fn.Body...) {
		if e.Op == ir.Ref && e.Var == operands {
			uses++
		} else if e.Op == ir.Call && len(e.Args) > 0 && e.Args[len(e.Args)-1].Var == operands && f.forwardsToFmt(e.Func, depth+1) {
			forwarded++
		}
	}
	return uses > 0 && uses == forwarded
}

// patternOf returns the known part of arg, with a Ref of no variable for each hole, and adds what fills those.
func (f *simplifying) patternOf(arg *ir.Expr, holes *[]*ir.Expr) *ir.Expr {
	pattern := *arg
	if isStreamsPath(arg) {
		pattern.Var = nil // folding leaves a named constant alone
	}
	if arg.Op == ir.Const || arg.Op == ir.Zero || f.streams.of(arg) != "" {
		return &pattern
	}
	pattern.Args = nil
	for _, part := range arg.Args {
		if arg.Is(ir.View) || arg.Op == ir.New || ir.IsA[*types.Array](arg.Type) || f.streams.of(part) != "" {
			pattern.Args = append(pattern.Args, f.patternOf(part, holes))
		} else {
			pattern.Args, *holes = append(pattern.Args, ir.NewExpr(ir.Ref, part.Type)), append(*holes, part)
		}
	}
	return &pattern
}

func samePattern(a, b *ir.Expr) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Op == b.Op && a.Var == b.Var && types.Identical(a.Type, b.Type) &&
		(a.Op != ir.Const || a.Value.ExactString() == b.Value.ExactString()) && slices.EqualFunc(a.Args, b.Args, samePattern)
}

// bind gives fn a parameter for each hole, and declares its old parameters from the patterns.
func (f *simplifying) bind(fn *ir.Func, patterns []*ir.Expr) {
	old, prologue := fn.Params, []*ir.Stmt(nil)
	fn.Params, f.bindings[fn] = nil, map[*ir.Var]*ir.Expr{}
	for i, pattern := range patterns {
		if pattern == nil {
			fn.Params = append(fn.Params, old[i])
			continue
		}
		value := pattern.Clone()
		fields := ir.Parts(value.Type)
		for e := range ir.AllExprs(ir.Eval(value)) {
			if e.Op == ir.Ref && e.Var == nil {
				if e.Var = (&ir.Var{Name: old[i].Name, Type: e.Type}); fields != nil {
					e.Var.Name, fields = fields[0].Name(), fields[1:]
				}
				fn.Params = append(fn.Params, e.Var)
			}
		}
		f.bindings[fn][old[i]], prologue = value, append(prologue, &ir.Stmt{Kind: ir.Declare, Pos: fn.Pos, Var: old[i], X: value})
	}
	fn.Body = append(prologue, fn.Body...)
}
