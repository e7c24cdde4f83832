package opt

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/ir"
)

// A local slice that is the only way to its array grows as a C++ vector does: the old array
// is freed at once, and the last one when the variable's block ends. Nobody can see its
// capacity either, so a huge one that is given to make is not reserved.

// modestCapacity is the most bytes that such a make reserves beyond its length.
const modestCapacity = 1 << 20

// ownSlices rewrites the slices of fn that are owned. It reads only the summaries of the escape analysis.
func ownSlices(fn *ir.Func, fx *effects, a *escapes) {
	var c *contexts
	fn.Body = ir.Rewriter{Stmts: func(list []*ir.Stmt) (out []*ir.Stmt) {
		for _, s := range list {
			out = append(out, s)
			if s.Kind != ir.Declare || !ir.IsA[*types.Slice](s.Var.Type) || !s.Var.IsAssigned || s.Var.IsAddressed || s.Var.InHeader || s.Var.Owner.HasGoto || !isFresh(s.X) {
				continue
			}
			if c == nil {
				c = contextsOf(fn)
			}
			if u := (sliceUses{contexts: c, effects: fx, escapes: a, slice: s.Var}); u.areOwned() {
				owner := &ir.Var{Name: s.Var.Name + "_array", Type: ir.OwnerType}
				out = append(out, at(s, ir.Let(owner, ir.ZeroOf(ir.OwnerType)))...)
				for _, push := range u.pushes {
					push.Primitive, push.Args = ir.PushOwned, append(push.Args, ir.Lend(owner.Use()))
				}
				if !u.mayExtend {
					limitCapacity(s.X)
				}
			}
		}
		return out
	}}.List(fn.Body)
}

func isFresh(e *ir.Expr) bool {
	return e.Op == ir.Zero || e.Is(ir.Make) || e.Is(ir.View) && e.Args[0].Op == ir.New
}

func limitCapacity(e *ir.Expr) {
	if !e.Is(ir.Make) || len(e.Args) < 2 || !e.Args[0].IsZero() {
		return
	}
	most := modestCapacity / ir.Footprint(ir.Elem(e.Type))
	if n, isConstant := e.Args[1].Integer(); isConstant {
		e.Args[1] = ir.Int(min(n, most))
	} else {
		e.Args[1] = ir.LimitCapacity.Of(ir.IntType, e.Args[1], ir.Int(most))
	}
}

// sliceUses looks at every use of one variable.
type sliceUses struct {
	*contexts
	effects *effects
	escapes *escapes
	slice   *ir.Var
	pushes  []*ir.Expr
	// mayExtend is set if a slice expression could reach past the length.
	mayExtend bool
}

func (u *sliceUses) areOwned() bool {
	return !slices.ContainsFunc(u.refs[u.slice], func(ref *ir.Expr) bool { return !u.keepsOwnership(ref) }) && len(u.pushes) > 0 && !u.isDeferred()
}

// isDeferred reports whether a lambda that outlives the block can see the variable.
func (u *sliceUses) isDeferred() bool { return u.escapes.vars[u.slice].escapes() }

func (u *sliceUses) isChangedBy(list ...*ir.Stmt) bool {
	return u.effects.of(list...).changes(u.slice.Use())
}

// keepsOwnership reports whether e, which is the slice or a part of it, leaves no pointer to the array behind.
func (u *sliceUses) keepsOwnership(e *ir.Expr) bool {
	parent := u.parents[e]
	if parent == nil {
		switch s := u.stmts[e]; {
		case s == nil:
			return false
		case s.Kind == ir.Assign && s.X == e:
			return s.Y.Op == ir.Zero || u.isPartOfSlice(s.Y)
		case s.Kind == ir.Assign:
			return s.X.Op == ir.Ref && s.X.Var == u.slice
		default:
			return s.Kind == ir.Each && !s.Var.IsReference && !u.isChangedBy(s.Body...)
		}
	}
	i := slices.Index(parent.Args, e)
	switch {
	case parent.Op == ir.Index:
		return u.isOnlyAccessed(parent)
	case parent.Op == ir.Addr:
		push := u.parents[parent]
		u.pushes = append(u.pushes, push)
		return push != nil && push.Is(ir.Push)
	case parent.Op == ir.Convert, parent.Is(ir.SliceFrom), parent.Is(ir.ViewString):
		return u.keepsOwnership(parent)
	case parent.Is(ir.Slice):
		u.mayExtend = u.mayExtend || !u.isAtMostLength(parent.Args[2])
		return u.keepsOwnership(parent)
	case parent.Op == ir.Call:
		kept := u.escapes.vars[parent.Func.Params[i]].demand()[0]
		u.mayExtend = u.mayExtend || packageOf(parent.Func) != "sort" && !slices.Contains([]string{"Sort", "SortFunc", "Reverse"}, parent.Func.Name)
		return !kept.forever && kept.returned == 0 && !u.isChangedBy(ir.Eval(parent))
	case parent.Op == ir.Native:
		return parent.Primitive.Role(i)&(ir.Shared|ir.Stored) == 0 && !parent.Is(ir.Capacity)
	}
	return parent.Op == ir.IsNil
}

func (u *sliceUses) isPartOfSlice(e *ir.Expr) bool {
	if e.Is(ir.Slice) || e.Is(ir.SliceFrom) {
		return u.isPartOfSlice(e.Args[0])
	}
	return e.Op == ir.Ref && e.Var == u.slice
}

// isOnlyAccessed reports whether no lasting address is taken of an element, or of a part of it.
func (u *sliceUses) isOnlyAccessed(place *ir.Expr) bool {
	parent := u.parents[place]
	switch {
	case parent == nil:
		return true
	case parent.Op == ir.Addr:
		return parent.Brief
	case parent.Args[0] == place && parent.Root() != parent:
		return u.isOnlyAccessed(parent)
	}
	return true
}

func (u *sliceUses) isAtMostLength(high *ir.Expr) bool {
	if high.Op == ir.Binary && high.Token == token.SUB {
		n, isConstant := high.Args[1].Integer()
		return isConstant && n >= 0 && u.isAtMostLength(high.Args[0])
	}
	return high.IsZero() || high.Is(ir.Length) && high.Args[0].Op == ir.Ref && high.Args[0].Var == u.slice
}
