package opt

import (
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// Escape analysis works out how long each variable and allocation must live. It walks every
// function backwards along the flow of values, from where a value ends up to where it came
// from, and carries what is demanded of the memory behind it. A function's parameters sum that
// up for its callers. Whatever is stored through a pointer is taken to live for ever.

// levels is how many pointers deep a demand tells apart. The last level stands for all deeper ones too.
const levels = 3

// need is what is asked of the memory that some pointers point to.
type need struct {
	// It must be alive between these times of the function's walk; not at all if to is 0.
	from, to int
	forever  bool
	changed  bool
	// returned has a bit for each level at which the function's result shows it.
	returned uint8
}

// demand holds a need for the pointers in a value, for those behind them, and so on.
type demand [levels]need

var (
	always     = need{forever: true, changed: true}
	everything = demand{always, always, always}
)

func (n need) and(other need) need {
	if n.to == 0 {
		n.from = other.from
	} else if other.to != 0 {
		n.from = min(n.from, other.from)
	}
	return need{n.from, max(n.to, other.to), n.forever || other.forever, n.changed || other.changed, n.returned | other.returned}
}

func (d demand) and(other demand) demand {
	for i := range d {
		d[i] = d[i].and(other[i])
	}
	return d
}

// behindPointer turns a demand on a loaded value into one on the pointer that it came through.
func (d demand) behindPointer() demand { return demand{{}, d[0], d[1].and(d[2])} }

// onContent turns a demand on a pointer into one on the value that it points to.
func (d demand) onContent() demand { return demand{d[1], d[2], d[2]} }

// lifetime is when a variable or an allocation exists if it is on the stack.
type lifetime struct{ from, to int }

func (l lifetime) demand() demand {
	n := need{from: l.from, to: l.to}
	return demand{n, n, n}
}

func (l lifetime) meets(n need) bool {
	return !n.forever && n.returned == 0 && (n.to == 0 || l.from <= n.from && n.to <= l.to)
}

// location is a variable, the result of a lambda, or an allocation.
type location struct {
	lifetime
	// holds is when it holds its content, which may start earlier than its address can be kept.
	holds lifetime
	// content is the demand on what it holds, and storage the need for itself.
	content demand
	storage need
}

func (l *location) escapes() bool { return !l.meets(l.storage) }

// demand returns what is asked of a value that is put there.
func (l *location) demand() demand {
	if l.storage.forever || l.storage.returned != 0 {
		return everything.and(demand{{returned: l.storage.returned}})
	}
	return l.content.and(l.holds.demand()).and(lifetime{l.storage.from, l.storage.to}.demand())
}

type escapes struct {
	vars    map[*ir.Var]*location
	sites   map[*ir.Expr]*location
	results map[*ir.Func]*location
	// statements holds the time at which each begins and that at which its list ends.
	statements map[*ir.Stmt]lifetime
	time       int
	changed    bool

	// fn is the innermost function or lambda, and now the current statement.
	fn  *ir.Func
	now lifetime
}

func analyseEscapes(p *ir.Program) *escapes {
	a := &escapes{vars: map[*ir.Var]*location{}, sites: map[*ir.Expr]*location{}, results: map[*ir.Func]*location{}, statements: map[*ir.Stmt]lifetime{}}
	for _, fn := range p.Funcs {
		a.numberFunc(fn)
	}
	for again := true; again; {
		again = false
		for _, fn := range p.Funcs {
			for a.changed = true; a.changed; again = again || a.changed {
				a.fn, a.changed = fn, false
				a.list(fn.Body)
			}
		}
	}
	return a
}

func (a *escapes) numberFunc(fn *ir.Func) {
	a.time++
	start := a.time
	a.number(fn.Body, nil)
	for _, param := range fn.Params {
		a.declare(param, lifetime{start + 1, a.time})
	}
}

func (a *escapes) declare(v *ir.Var, l lifetime) { a.vars[v] = &location{lifetime: l, holds: l} }

// number gives times to the statements of list, which is in scope until rest has been numbered too.
func (a *escapes) number(list []*ir.Stmt, rest func()) {
	a.time++
	starts := make([]int, len(list))
	for i, s := range list {
		a.time++
		starts[i] = a.time
		a.numberParts(s)
	}
	if rest != nil {
		rest()
	}
	a.time++
	for i, s := range list {
		if a.statements[s] = (lifetime{starts[i], a.time}); s.Kind == ir.Declare {
			a.declare(s.Var, a.statements[s])
		}
	}
}

func (a *escapes) numberParts(s *ir.Stmt) {
	var body lifetime
	a.number(s.Init, func() {
		for _, e := range s.Exprs() {
			a.numberExpr(e)
		}
		for _, list := range s.Lists() {
			if list != &s.Init {
				body.from = a.time + 1
				a.number(*list, nil)
				body.to = a.time
			}
		}
	})
	if s.Kind == ir.Each || s.Kind == ir.DeferScope {
		a.declare(s.Var, body)
	}
	for _, init := range s.Init {
		if init.Kind == ir.Declare { // each iteration has its own
			a.vars[init.Var].lifetime = body
		}
	}
}

func (a *escapes) numberExpr(e *ir.Expr) {
	operands := func() {
		for _, arg := range e.Args {
			a.numberExpr(arg)
		}
	}
	switch e.Op {
	case ir.Lambda:
		a.results[e.Func] = &location{holds: lifetime{a.time, a.time}}
		a.numberFunc(e.Func)
	case ir.Seq:
		a.number(e.Body, operands)
	default:
		operands()
	}
}

func (a *escapes) require(l *location, storage need, content demand) {
	storage, content = l.storage.and(storage), l.content.and(content)
	a.changed = a.changed || storage != l.storage || content != l.content
	l.storage, l.content = storage, content
}

func (a *escapes) list(list []*ir.Stmt) {
	outer := a.now
	for i := len(list) - 1; i >= 0; i-- {
		a.stmt(list[i])
	}
	a.now = outer
}

func (a *escapes) stmt(s *ir.Stmt) {
	for _, inner := range s.Lists() {
		a.list(*inner)
	}
	if a.now = a.statements[s]; s.Kind == ir.Loop {
		a.now.to = a.now.from // what its condition puts on the stack is gone before the body runs
	}
	during := lifetime{a.now.from, a.now.from}.demand()
	switch s.Kind {
	case ir.Declare:
		a.value(s.X, a.vars[s.Var].demand())
	case ir.Assign, ir.Update:
		a.value(s.Y, a.store(s.X))
	case ir.Each:
		element := a.vars[s.Var].demand()
		if !s.Var.IsReference {
			element = element.behindPointer()
		}
		a.value(s.X, element.and(during))
	case ir.Return:
		if result := a.results[a.fn]; result != nil && s.X != nil {
			a.value(s.X, result.demand())
		} else if s.X != nil {
			a.value(s.X, demand{{returned: 1}, {returned: 2}, {returned: 4}})
		}
	default:
		if s.X != nil {
			a.value(s.X, during)
		}
	}
}

// store notes a write to a place, and returns what is asked of the value.
func (a *escapes) store(place *ir.Expr) demand {
	a.address(place, demand{{changed: true}})
	if root := place.Root(); root.Op == ir.Ref && !root.Var.IsGlobal {
		return a.vars[root.Var].demand()
	}
	return everything
}

// address carries a demand on the address of a place.
func (a *escapes) address(place *ir.Expr, d demand) {
	for _, index := range place.Args[min(1, len(place.Args)):] {
		a.value(index, demand{})
	}
	switch {
	case place.Op == ir.Ref:
		if !place.Var.IsGlobal {
			a.require(a.vars[place.Var], d[0], d.onContent())
		}
	case place.Root() == place:
		a.value(place.Args[0], d)
	default:
		a.address(place.Args[0], d)
	}
}

func (a *escapes) value(e *ir.Expr, d demand) {
	if e.Type == nil || !ir.HasPointers(e.Type) {
		d = demand{}
	}
	switch e.Op {
	case ir.Ref:
		if !e.Var.IsGlobal {
			a.require(a.vars[e.Var], need{}, d)
		}
	case ir.Deref, ir.Index:
		if e.Root() == e {
			d = d.behindPointer()
		}
		a.value(e.Args[0], d)
		if e.Op == ir.Index {
			a.value(e.Args[1], demand{})
		}
	case ir.Addr:
		if e.Brief {
			d = demand{{changed: true}}
		}
		a.address(e.Args[0], d)
	case ir.New:
		a.value(e.Args[0], a.allocate(e, d).demand())
	case ir.Binary: // what is compared by address must stay distinct
		for _, arg := range e.Args {
			a.value(arg, demand{{changed: !ir.Is(arg.Type, types.IsString)}})
		}
	case ir.Seq:
		a.value(e.Args[0], d.and(lifetime{a.now.from, a.now.from}.demand()))
		a.list(e.Body)
	case ir.Lambda:
		a.lambda(e, d)
	case ir.Call:
		a.call(e, d)
	case ir.CallValue:
		a.callValue(e, d)
	case ir.Native:
		a.primitive(e, d)
	default:
		for _, arg := range e.Args {
			a.value(arg, d)
		}
	}
}

func (a *escapes) allocate(e *ir.Expr, d demand) *location {
	if a.sites[e] == nil {
		a.sites[e] = &location{lifetime: a.now, holds: a.now}
	}
	a.require(a.sites[e], d[0], d.onContent())
	return a.sites[e]
}

func (a *escapes) lambda(e *ir.Expr, d demand) {
	if d[0].forever { // it is deferred in a loop or a branch
		for _, v := range e.Func.Captures {
			if v.CapturedByValue() {
				a.require(a.vars[v], need{}, everything)
			} else {
				a.require(a.vars[v], always, everything)
			}
		}
	}
	outer := a.fn
	a.fn = e.Func
	a.list(e.Func.Body)
	a.fn = outer
}

func lambdaBehind(e *ir.Expr) *ir.Func {
	if e.Op == ir.Ref && e.Var.Value != nil {
		return e.Var.Value.Func
	}
	return e.Func
}

func (a *escapes) callValue(e *ir.Expr, d demand) {
	a.value(e.Args[0], demand{})
	fn := lambdaBehind(e.Args[0])
	for i, arg := range e.Args[1:] {
		if fn == nil {
			a.value(arg, everything)
		} else {
			a.value(arg, a.vars[fn.Params[i]].demand())
		}
	}
	if fn != nil {
		a.require(a.results[fn], need{}, d.and(lifetime{a.now.from, a.now.from}.demand()))
	}
}

func (a *escapes) call(e *ir.Expr, result demand) {
	result = result.and(lifetime{a.now.from, a.now.from}.demand())
	for i, arg := range e.Args {
		param := e.Func.Params[i]
		if param.IsDirect {
			if fn := lambdaBehind(arg); fn != nil {
				a.require(a.results[fn], need{}, everything)
			}
			a.value(arg, demand{})
			continue
		}
		d := a.vars[param].demand()
		for level, n := range d {
			d[level] = need{forever: n.forever, changed: n.changed || e.Func.Bridge != nil}
			for shown := range levels {
				if n.returned>>shown&1 != 0 {
					d[level] = d[level].and(result[shown])
				}
			}
		}
		a.value(arg, d)
	}
}

func (a *escapes) primitive(e *ir.Expr, result demand) {
	if e.Is(ir.Make) {
		a.allocate(e, result)
	}
	for i, arg := range e.Args {
		role := e.Primitive.Role(i)
		var d demand
		if role&ir.Shared != 0 {
			d = result
		}
		if role&ir.Changed != 0 {
			d = d.and(demand{{changed: true}})
		}
		if role&ir.Copied != 0 {
			d = d.and(everything.behindPointer())
		}
		switch {
		case role&ir.Stored != 0:
			a.value(arg, everything)
		case role&ir.Place == 0:
			a.value(arg, d)
		case e.Is(ir.Swap):
			a.address(arg.Args[0], d)
		default: // the place holds a slice, and the role is that of its array
			a.address(arg.Args[0], d.behindPointer().and(demand{{changed: true}}))
		}
	}
}
