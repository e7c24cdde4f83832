package opt

import (
	"fmt"
	"go/types"
	"maps"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// Effects tell what running some code may change. Variables are told apart by identity,
// and other memory by type: in Go, an element of a []int is never a struct's field, and
// neither is ever the length of a slice.

// cell is a variable, or else all memory that holds one kind of value in one kind of container.
type cell struct {
	variable *ir.Var
	// container is a field's name, or one of the constants below.
	container string
	kind      string
}

const (
	inElement  = "[]"
	inVariable = "var"
	inMap      = "map"
	// inAnything is what a pointer may reach.
	inAnything = "*"
	// inSomething is recorded with every write, for a read through a pointer to look up.
	inSomething = "?"
)

// summary is the effect of some code.
type summary struct {
	flags   ir.Effect
	written map[cell]bool
	// callsParameter is set if it calls a direct parameter, which may do anything.
	callsParameter bool
	// ignoresTypes is set if any memory may be any other.
	ignoresTypes bool
}

// effects holds the summary of each function and lambda.
type effects struct {
	funcs map[*ir.Func]*summary
	// exports are what a judge's function may call back.
	exports []*ir.Func
	// ignoresTypes is set for a program that aliases memory.
	ignoresTypes bool
	// hasGoroutines is set if others run while one waits for input.
	hasGoroutines bool
}

const anyEffect = ir.Reads | ir.Panics | ir.Writes | ir.Acts | ir.Allocates

func analyseEffects(p *ir.Program) *effects {
	fx := &effects{funcs: map[*ir.Func]*summary{}, exports: p.Exports, ignoresTypes: p.Features.AliasesMemory, hasGoroutines: p.Features.Goroutines}
	var funcs []*ir.Func
	for _, fn := range p.Funcs {
		ir.Rewriter{Expr: func(e *ir.Expr) {
			if e.Op == ir.Lambda {
				funcs = append(funcs, e.Func)
			}
		}}.List(fn.Body)
		funcs = append(funcs, fn)
	}
	for changed := true; changed; {
		changed = false
		for _, fn := range funcs {
			old, updated := fx.funcs[fn], fx.ofFunc(fn)
			if old != nil {
				updated.flags |= old.flags
			}
			fx.funcs[fn] = updated
			changed = changed || old == nil || old.flags != updated.flags || len(old.written) != len(updated.written) || old.callsParameter != updated.callsParameter
		}
	}
	return fx
}

func (fx *effects) ofFunc(fn *ir.Func) *summary {
	s := fx.of(fn.Body...)
	if fn.Bridge != nil && fn.Bridge.IsExtern {
		s.flags = anyEffect
		for _, export := range fx.exports {
			s.add(fx.ofCallee(export))
		}
		for _, param := range fn.Params {
			for t := param.Type; ir.IsA[*types.Slice](t); t = ir.Elem(t) {
				s.writeMemory(inElement, ir.Elem(t))
			}
		}
	}
	// What is left is more than a lambda captures: the lambdas that it calls have captures of their own.
	maps.DeleteFunc(s.written, func(c cell, _ bool) bool { return c.variable != nil && c.variable.Owner == fn })
	if s.flags &^= ir.Writes; len(s.written) > 0 || s.flags&ir.Switches != 0 {
		s.flags |= ir.Writes
	}
	if slices.ContainsFunc(fn.Captures, func(v *ir.Var) bool { return !v.IsFixed() }) {
		s.flags |= ir.Reads
	}
	return s
}

// of returns the effect of running the statements, those on local variables included.
func (fx *effects) of(list ...*ir.Stmt) *summary {
	s := &summary{written: map[cell]bool{}, ignoresTypes: fx.ignoresTypes}
	ir.Visitor{
		Stmt: func(st *ir.Stmt) bool {
			switch st.Kind {
			case ir.Assign, ir.Update:
				s.write(st.X)
			case ir.Loop, ir.Goto: // it may never end
				s.flags |= ir.Panics
			case ir.Each:
				s.flags |= ir.Reads
			case ir.Defer:
				s.add(fx.ofValue(st.X))
			}
			return true
		},
		Expr: func(e *ir.Expr) bool {
			fx.addNode(s, e)
			return e.Op != ir.Lambda
		},
	}.List(list)
	return s
}

func (s *summary) add(other *summary) {
	s.flags, s.callsParameter = s.flags|other.flags, s.callsParameter || other.callsParameter
	if s.written != nil {
		maps.Copy(s.written, other.written)
	}
}

// ofValue returns the effect of calling a lambda or a direct variable.
func (fx *effects) ofValue(e *ir.Expr) *summary {
	if e.Op == ir.Ref && e.Var.Value == nil {
		return &summary{callsParameter: true}
	} else if e.Op == ir.Ref {
		e = e.Var.Value
	}
	return fx.ofCallee(e.Func)
}

func (fx *effects) ofCallee(fn *ir.Func) *summary {
	if fx.funcs[fn] == nil {
		return &summary{flags: ir.Panics} // a recursion, which may never end
	}
	return fx.funcs[fn]
}

// addNode adds what e does itself, apart from its operands.
func (fx *effects) addNode(s *summary, e *ir.Expr) {
	if e.Checked || e.Op == ir.Binary && comparesInterfaces(e) {
		s.flags |= ir.Panics
	}
	if fx.ignoresTypes && slices.ContainsFunc(e.Args, func(arg *ir.Expr) bool { return ir.Is(arg.Type, types.IsString) }) {
		s.flags |= ir.Reads
	}
	switch e.Op {
	case ir.Ref:
		if !e.Var.IsStable() {
			s.flags |= ir.Reads
		}
	case ir.Deref:
		s.flags |= ir.Reads
	case ir.Index:
		if ir.IsA[*types.Slice](e.Args[0].Type) {
			s.flags |= ir.Reads
		}
	case ir.New:
		s.flags |= ir.Allocates
	case ir.Addr:
		if e.Brief && s.written != nil {
			s.write(e.Args[0])
		}
	case ir.CallValue:
		s.add(fx.ofValue(e.Args[0]))
	case ir.Call:
		callee := *fx.ofCallee(e.Func)
		callee.callsParameter = false
		s.add(&callee)
		for i, param := range e.Func.Params {
			if param.IsDirect {
				s.add(fx.ofValue(e.Args[i]))
			}
		}
	case ir.Native:
		fx.addPrimitive(s, e)
	}
}

func (fx *effects) addPrimitive(s *summary, e *ir.Expr) {
	s.flags |= e.Primitive.Effects &^ ir.NeverReturns
	if e.Is(ir.DeferIn) {
		s.add(fx.ofValue(e.Args[1]))
	}
	if fx.hasGoroutines && readsInput(e) {
		s.flags |= ir.SuspendFiber.Effects
	}
	if scansText(e) {
		s.flags |= ir.Allocates
	}
	for i, arg := range e.Args {
		if e.Primitive.Role(i)&ir.Changed == 0 || e.Primitive.Effects&ir.Writes == 0 || s.written == nil {
			continue
		}
		t := arg.Type
		if ir.IsA[*types.Pointer](t) {
			if t = ir.Elem(t); !arg.Brief {
				s.writeMemory(inAnything, t)
			}
		}
		switch t.Underlying().(type) {
		case *types.Slice:
			s.writeMemory(inElement, ir.Elem(t))
		case *types.Map:
			s.written[cell{container: inMap}] = true
		}
	}
}

// scansText reports whether e reads a word into a new string or slice.
func scansText(e *ir.Expr) bool {
	return (e.Is(ir.Scan) || e.Is(ir.Scanln) || e.Is(ir.Scanf)) &&
		slices.ContainsFunc(e.Args, func(arg *ir.Expr) bool { return arg.Op != ir.Const && ir.HasPointers(ir.Elem(arg.Type)) })
}

// own returns the flags of e itself, apart from its operands.
func (fx *effects) own(e *ir.Expr) ir.Effect {
	var s summary
	fx.addNode(&s, e)
	return s.effect()
}

func (s *summary) effect() ir.Effect {
	if s.callsParameter {
		return anyEffect
	}
	return s.flags
}

func (s *summary) write(place *ir.Expr) {
	s.flags |= ir.Writes
	switch root := place.Root(); {
	case root.Op == ir.Ref:
		if s.written[cell{variable: root.Var}] = true; !root.Var.IsAddressed {
			return
		}
	case root.Op == ir.Deref && root.Args[0].Is(ir.MapSlot):
		return
	}
	s.writeMemory(containerOf(place), place.Type)
}

func (s *summary) writeMemory(container string, t types.Type) {
	s.written[cell{container: inSomething}] = true
	eachCell(container, t, func(c cell) {
		s.written[c], s.written[cell{container: inSomething, kind: c.kind}] = true, true
	})
}

// changes reports whether the code may change what place holds. The way to the place is another question.
func (s *summary) changes(place *ir.Expr) (changes bool) {
	if root := place.Root(); root.Op == ir.Ref {
		if v := root.Var; s.written[cell{variable: v}] || !v.IsAddressed {
			return s.written[cell{variable: v}] || s.runsUnknownCode() && !v.IsStable()
		}
	}
	eachCell(containerOf(place), place.Type, func(c cell) {
		if c.container == inAnything {
			c.container = inSomething
		}
		changes = changes || s.written[c] || s.written[cell{container: inAnything, kind: c.kind}]
	})
	return changes || s.runsUnknownCode() || s.ignoresTypes && s.written[cell{container: inSomething}]
}

func (s *summary) runsUnknownCode() bool { return s.callsParameter || s.flags&ir.Switches != 0 }

func containerOf(place *ir.Expr) string {
	switch place.Op {
	case ir.Ref:
		return inVariable
	case ir.Index:
		return inElement
	case ir.Field:
		return "." + ir.Parts(place.Args[0].Type)[place.Index].Name()
	}
	return inAnything
}

// eachCell visits the cells of a value of type t in a container.
func eachCell(container string, t types.Type, visit func(cell)) {
	switch {
	case ir.IsA[*types.Array](t):
		eachCell(inElement, ir.Elem(t), visit)
	case ir.IsAggregate(t):
		for _, part := range ir.Parts(t) {
			eachCell("."+part.Name(), part.Type(), visit)
		}
	default:
		visit(cell{container: container, kind: kindOf(t, 3)})
	}
}

// kindOf names t so coarsely that types between whose pointers Go converts have one name.
func kindOf(t types.Type, depth int) string {
	switch under := t.Underlying().(type) {
	case *types.Basic:
		return types.Typ[under.Kind()].Name()
	case *types.Slice:
		if depth > 0 {
			return "[]" + kindOf(under.Elem(), depth-1)
		}
	case *types.Struct:
		names := "struct"
		for field := range under.Fields() {
			names += " " + field.Name()
		}
		return names
	}
	return fmt.Sprintf("%T", t.Underlying())
}
