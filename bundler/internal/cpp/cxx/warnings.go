package cxx

import (
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/link"
)

// silencedWarnings turns off what g++ says of paths that only a panic or a run-time size rules out, and of code that Go accepts as it is.
func (p *printer) silencedWarnings(runtime *link.Selection) string {
	var warnings []string
	if runtime.Names["Slice"] || runtime.Names["Array"] || runtime.Names["Str"] {
		warnings = append(warnings, "array-bounds", "stringop-overflow")
	}
	if p.complementsWidened {
		warnings = append(warnings, "sign-compare")
	}
	if p.comparesMaskInVain {
		warnings = append(warnings, "tautological-compare")
	}
	var newer []string
	if p.alwaysRecurses {
		newer = append(newer, "infinite-recursion")
	}
	if runtime.Names["Deferred"] { // the list of deferred calls runs through the stack
		newer = append(newer, "dangling-pointer")
	}
	if runtime.Names["sliceOf"] {
		newer = append(newer, "stringop-overread")
	}
	if len(newer) > 0 { // an older g++ would warn of their names
		return ignoring(warnings) + "#if __GNUC__ >= 12\n" + ignoring(newer) + "#endif\n"
	}
	return ignoring(warnings)
}

func ignoring(warnings []string) (text string) {
	for _, warning := range warnings {
		text += "#pragma GCC diagnostic ignored \"-W" + warning + "\"\n"
	}
	return text
}

// canNeverEqual reports whether masked is x&m or x|m for a constant m that rules out the constant value.
func canNeverEqual(masked, value *ir.Expr) bool {
	for masked.Op == ir.Convert {
		masked = masked.Args[0]
	}
	if masked.Op != ir.Binary || masked.Token != token.AND && masked.Token != token.OR || value.Value == nil || !ir.Is(value.Type, types.IsInteger) {
		return false
	}
	return slices.ContainsFunc(masked.Args, func(operand *ir.Expr) bool {
		mask := operand.Value
		if operand.Op == ir.Unary && operand.Token == token.XOR && mask == nil && operand.Args[0].Value != nil {
			mask = constant.UnaryOp(token.XOR, constant.ToInt(operand.Args[0].Value), 0)
		}
		wanted := constant.ToInt(value.Value)
		return mask != nil && constant.Compare(constant.BinaryOp(wanted, masked.Token, constant.ToInt(mask)), token.NEQ, wanted)
	})
}

// noteRecursion looks for a way through fn with no call of fn itself. If fn is a closure, self is its variable.
func (p *printer) noteRecursion(fn *ir.Func, self *ir.Var) {
	recurses := false
	callsItself := func(s *ir.Stmt) (calls bool) {
		for _, operand := range s.Exprs() {
			for e := range ir.AllExprs(ir.Eval(operand)) {
				calls = calls || e.Op == ir.Call && e.Func == fn || e.Op == ir.CallValue && self != nil && e.Args[0].Var == self
			}
		}
		recurses = recurses || calls
		return calls
	}
	returns, passes := waysThrough(fn.Body, callsItself)
	// The way out may lead through a callback that g++ finds never to return.
	callsBack := fn.IsUsers && takesCallback(fn)
	p.alwaysRecurses = p.alwaysRecurses || recurses && (callsBack || !returns && !passes)
}

// waysThrough reports whether control can plainly return from inside list, or pass its end, without a statement that is barred.
func waysThrough(list []*ir.Stmt, isBarred func(*ir.Stmt) bool) (returns, passes bool) {
	for _, s := range list {
		if isBarred(s) {
			return returns, false
		}
		hasDefault := slices.ContainsFunc(s.Cases, func(c *ir.Case) bool { return c.Values == nil })
		passes = s.Lists() == nil && !s.Ends() || s.Kind == ir.Each || s.Kind == ir.Loop && s.X != nil || s.Kind == ir.Switch && !hasDefault
		for _, inner := range s.Lists() {
			innerReturns, innerPasses := waysThrough(*inner, isBarred)
			returns, passes = returns || innerReturns, passes || innerPasses && s.Kind != ir.Loop
		}
		if !passes {
			return returns || s.Kind == ir.Return, false
		}
	}
	return returns, true
}
