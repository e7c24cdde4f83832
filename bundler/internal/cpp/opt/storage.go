package opt

import (
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// This pass puts each variable and allocation in the cheapest place that lasts long enough:
// constant data that nothing changes among the globals, what dies with its block on the stack
// or with an owner that frees it, and the rest on the heap.

const (
	// largestOnStack is Go's own bound for a declared variable.
	largestOnStack = 128 << 10
	// largestUnnamed bounds any other object on the stack, and largestInRecursion one in a frame that there may be millions of.
	largestUnnamed, largestInRecursion = 8 << 10, 256
)

type placer struct {
	*escapes
	sites map[*ir.Expr]site
	// inRecursion holds the functions that recurse, or have a lambda that does.
	inRecursion map[*ir.Func]bool
	// owned holds the allocations that an owner frees, and readOnly those that became constants.
	owned, readOnly map[*ir.Expr]bool
	// lasting holds the statements whose block ends only when nothing more is allocated.
	lasting    map[*ir.Stmt]bool
	rangesMaps bool
	// cleared holds, for each variable, the types of the places that are reached through it and set to nil or "".
	cleared map[*ir.Var][]types.Type
}

func placeAllocations(p *ir.Program) {
	first := analyseEscapes(p)
	owners := ownSlices(p, first)
	for _, fn := range p.Funcs {
		moveToHeap(fn, first)
	}
	relink(p)
	pl := &placer{escapes: analyseEscapes(p), sites: map[*ir.Expr]site{}, inRecursion: recursing(p), owned: map[*ir.Expr]bool{}, readOnly: map[*ir.Expr]bool{}}
	eachSite(p, func(e *ir.Expr, where site) {
		if e.Op == ir.New || e.Is(ir.Make) {
			pl.sites[e] = where
		}
	})
	pl.lasting = lastingStatements(p, analyseEffects(p))
	for _, fn := range p.Funcs {
		fn.Body = pl.list(fn.Body)
	}
	relink(p)
	chooseHeap(p, pl, owners)
	p.Features.DeepStack = mayNeedDeepStack(p, pl.inRecursion)
}

func mayNeedDeepStack(p *ir.Program, inRecursion map[*ir.Func]bool) bool {
	const surelyThere = 1 << 20
	total := int64(0)
	for _, fn := range p.Funcs {
		for e := range ir.AllExprs(fn.Body...) {
			if e.Op == ir.Call || e.Op == ir.CallValue || e.Op == ir.Native {
				for _, arg := range e.Args {
					total += ir.Footprint(arg.Type)
				}
			}
			if e.Type != nil && (!e.IsPlace() || e.Op == ir.Ref && !e.Var.IsGlobal) {
				total += ir.Footprint(e.Type)
			}
		}
		if inRecursion[fn] {
			return true
		}
	}
	return total > surelyThere || len(p.Exports) > 0
}

func recursing(p *ir.Program) map[*ir.Func]bool {
	funcs := map[*ir.Func]bool{}
	for fn := range recursiveFuncs(p) {
		funcs[fn] = true
	}
	for _, fn := range p.Funcs {
		for s := range ir.AllStmts(fn.Body...) {
			funcs[fn] = funcs[fn] || isRecursiveLambda(s)
		}
	}
	return funcs
}

func isRecursiveLambda(s *ir.Stmt) bool {
	return s.Kind == ir.Declare && s.Var.IsDirect && slices.Contains(s.X.Func.Captures, s.Var)
}

// moveToHeap gives a new variable to each of fn's that outlives its block or is too large for the stack.
func moveToHeap(fn *ir.Func, a *escapes) {
	moved := map[*ir.Var]func() *ir.Expr{}
	pointerFor := func(v *ir.Var) *ir.Var {
		if l := a.vars[v]; l == nil || !l.escapes() && ir.Footprint(v.Type) <= largestOnStack {
			return nil
		}
		pointer := &ir.Var{Name: v.Name, Type: types.NewPointer(v.Type), IsReference: !v.InHeader}
		moved[v] = through(pointer)
		return pointer
	}
	// A variable that is given its value from outside keeps that role under no name.
	copyIn := func(v **ir.Var, body *[]*ir.Stmt, pos *ir.Stmt) {
		if l := a.vars[*v]; l != nil && l.escapes() {
			pointer := pointerFor(*v)
			*v = &ir.Var{Type: (*v).Type}
			*body = append(at(pos, ir.Let(pointer, ir.NewOf((*v).Use()))), *body...)
		}
	}
	copyParams := func(fn *ir.Func) {
		for i := range fn.Params {
			copyIn(&fn.Params[i], &fn.Body, &ir.Stmt{Pos: fn.Pos})
		}
	}
	copyParams(fn)
	ir.Visitor{
		Expr: func(e *ir.Expr) bool {
			if e.Op == ir.Lambda {
				copyParams(e.Func)
			}
			return true
		},
		Stmt: func(s *ir.Stmt) bool {
			if s.Kind == ir.Each {
				copyIn(&s.Var, &s.Body, s)
			}
			for _, declaration := range append(slices.Clone(s.Init), s) {
				if declaration.Kind != ir.Declare {
					continue
				}
				if pointer := pointerFor(declaration.Var); pointer != nil {
					declaration.Var, declaration.X = pointer, ir.NewOf(declaration.X)
					if declaration != s { // each iteration has its own
						s.Post = append(at(s, ir.Set(pointer.Use(), ir.NewOf(through(pointer)()))), s.Post...)
					}
				}
			}
			return true
		},
	}.List(fn.Body)
	substitute(fn.Body, moved)
}

func (pl *placer) list(list []*ir.Stmt) (out []*ir.Stmt) {
	for _, s := range list {
		for _, inner := range s.Lists() {
			*inner = pl.list(*inner)
		}
		var before []*ir.Stmt
		if s.Kind == ir.Loop && s.X != nil {
			pl.isolate(s.X)
		} else {
			for _, e := range s.Exprs() {
				pl.expr(e, &before, false)
			}
		}
		out = append(append(out, at(s, before...)...), s)
		if s.Kind == ir.Declare && pl.needsOwner(s) {
			pl.owned[s.X] = true
			out = append(out, at(s, ir.Let(&ir.Var{Name: s.Var.Name + "_owner", Type: ir.OwnerType}, ir.Own.Of(ir.OwnerType, s.Var.Use())))...)
		}
	}
	return out
}

func (pl *placer) needsOwner(s *ir.Stmt) bool {
	l := pl.escapes.sites[s.X]
	return l != nil && (s.X.Op == ir.New || s.X.Is(ir.Make)) && !l.escapes() && !pl.lasting[s] && !s.Var.InHeader && !s.Var.Owner.HasGoto
}

// isolate places the allocations of a condition that runs only sometimes, or again and again.
func (pl *placer) isolate(e *ir.Expr) {
	var steps []*ir.Stmt
	if pl.expr(e, &steps, false); steps != nil {
		e.Replace(&ir.Expr{Op: ir.Seq, Type: e.Type, Body: steps, Args: []*ir.Expr{e.Detach()}})
	}
}

// expr places the allocations in e. What they need is added to before, unless they must stay where they are.
func (pl *placer) expr(e *ir.Expr, before *[]*ir.Stmt, mustStay bool) {
	switch e.Op {
	case ir.Lambda:
		if !e.Func.IsTable {
			e.Func.Body = pl.list(e.Func.Body)
		}
		return
	case ir.Seq:
		e.Body, mustStay = pl.list(e.Body), true
	}
	for i, arg := range e.Args {
		if (e.Op == ir.And || e.Op == ir.Or) && i > 0 {
			pl.isolate(arg)
		} else {
			pl.expr(arg, before, mustStay || e.Op == ir.Cond && i > 0)
		}
	}
	if e.Is(ir.View) && pl.readOnly[e.Args[0]] {
		e.Args[0].Args[0].Var.IsReadOnly = true
	}
	l, where := pl.escapes.sites[e], pl.sites[e]
	if l == nil {
		return
	}
	limit := int64(largestUnnamed)
	if pl.inRecursion[where.fn] {
		limit = largestInRecursion
	}
	if e.Is(ir.Make) {
		if !l.escapes() && !mustStay {
			makeOnStack(e, limit, before)
		}
		return
	}
	value := e.Args[0]
	size, isConstant := ir.Footprint(value.Type), isStaticData(value)
	pl.readOnly[e] = isConstant && value.Op != ir.Zero && !l.storage.changed && l.storage.returned == 0
	switch {
	case pl.readOnly[e] || isConstant && where.times == 1 && size <= largestUnnamed:
		e.Replace(ir.AddrOf((&ir.Var{Name: "data", Type: value.Type, IsGlobal: true, Init: value}).Use()))
	case mustStay:
	case !l.escapes() && size <= limit:
		v := ir.Temp(value.Type)
		*before = append(*before, ir.Let(v, value))
		e.Replace(ir.AddrOf(v.Use()))
	}
}

// isStaticData reports whether C++ can work e out before the program runs.
func isStaticData(e *ir.Expr) bool {
	switch {
	case e.Op == ir.Addr:
		return e.Args[0].Op == ir.Ref && e.Args[0].Var.IsGlobal
	case e.Op == ir.Composite || e.Is(ir.View):
		return !ir.IsRecursive(e.Type) && !slices.ContainsFunc(e.Args, func(part *ir.Expr) bool { return !isStaticData(part) })
	}
	return e.IsData()
}

func makeOnStack(e *ir.Expr, limit int64, before *[]*ir.Stmt) {
	length, hasLength := e.Args[0].Integer()
	capacity, hasCapacity := e.Args[len(e.Args)-1].Integer()
	if !hasLength || !hasCapacity || capacity > limit/ir.Footprint(ir.Elem(e.Type)) {
		return
	}
	array := ir.Temp(types.NewArray(ir.Elem(e.Type), capacity))
	*before = append(*before, ir.Let(array, ir.ZeroOf(array.Type)))
	if e.Replace(ir.View.Of(e.Type, ir.AddrOf(array.Use()))); length < capacity {
		e.Replace(ir.Slice.Of(e.Type, e.Detach(), ir.Int(0), ir.Int(length)))
	}
}
