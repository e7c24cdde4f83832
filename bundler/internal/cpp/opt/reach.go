package opt

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/build"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/source"
)

// Reach finds the functions that can run. It starts from the assumption that no type is
// boxed, no verb used and no switch turned on, and skips the code that this rules out.
// What it visits adds facts, so it walks again until they stop growing. Then it makes
// one last walk, which removes what was skipped and gives each boxed type its number.

type reacher struct {
	*simplifier
	*facts
	program *ir.Program
	live    []*ir.Func
	origins map[*ir.Func]origin
	globals []*ir.Var
	isLive  map[*ir.Var]bool
	cases   map[*ir.Func]*typeCases
	checked typeutil.Map
	// isLast is set for the last walk.
	isLast bool

	fn      *ir.Func
	origin  origin
	refusal *ir.Refusal
}

// origin is the user's code that led to a function, and the library function that it called.
type origin struct {
	pos token.Pos
	via *ir.Func
}

func reach(source *build.Program, streams *streams) (*ir.Program, error) {
	p := &ir.Program{Fset: source.Fset, Users: source.Main.Types, Docs: source.Docs, Header: source.Docs[source.Main.Files[0].Name.Pos()]}
	var err error
	if p.Main, p.Exports, err = source.Entry(); err != nil {
		return nil, err
	}
	r := &reacher{
		simplifier: newSimplifier(source, streams), facts: newFacts(), program: p,
		origins: map[*ir.Func]origin{}, isLive: map[*ir.Var]bool{}, cases: map[*ir.Func]*typeCases{},
	}
	for r.grew = true; r.grew && r.refusal == nil; {
		r.grew, r.origin = false, origin{pos: source.Main.Files[0].Name.Pos()}
		r.noteGoroutines()
		for _, fn := range slices.Concat(source.StartUp(r.globals), p.Roots()) {
			r.need(fn)
		}
		for i := 0; i < len(r.live); i++ {
			r.function(r.live[i])
		}
	}
	if r.refusal != nil {
		return nil, r.refusal
	}
	r.isLast = true
	for _, fn := range r.live {
		r.function(fn)
		fn.Body = folder.List(fn.Body)
	}
	p.Start = startOf(source.StartUp(r.globals))
	p.Features.Recovers, p.Features.TracesPanics = r.recovers, source.TracesPanics
	if !r.recovers {
		p.Report = nil
	}
	return p, nil
}

// startOf returns one function that runs the steps.
func startOf(steps []*ir.Func) *ir.Func {
	start := &ir.Func{Name: "initialize"}
	for _, step := range steps {
		if step.Object != nil {
			start.Body = append(start.Body, &ir.Stmt{Kind: ir.Do, Pos: step.Pos, X: step.Call()})
		} else {
			start.Body = append(start.Body, step.Body...)
		}
		start.IsUsers = start.IsUsers || step.IsUsers && len(step.Body) > 0
	}
	return start
}

func (r *reacher) need(fn *ir.Func) {
	if _, isLive := r.origins[fn]; isLive {
		return
	}
	from := r.origin
	if fn.IsUsers {
		from = origin{pos: fn.Pos}
	} else if from.via == nil && fn.Object != nil {
		from.via = fn
	}
	r.origins[fn], r.live = from, append(r.live, fn)
	r.prepare(fn)
}

func (r *reacher) refuse(reason string) {
	if r.origin.via != nil {
		reason = source.Unsupported(source.NameOf(r.origin.via.Object))
	}
	if r.refusal == nil {
		r.refusal = &ir.Refusal{Pos: r.origin.pos, Reason: reason}
	}
}

func (r *reacher) function(fn *ir.Func) {
	r.fn, r.origin = fn, r.origins[fn]
	for _, param := range fn.Params {
		r.checkType(param.Type)
	}
	r.list(&fn.Body)
	if fn.ByType != nil {
		r.byType(fn)
	}
}

// list visits the statements that can run, and reports whether control never passes their end.
func (r *reacher) list(list *[]*ir.Stmt) (ends bool) {
	var kept []*ir.Stmt
	hasMark := ir.HasMark(*list)
	for _, s := range *list {
		if !ends || hasMark || s.Kind == ir.Comment {
			kept, ends = append(kept, s), r.stmt(s) || ends && s.Kind == ir.Comment
		}
	}
	if r.isLast {
		*list = kept
	}
	return ends
}

// skip passes over statements that cannot run.
func (r *reacher) skip(list *[]*ir.Stmt) {
	if r.isLast {
		*list = nil
	}
}

func (r *reacher) stmt(s *ir.Stmt) (ends bool) {
	if r.fn.IsUsers && s.Pos.IsValid() {
		r.origin = origin{pos: s.Pos}
	}
	ends = s.Kind != ir.If && s.Kind != ir.Block && s.Ends()
	r.list(&s.Init)
	if s.Kind == ir.Assign || s.Kind == ir.Update {
		r.place(s.X, s.Kind == ir.Update || !s.Y.IsZero() || s.X.Op == ir.Ref)
		r.expr(s.Y)
		return false
	}
	value, isDecided := false, false
	if s.X != nil {
		value, isDecided = r.decide(s.X)
		r.expr(s.X)
	}
	switch {
	case s.Kind == ir.If && isDecided:
		taken, other := &s.Body, &s.Else
		if !value {
			taken, other = other, taken
		}
		r.skip(other)
		return r.list(taken)
	case s.Kind == ir.If:
		ends = r.list(&s.Body)
		return r.list(&s.Else) && ends
	case s.Kind == ir.Block:
		return r.list(&s.Body) && s.Label == nil
	}
	for _, inner := range s.Lists() {
		if inner != &s.Init {
			r.list(inner)
		}
	}
	return ends
}

// decide returns the value of a condition, if the facts so far settle it.
func (r *reacher) decide(e *ir.Expr) (value, isDecided bool) {
	switch e.Op {
	case ir.Const:
		return e.IsTrue(), e.IsTrue() || e.IsFalse()
	case ir.Ref:
		if obj := tracked(e); obj != nil {
			return r.source.StartsTrue(e.Var), !r.written[obj]
		}
		if v := e.Var; !v.IsGlobal && v.IsFixed() && v.Value != nil && ir.Is(v.Type, types.IsBoolean) {
			return r.decide(v.Value)
		}
	case ir.Seq:
		return r.decide(e.Args[0])
	case ir.Unary:
		value, isDecided = r.decide(e.Args[0])
		return !value, isDecided
	case ir.And, ir.Or:
		decisive := e.Op == ir.Or
		y, yIsDecided := r.decide(e.Args[1])
		if yIsDecided && y == decisive {
			return y, true
		}
		x, xIsDecided := r.decide(e.Args[0])
		return x, xIsDecided && (x == decisive || yIsDecided)
	case ir.Fact:
		return false, !map[ir.FactKind]bool{
			ir.Recovers: r.recovers, ir.ScanErrorsSeen: r.scanErrorsSeen, ir.UsesVerb: r.verbs[e.Index],
			ir.MessagesSeen: r.recovers || r.source.TracesPanics, ir.HasGoroutines: r.concurrent,
		}[e.Fact]
	case ir.TypeIs:
		return false, !slices.ContainsFunc(r.candidates(e.Args[0].Type, r.fn.Operands), e.Accepts)
	case ir.IsNil:
		field := tracked(e.Args[0])
		return true, field != nil && !r.written[field]
	}
	return false, false
}

// place visits what is assigned to or has its address taken.
func (r *reacher) place(e *ir.Expr, changes bool) {
	if obj := tracked(e); obj != nil && changes {
		r.noteWritten(obj)
	}
	switch {
	case e.Op == ir.Ref:
		r.variable(e.Var)
	case e.Root() == e:
		r.expr(e)
	default:
		r.place(e.Args[0], true)
		for _, index := range e.Args[1:] {
			r.expr(index)
		}
	}
}

func (r *reacher) variable(v *ir.Var) {
	r.checkType(v.Type)
	if v.IsGlobal && !r.isLive[v] {
		r.isLive[v], r.globals, r.grew = true, append(r.globals, v), true
	}
}

func (r *reacher) expr(e *ir.Expr) {
	if e.Type != nil {
		r.checkType(e.Type)
	}
	switch e.Op {
	case ir.Unsupported:
		r.refuse(e.Text)
	case ir.Ref:
		r.variable(e.Var)
	case ir.Addr:
		r.place(e.Args[0], true)
		return
	case ir.And, ir.Or, ir.Cond:
		r.choice(e)
		return
	case ir.Lambda:
		r.list(&e.Func.Body)
	case ir.Seq:
		r.list(&e.Body)
	case ir.Native:
		if e.Is(ir.Panic) {
			r.panic(e)
			return
		}
	}
	r.note(e)
	value, isDecided := false, false
	if r.isLast && e.Op != ir.Seq && e.Op != ir.Unary {
		value, isDecided = r.decide(e)
	}
	for _, arg := range e.Args {
		r.expr(arg)
	}
	switch {
	case !r.isLast || e.Op == ir.Const:
	case isDecided:
		e.Replace(after(retyped(ir.Bool(value), e.Type), e.Args...))
	default:
		r.settle(e)
	}
}

// choice visits the operands of And, Or or Cond that can be evaluated.
func (r *reacher) choice(e *ir.Expr) {
	value, isDecided := r.decide(e.Args[0])
	r.expr(e.Args[0])
	for i, arg := range e.Args[1:] {
		runsWhen := e.Op != ir.Or && i == 0
		if !isDecided || value == runsWhen {
			r.expr(arg)
		} else if r.isLast {
			arg.Replace(ir.ZeroOf(arg.Type))
		}
	}
}

// note learns from an expression that can be evaluated.
func (r *reacher) note(e *ir.Expr) {
	switch e.Op {
	case ir.Call:
		if r.need(e.Func); packageOf(e.Func) == "fmt" && packageOf(r.fn) != "fmt" {
			r.noteFmtCall(e)
		}
	case ir.Box, ir.Convert:
		if e.Op == ir.Box {
			r.add(&r.boxed, e.Args[0].Type)
		}
		if r.fn.Operands != ir.AnyOperand && isEmptyInterface(e.Type) {
			r.addOperand(r.fn.Operands, e)
		}
	case ir.Composite:
		for i, field := range ir.Parts(e.Type) {
			if isStreamField(field) && i < len(e.Args) && !e.Args[i].IsZero() {
				r.noteWritten(field)
			}
		}
	case ir.Binary:
		if comparesInterfaces(e) {
			r.needOperators(false)
		}
	case ir.Native:
		r.notePrimitive(e)
	}
}

func (r *reacher) notePrimitive(e *ir.Expr) {
	if readsInput(e) {
		r.learn(&r.readsInput)
	}
	switch e.Primitive {
	case ir.NewFiber:
		r.learn(&r.concurrent)
	case ir.Claim:
		if !r.recovers {
			r.fault = r.source.Import("runtime").Types.Scope().Lookup("Fault").Type()
			r.learn(&r.recovers)
			r.add(&r.boxed, r.fault)
			r.needReport()
		}
	case ir.Hash:
		if ir.Contains(e.Args[1].Type, types.IsInterface) {
			r.needOperators(true)
		}
	case ir.Alias:
		r.program.Features.AliasesMemory = true
	case ir.HeapFigure:
		r.program.Features.Collector = true
	case ir.AsArray, ir.Reinterpret:
		r.program.Features.PunsTypes = r.program.Features.PunsTypes || ir.IsA[*types.Pointer](e.Type)
	}
}

// needOperators sees that interfaces inside other values can be compared, and perhaps hashed.
func (r *reacher) needOperators(hash bool) {
	r.program.Equal = r.source.Equal(ir.AnyType)
	if r.need(r.program.Equal); hash {
		r.program.Hash = r.source.Hash()
		r.need(r.program.Hash)
	}
}

func (r *reacher) needReport() {
	r.program.Report = r.source.Report()
	r.need(r.program.Report)
}

// panic visits a call of panic. In a program that cannot recover, its value is only for the last message.
func (r *reacher) panic(e *ir.Expr) {
	value := e.Args[0]
	isText := value.Op == ir.Box && ir.Is(value.Args[0].Type, types.IsString)
	if isText && !r.recovers && !r.source.TracesPanics {
		if r.expr(value.Args[0]); r.isLast {
			e.Replace(ir.Crash.Of(nil, value.Args[0]))
		}
		return
	}
	// fmt prints the panic of a String method. Its panicText covers the usual types by itself.
	if value.Op == ir.Box && r.fn.IsUsers && !types.Identical(value.Args[0].Type, ir.StringType) && !types.Identical(value.Args[0].Type, ir.IntType) {
		r.addOperand(ir.Printed, value)
	}
	r.expr(value)
	if r.needReport(); r.isLast && !r.recovers {
		e.Replace(r.program.Report.Call(value))
	}
}

// settle puts the final facts into an expression that they do not decide.
func (r *reacher) settle(e *ir.Expr) {
	switch e.Op {
	case ir.Fact:
		e.Replace(ir.Bool(true))
	case ir.Native:
		if e.Is(ir.Alias) {
			e.Replace(e.Args[0])
		}
	case ir.Box:
		e.Index = r.id(e.Args[0].Type)
	case ir.Field:
		if field := tracked(e); field != nil && !r.written[field] {
			e.Replace(ir.ZeroOf(e.Type))
		}
	case ir.TypeIs:
		x := e.Args[0]
		candidates := r.candidates(x.Type, r.fn.Operands)
		var tests []*ir.Expr
		for _, t := range candidates {
			if e.Accepts(t) {
				tests = append(tests, ir.Operate(ir.TypeID.Of(ir.IntType, x.Clone()), token.EQL, ir.Int(r.id(t))))
			}
		}
		if len(tests) == len(candidates) && len(tests) > 1 {
			tests = []*ir.Expr{ir.Not(ir.NewExpr(ir.IsNil, ir.BoolType, x))}
		}
		e.Replace(ir.Join(ir.Or, tests...))
	}
}

// largestObject is what 32-bit g++ can address.
const largestObject = 1<<31 - 1

// checkType refuses a type that C++ cannot have.
func (r *reacher) checkType(t types.Type) {
	if basic, ok := t.(*types.Basic); ok && basic.Kind() != types.Invalid || r.checked.Set(t, true) != nil {
		return
	}
	switch under := t.Underlying().(type) {
	case *types.Basic:
		if under.Kind() == types.Invalid {
			r.refuse("a type used here comes from a package that is not supported in C++")
		}
	case *types.Chan:
		r.checkType(under.Elem())
	case *types.Map:
		r.checkType(under.Key())
		if r.checkType(under.Elem()); ir.Contains(under.Key(), types.IsInterface) {
			r.needOperators(true)
		}
	case *types.Pointer:
		if r.checkType(under.Elem()); ir.IsRecursive(t) {
			r.refuse("a pointer type that points to itself is not supported in C++")
		}
	case interface{ Elem() types.Type }:
		if r.checkType(under.Elem()); r.refusal == nil && ir.Footprint(t) > largestObject {
			r.refuse("an array of 2 GiB or more is not supported in C++")
		}
	}
	for _, part := range ir.Parts(t) {
		r.checkType(part.Type())
	}
}
