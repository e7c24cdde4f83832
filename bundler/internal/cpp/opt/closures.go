package opt

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/build"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// A lambda that is only called, or lent to parameters that are only called, stays where it
// is, and C++ knows its type: such a parameter makes its function a template, so a
// comparison is inlined in its sort. The variables and parameters that hold one are direct.
//
// Any other lambda is lifted to a function of its own. Its func value is boxed like an
// interface, with a number for the function and a pointer to what it captures, and is
// called through a switch over the lifted functions of its signature.

// holders decides which variables are direct.
type holders struct {
	// flows lists, for each candidate, those that cannot be direct if it is not.
	flows map[*ir.Var][]*ir.Var
	// inPlace gives the variable that a lambda is for, or nil if the lambda stays anyway.
	inPlace map[*ir.Func]*ir.Var
	// adopted maps the assignment in "var f func(); f = func() {...}" to the declaration.
	adopted map[*ir.Stmt]*ir.Stmt
	cycles  map[*ir.Func]*ir.Func
	// dynamic holds the arguments that a direct parameter needs a lambda around.
	dynamic map[*ir.Expr]*ir.Var
	spoilt  []*ir.Var

	fn      *ir.Func
	lambdas []*ir.Func
	// kept holds the lambdas that outlive their block, to be called by a DeferScope or as a goroutine.
	kept map[*ir.Func]bool
}

func isFunc(t types.Type) bool { return ir.IsA[*types.Signature](t) }

func convertClosures(p *ir.Program) {
	rewriteAll(p, ir.Rewriter{Expr: func(e *ir.Expr) {
		if e.Op == ir.Convert && isFunc(e.Type) {
			e.Replace(e.Args[0])
		}
	}})
	h := &holders{
		flows: map[*ir.Var][]*ir.Var{}, inPlace: map[*ir.Func]*ir.Var{}, adopted: map[*ir.Stmt]*ir.Stmt{},
		cycles: recursiveFuncs(p), dynamic: map[*ir.Expr]*ir.Var{}, kept: map[*ir.Func]bool{},
	}
	for _, fn := range p.Funcs {
		for _, param := range fn.Params {
			param.IsDirect = isFunc(param.Type) && param.IsFixed() && !fn.IsWrapper
		}
	}
	for _, h.fn = range p.Funcs {
		h.list(h.fn.Body)
	}
	h.settle()
	l := &lifter{holders: h}
	for _, fn := range p.Funcs {
		l.fn, l.count = fn, 0
		fn.Body = ir.Rewriter{Expr: l.expr, Stmts: h.adopt}.List(fn.Body)
	}
	for _, d := range l.dispatchers {
		d.fn.Body = switchOnType(d.fn.Params[0], d.clauses, []*ir.Stmt{ir.Eval(ir.Fail.Of(nil, ir.String(build.NilText)))})
	}
}

func (h *holders) list(list []*ir.Stmt) {
	unused := map[*ir.Var]*ir.Stmt{}
	for _, s := range list {
		switch {
		case s.Kind == ir.Declare && s.X.Op == ir.Lambda && s.Var.IsFixed() && !s.Var.InHeader:
			h.bind(s.Var, s.X)
			continue
		case s.Kind == ir.Declare && isFunc(s.Var.Type) && s.X.Op == ir.Zero && s.Var.Stores == 1 && !s.Var.IsAddressed && !s.Var.Owner.HasGoto:
			unused[s.Var] = s
		case s.Kind == ir.Assign && s.X.Op == ir.Ref && s.Y.Op == ir.Lambda && unused[s.X.Var] != nil:
			h.adopted[s] = unused[s.X.Var]
			h.bind(s.X.Var, s.Y)
			continue
		case s.Kind == ir.Defer:
			h.inPlace[s.X.Func] = nil
		}
		h.list(s.Init)
		for _, e := range s.Exprs() {
			h.expr(e)
		}
		for _, inner := range s.Lists() {
			if inner != &s.Init {
				h.list(*inner)
			}
		}
	}
}

func (h *holders) bind(v *ir.Var, lambda *ir.Expr) {
	v.IsDirect, h.inPlace[lambda.Func] = true, v
	h.expr(lambda)
}

func (h *holders) expr(e *ir.Expr) {
	switch e.Op {
	case ir.Ref:
		h.spoilt = append(h.spoilt, e.Var) // also one that is bound only later
	case ir.Seq:
		h.list(e.Body)
	case ir.Lambda:
		h.lambdas = append(h.lambdas, e.Func)
		h.list(e.Func.Body)
		h.lambdas = h.lambdas[:len(h.lambdas)-1]
	}
	for i, arg := range e.Args {
		switch {
		case e.Op == ir.CallValue && i == 0:
			h.lend(arg, nil)
		case e.Op == ir.Call && e.Func.Params[i].IsDirect:
			h.pass(arg, e.Func, e.Func.Params[i])
		case (e.Is(ir.DeferIn) || e.Is(ir.NewFiber)) && arg.Op == ir.Lambda:
			h.inPlace[arg.Func], h.kept[arg.Func] = nil, true
			h.expr(arg)
		default:
			h.expr(arg)
		}
	}
}

func (h *holders) pass(arg *ir.Expr, callee *ir.Func, param *ir.Var) {
	// Passing a new lambda round a cycle would instantiate the template without end.
	isOwnParam := arg.Op == ir.Ref && slices.Contains(h.fn.Params, arg.Var)
	isVariable := arg.Op == ir.Ref && !arg.Var.IsGlobal && (arg.Var.IsFixed() || arg.Var.IsDirect)
	if arg.Op != ir.Lambda && !isVariable || !isOwnParam && h.cycles[callee] != nil && h.cycles[callee] == h.cycles[h.fn] {
		h.spoilt = append(h.spoilt, param)
	} else if isVariable {
		h.dynamic[arg] = param
		if h.cycles[callee] != nil && h.cycles[callee] == h.cycles[h.fn] {
			h.flows[arg.Var] = append(h.flows[arg.Var], param)
		}
	}
	h.lend(arg, param)
}

// lend notes a func value that is called, or passed to param.
func (h *holders) lend(e *ir.Expr, param *ir.Var) {
	switch {
	case e.Op == ir.Lambda:
		h.inPlace[e.Func] = param
		h.expr(e)
	case e.Op != ir.Ref || !e.Var.IsDirect:
		h.expr(e)
	default:
		if param != nil {
			h.flows[param] = append(h.flows[param], e.Var)
		}
		for _, around := range slices.Backward(h.lambdas) {
			if around == e.Var.Owner {
				break
			}
			if holder, stays := h.inPlace[around]; !stays || h.kept[around] {
				h.spoilt = append(h.spoilt, e.Var)
			} else if holder != nil {
				h.flows[holder] = append(h.flows[holder], e.Var)
			}
		}
	}
}

// settle takes directness from whatever depends on a variable that cannot have it.
func (h *holders) settle() {
	done := map[*ir.Var]bool{}
	for len(h.spoilt) > 0 {
		v := h.spoilt[len(h.spoilt)-1]
		if h.spoilt = h.spoilt[:len(h.spoilt)-1]; !done[v] {
			done[v], v.IsDirect, h.spoilt = true, false, append(h.spoilt, h.flows[v]...)
		}
	}
}

// adopt declares a direct variable where it gets its lambda.
func (h *holders) adopt(list []*ir.Stmt) []*ir.Stmt {
	dropped := map[*ir.Stmt]bool{}
	for _, s := range list {
		if declaration := h.adopted[s]; declaration != nil && declaration.Var.IsDirect {
			dropped[declaration] = true
			s.Kind, s.Var, s.X, s.Y = ir.Declare, declaration.Var, s.Y, nil
		}
	}
	return slices.DeleteFunc(list, func(s *ir.Stmt) bool { return dropped[s] })
}

// lifter turns the lambdas that do not stay into functions.
type lifter struct {
	*holders
	dispatchers []*dispatcher
	// count numbers the lambdas of a function, and lastID those of the program.
	count, lastID int
}

// dispatcher calls the func values of one signature.
type dispatcher struct {
	signature types.Type
	fn        *ir.Func
	clauses   []*ir.Case
	// ids holds the number of each function that is used as a value.
	ids map[*ir.Func]int
}

func (l *lifter) dispatcherOf(t types.Type) *dispatcher {
	signature := t.Underlying().(*types.Signature)
	for _, d := range l.dispatchers {
		if types.IdenticalIgnoreTags(d.signature, signature) {
			return d
		}
	}
	fn := &ir.Func{Name: "call", IsWrapper: true, Result: ir.ResultOf(signature), Params: []*ir.Var{{Name: "f", Type: signature}}}
	fn.Params = append(fn.Params, parametersFor(signature)...)
	l.dispatchers = append(l.dispatchers, &dispatcher{signature: signature, fn: fn, ids: map[*ir.Func]int{}})
	return l.dispatchers[len(l.dispatchers)-1]
}

func parametersFor(signature *types.Signature) (params []*ir.Var) {
	for param := range signature.Params().Variables() {
		params = append(params, &ir.Var{Name: "x", Type: param.Type()})
	}
	return params
}

func usesOf(vars []*ir.Var) (list []*ir.Expr) {
	for _, v := range vars {
		list = append(list, v.Use())
	}
	return list
}

func (l *lifter) expr(e *ir.Expr) {
	switch e.Op {
	case ir.Lambda:
		if holder, stays := l.inPlace[e.Func]; !stays || holder != nil && !holder.IsDirect {
			l.lift(e)
		}
	case ir.Native:
		if e.Is(ir.NewFiber) {
			l.liftGoroutine(e)
		}
	case ir.CallValue:
		if callee := e.Args[0]; callee.Op != ir.Lambda && (callee.Op != ir.Ref || !callee.Var.IsDirect) {
			e.Replace(l.dispatcherOf(callee.Type).fn.Call(e.Args...))
		}
	case ir.Ref:
		if param := l.dynamic[e]; param != nil && param.IsDirect && !e.Var.IsDirect {
			d := l.dispatcherOf(e.Type)
			fn := &ir.Func{IsWrapper: true, Result: d.fn.Result, Params: parametersFor(d.signature.(*types.Signature))}
			fn.Body = ir.Returning(d.fn.Call(append([]*ir.Expr{e.Detach()}, usesOf(fn.Params)...)...))
			e.Replace(&ir.Expr{Op: ir.Lambda, Type: e.Type, Func: fn})
		}
	}
}

// name gives a lambda the name that it has as a function.
func (l *lifter) name(fn *ir.Func) {
	l.count++
	fn.Name = fmt.Sprint(l.fn.Name, "_func", l.count)
	if holder := l.inPlace[fn]; holder != nil && holder.Name != "" {
		fn.Name = l.fn.Name + "_" + holder.Name
	}
}

// lift replaces a lambda by the func value for it.
func (l *lifter) lift(e *ir.Expr) {
	fn, d := e.Func, l.dispatcherOf(e.Type)
	l.name(fn)
	args, content := usesOf(d.fn.Params[1:]), ir.Int(0)
	if len(fn.Captures) > 0 {
		content = ir.NewOf(closeOver(fn))
		args = slices.Insert(args, 0, ir.NewExpr(ir.Unbox, content.Type, d.fn.Params[0].Use()))
	} else if call := onlyCall(fn); call != nil {
		fn = call
	}
	if d.ids[fn] == 0 {
		l.lastID++
		d.ids[fn], d.clauses = l.lastID, append(d.clauses, &ir.Case{Values: []*ir.Expr{ir.Int(l.lastID)}, Body: ir.Returning(fn.Call(args...))})
	}
	e.Replace(&ir.Expr{Op: ir.Box, Type: e.Type, Index: d.ids[fn], Text: fn.Name, Args: []*ir.Expr{content}})
}

// onlyCall returns the function that a wrapper hands all its parameters to, as they are, or nil.
func onlyCall(fn *ir.Func) *ir.Func {
	if !fn.IsWrapper || len(fn.Body) == 0 || fn.Body[0].X == nil || fn.Body[0].X.Op != ir.Call {
		return nil
	}
	call := fn.Body[0].X
	if !slices.EqualFunc(call.Args, fn.Params, func(arg *ir.Expr, param *ir.Var) bool { return arg.Op == ir.Ref && arg.Var == param }) {
		return nil
	}
	return call.Func
}

// closeOver gives fn a first parameter that points to what it captures, and returns the value for that.
func closeOver(fn *ir.Func) *ir.Expr {
	var fields []*types.Var
	var values []*ir.Expr
	var copies []*ir.Var
	inside := map[*ir.Var]func() *ir.Expr{}
	for _, v := range fn.Captures {
		value, copied := v.Use(), &ir.Var{Name: v.Name, Type: v.Type}
		if inside[v] = copied.Use; !v.CapturedByValue() {
			value = ir.AddrOf(value)
			copied.Type, copied.IsReference, inside[v] = value.Type, true, through(copied)
		}
		name := v.Name
		if name == "" || slices.ContainsFunc(fields, func(field *types.Var) bool { return field.Name() == name }) {
			name = fmt.Sprint(name, "_", len(fields))
		}
		fields, values, copies = append(fields, types.NewField(token.NoPos, nil, name, value.Type, false)), append(values, value), append(copies, copied)
	}
	captured := types.NewNamed(types.NewTypeName(token.NoPos, nil, fn.Name+"_captures", nil), types.NewStruct(fields, nil), nil)
	pointer := &ir.Var{Name: "captured", Type: types.NewPointer(captured)}
	substitute(fn.Body, inside)
	var prologue []*ir.Stmt
	for i, copied := range copies {
		prologue = append(prologue, &ir.Stmt{Kind: ir.Declare, Pos: fn.Pos, Var: copied, X: ir.FieldOf(through(pointer)(), i)})
	}
	fn.Params, fn.Body, fn.Captures = slices.Insert(fn.Params, 0, pointer), append(prologue, fn.Body...), nil
	return ir.NewExpr(ir.Composite, captured, values...)
}
