package opt

import (
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// claimPanics keeps Go's rule that only a function which is itself deferred can recover.
// The runtime offers the panic to whatever function runs next. So each one that a defer
// could call takes the offer at once, even if it has no use for it, and none below it can.
func claimPanics(p *ir.Program) {
	if !p.Features.Recovers {
		return
	}
	seen := map[*ir.Func]bool{}
	var visit func(fn *ir.Func)
	visit = func(fn *ir.Func) {
		switch {
		case seen[fn] || fn.Bridge != nil && fn.Bridge.IsExtern:
		case fn.IsWrapper:
			seen[fn] = true
			for e := range ir.AllExprs(fn.Body...) {
				if e.Op == ir.Call {
					visit(e.Func)
				}
			}
		default:
			if seen[fn] = true; !slices.ContainsFunc(fn.Body, isClaim) && callsAnything(fn) {
				fn.Body = slices.Insert(fn.Body, 0, &ir.Stmt{Kind: ir.Do, Pos: fn.Pos, X: ir.Claim.Of(ir.PointerType)})
			}
		}
	}
	for _, fn := range p.Funcs {
		for e := range ir.AllExprs(fn.Body...) {
			if e.Op == ir.Lambda {
				visit(e.Func)
			}
		}
	}
}

func isClaim(s *ir.Stmt) bool { return s.Kind == ir.Declare && s.X.Is(ir.Claim) }

func callsAnything(fn *ir.Func) bool {
	for e := range ir.AllExprs(fn.Body...) {
		if e.Op == ir.Call || e.Op == ir.CallValue {
			return true
		}
	}
	return false
}
