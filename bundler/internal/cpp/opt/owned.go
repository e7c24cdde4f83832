package opt

import (
	"go/token"
	"go/types"
	"maps"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// A slice that is the only way to its array grows as a C++ vector does, and leaves no garbage.
//
// A local one gets an owner, which frees the old array at once and the last when the block ends.
// Nobody can see its capacity either, so a huge one that is given to make is not reserved.
// A global one, and the rows of a list of lists, have no room for an owner. They can still be
// resized with nothing left over, if they always start where their array does. So can a local
// one that is shared only after its last append.

// modestCapacity is the most bytes that make reserves for an owned slice beyond its length.
const modestCapacity = 1 << 20

// ownership finds such slices. It reads only the parameters' summaries of the escape analysis.
type ownership struct {
	*contexts
	effects *effects
	escapes *escapes
	// resizable holds the appends that can resize in place, and drops the assignments of nil to those slices.
	resizable map[*ir.Expr]bool
	drops     []*ir.Stmt
	// rows holds the declarations of local lists whose rows are among them.
	rows map[*ir.Stmt]bool
	// fresh gives the declaration of the slice for each append that comes before the slice is shared.
	fresh map[*ir.Expr]*ir.Stmt
}

func ownSlices(p *ir.Program, a *escapes) *ownership {
	o := &ownership{contexts: contextsOf(p.Funcs...), effects: analyseEffects(p), escapes: a, resizable: map[*ir.Expr]bool{}, rows: map[*ir.Stmt]bool{}, fresh: map[*ir.Expr]*ir.Stmt{}}
	for _, v := range p.Globals {
		if v.Init == nil && !v.IsAddressed && !o.resizeRows(v) && ir.IsA[*types.Slice](v.Type) {
			o.resize(&sliceUses{ownership: o, place: v.Use(), keepsStart: true}, o.refs[v])
		}
	}
	rewriteAll(p, ir.Rewriter{Stmts: func(list []*ir.Stmt) (out []*ir.Stmt) {
		for _, s := range list {
			out = append(out, s)
			if s.Kind != ir.Declare || s.Var.IsAddressed || s.Var.InHeader || s.Var.Owner.HasGoto || !isFresh(s.X) {
				continue
			}
			// A deferred call that holds a copy of the slice needs the array, though not the variable.
			switch escapes := a.vars[s.Var].escapes() || a.vars[s.Var].content[0].forever; {
			case s.Var.IsFixed():
				o.rows[s] = !escapes && s.X.Is(ir.Make) && o.resizeRows(s.Var)
			case ir.IsA[*types.Slice](s.Var.Type):
				var owner []*ir.Stmt
				if !escapes {
					owner = o.own(s)
				}
				if out = append(out, at(s, owner...)...); owner == nil {
					o.growBeforeSharing(s)
				}
			}
		}
		return out
	}})
	return o
}

func isFresh(e *ir.Expr) bool {
	return e.Op == ir.Zero || e.Is(ir.Make) || e.Is(ir.View) && e.Args[0].Op == ir.New
}

// own returns the declaration of the owner for the slice that s declares, if it can have one.
func (o *ownership) own(s *ir.Stmt) []*ir.Stmt {
	u := &sliceUses{ownership: o, place: s.Var.Use()}
	if !u.allKeep(o.refs[s.Var]) || len(u.pushes) == 0 {
		return nil
	}
	owner := &ir.Var{Name: s.Var.Name + "_array", Type: ir.OwnerType}
	for _, push := range u.pushes {
		push.Primitive, push.Args = ir.PushOwned, append(push.Args, ir.Lend(owner.Use()))
	}
	if made := s.X; !u.mayExtend && made.Is(ir.Make) && len(made.Args) > 1 && made.Args[0].IsZero() {
		most := modestCapacity / ir.Footprint(ir.Elem(made.Type))
		if n, isConstant := made.Args[1].Integer(); isConstant {
			made.Args[1] = ir.Int(min(n, most))
		} else {
			made.Args[1] = ir.LimitCapacity.Of(ir.IntType, made.Args[1], ir.Int(most))
		}
	}
	return []*ir.Stmt{ir.Let(owner, ir.ZeroOf(ir.OwnerType))}
}

// growBeforeSharing notes the appends to the slice that s declares, if nothing else has its array until the last of them.
func (o *ownership) growBeforeSharing(s *ir.Stmt) {
	scope, u := o.after[s], &sliceUses{ownership: o, place: s.Var.Use(), keepsStart: true}
	if s.X.Op != ir.Zero || isCapturedIn(scope, s.Var) {
		return
	}
	for len(scope) > 0 && !u.isChangedBy(scope[len(scope)-1]) {
		scope = scope[:len(scope)-1]
	}
	for e := range ir.AllExprs(scope...) {
		if e.Op == ir.Ref && e.Var == s.Var && (o.stmts[e] == nil || o.stmts[e].Kind != ir.Return) && !u.keepsOwnership(e) {
			return
		}
	}
	if len(u.cleared) == 0 && !u.isRemade {
		for _, push := range u.pushes {
			o.fresh[push] = s
		}
	}
}

func (o *ownership) resize(u *sliceUses, uses []*ir.Expr) bool {
	if !u.allKeep(uses) || len(u.pushes) == 0 {
		return false
	}
	for _, push := range u.pushes {
		o.resizable[push] = true
	}
	o.drops = append(o.drops, u.cleared...)
	return true
}

// resizeRows reports whether v is a list of lists that are only ever reached through it.
func (o *ownership) resizeRows(v *ir.Var) bool {
	if !ir.IsA[*types.Slice](v.Type) && !ir.IsA[*types.Array](v.Type) || !ir.IsA[*types.Slice](ir.Elem(v.Type)) {
		return false
	}
	u := &sliceUses{ownership: o, place: ir.IndexOf(v.Use(), ir.Int(0)), keepsStart: true}
	var rows []*ir.Expr
	for _, ref := range o.refs[v] {
		var keeps bool
		switch parent, s := o.parents[ref], o.stmts[ref]; {
		case parent == nil && s != nil:
			keeps = s.Kind == ir.Assign && s.X == ref && s.Y.Is(ir.Make) || s.Kind == ir.Each && u.isPassingCopy(s.Var, s.Body)
		case parent == nil:
		case parent.Op == ir.Index:
			keeps, rows = true, append(rows, parent)
		case parent.Op == ir.Call:
			keeps = u.isOnlyLent(parent, ref, 2)
		default:
			keeps = parent.Is(ir.Length)
		}
		if !keeps {
			return false
		}
	}
	return o.resize(u, rows)
}

// sliceUses looks at every use of one slice, or of the rows of one list.
type sliceUses struct {
	*ownership
	place *ir.Expr
	// keepsStart asks that the slice never be cut at its front.
	keepsStart bool
	// isCopy is set while the uses are those of another variable, which must not change.
	isCopy bool

	pushes   []*ir.Expr
	cleared  []*ir.Stmt
	isRemade bool
	// mayExtend is set if a slice expression could reach past the length.
	mayExtend bool
}

func (u *sliceUses) allKeep(uses []*ir.Expr) bool {
	return !slices.ContainsFunc(uses, func(e *ir.Expr) bool { return !u.keepsOwnership(e) })
}

func (u *sliceUses) isChangedBy(list ...*ir.Stmt) bool { return u.effects.of(list...).changes(u.place) }

// isChangedInPlaceBy is isChangedBy less the stores through pointers. A slice that is owned has no pointer
// to it, except inside a call that its list is lent to, and isOnlyLent asks the wider question of that call.
func (u *sliceUses) isChangedInPlaceBy(list []*ir.Stmt) bool {
	s := u.effects.of(list...)
	maps.DeleteFunc(s.written, func(c cell, _ bool) bool { return c.container == inAnything })
	return s.changes(u.place)
}

// keepsOwnership reports whether e, which is the slice or a part of it, leaves no pointer to the array behind.
func (u *sliceUses) keepsOwnership(e *ir.Expr) bool {
	parent := u.parents[e]
	switch {
	case parent == nil:
		return u.stmts[e] != nil && u.keptBy(u.stmts[e], e)
	case parent.Op == ir.Index:
		return u.isOnlyAccessed(parent)
	case parent.Op == ir.Addr:
		push := u.parents[parent]
		u.pushes = append(u.pushes, push)
		return push != nil && push.Is(ir.Push) && push.Args[0] == parent
	case parent.Op == ir.Convert, parent.Is(ir.SliceFrom), parent.Is(ir.ViewString):
		return u.keepsOwnership(parent)
	case parent.Is(ir.Slice):
		u.mayExtend = u.mayExtend || !isAtMostLength(parent.Args[2], e)
		return u.keepsOwnership(parent)
	case parent.Op == ir.Call:
		u.mayExtend = u.mayExtend || packageOf(parent.Func) != "sort" && !slices.Contains([]string{"Sort", "SortFunc", "Reverse"}, parent.Func.Name)
		return u.isOnlyLent(parent, e, 1)
	case parent.Op == ir.Native:
		return parent.Primitive.Role(slices.Index(parent.Args, e))&(ir.Shared|ir.Stored) == 0 && !parent.Is(ir.Capacity)
	}
	return parent.Op == ir.IsNil
}

func (u *sliceUses) keptBy(s *ir.Stmt, e *ir.Expr) bool {
	switch {
	case s.Kind == ir.Each:
		return !u.isChangedInPlaceBy(s.Body) && !s.Var.IsReference
	case s.Kind == ir.Declare:
		return u.isPassingCopy(s.Var, u.after[s])
	case s.Kind != ir.Assign || u.isCopy:
		return false
	case s.Y.Op == ir.Zero:
		u.cleared = append(u.cleared, s)
		return true
	case s.Y.Is(ir.Make):
		u.isRemade = true
		return u.keepsStart
	}
	source := s.Y
	for source.Is(ir.Slice) && (!u.keepsStart || source.Args[1].IsZero()) || source.Is(ir.SliceFrom) && !u.keepsStart {
		source = source.Args[0]
	}
	return source.Key() == s.X.Key() && (s.X == e || s.Y == e)
}

// isPassingCopy reports whether v holds the slice only while that cannot grow, and lets it get no further.
func (u *sliceUses) isPassingCopy(v *ir.Var, scope []*ir.Stmt) bool {
	if !v.IsFixed() || v.IsReference || v.InHeader || v.Owner.HasGoto || u.isChangedInPlaceBy(scope) || isCapturedIn(scope, v) {
		return false
	}
	wasCopy := u.isCopy
	u.isCopy = true
	keeps := u.allKeep(u.refs[v])
	u.isCopy = wasCopy
	return keeps
}

// isOnlyLent reports whether a call keeps none of the first levels of pointers in arg, and does not make the slice grow.
func (u *sliceUses) isOnlyLent(call, arg *ir.Expr, depth int) bool {
	kept := u.escapes.vars[call.Func.Params[slices.Index(call.Args, arg)]].demand()
	return !slices.ContainsFunc(kept[:depth], func(n need) bool { return n.forever || n.returned != 0 }) && !u.isChangedBy(ir.Eval(call))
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

func isAtMostLength(high, slice *ir.Expr) bool {
	if high.Op == ir.Binary && high.Token == token.SUB {
		n, isConstant := high.Args[1].Integer()
		return isConstant && n >= 0 && isAtMostLength(high.Args[0], slice)
	}
	return high.IsZero() || high.Is(ir.Length) && high.Args[0].Key() == slice.Key()
}

// resizeInPlace puts to use what was found. Without a collector, the last arrays need freeing too.
func (o *ownership) resizeInPlace(p *ir.Program, lasting map[*ir.Stmt]bool) {
	for push := range o.resizable {
		push.Primitive = ir.PushAlone
	}
	for push := range o.fresh {
		push.Primitive = ir.PushFresh
	}
	if p.Features.Collector {
		return
	}
	for _, s := range o.drops {
		s.Kind, s.X, s.Y = ir.Do, ir.Drop.Of(nil, ir.Lend(s.X)), nil
	}
	rewriteAll(p, ir.Rewriter{Stmts: func(list []*ir.Stmt) (out []*ir.Stmt) {
		for i, s := range list {
			out = append(out, s)
			// The rows go before the list, whose own owner may follow its declaration.
			if last := i + 1; s.Var != nil && s.Var.Type == ir.OwnerType && i > 0 && o.rows[list[i-1]] {
				s = list[i-1]
			} else if last < len(list) && list[last].Var != nil && list[last].Var.Type == ir.OwnerType {
				continue
			}
			if o.rows[s] && !lasting[s] {
				out = append(out, at(s, ir.Let(&ir.Var{Name: s.Var.Name + "_rows", Type: ir.OwnerType}, ir.OwnRows.Of(ir.OwnerType, s.Var.Use())))...)
			}
		}
		return out
	}})
}
