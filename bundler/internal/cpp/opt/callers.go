package opt

import (
	"cmp"
	"fmt"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// recordCallers gives runtime.Caller and its like something to read. Before each of the user's
// calls that can lead to one of them, the runtime stand-in's trail is set to a new frame on top of
// those that the function was entered with. Each call is still a statement of its own, and func values are not yet resolved.
func recordCallers(p *ir.Program) {
	for _, fn := range p.Funcs {
		if fn.IsUsers {
			giveGoNames(fn, goName(fn), ".func")
		}
	}
	i := slices.IndexFunc(p.Globals, func(v *ir.Var) bool {
		return v.Object != nil && v.Object.Pkg().Path() == "runtime" && v.Name == "trail"
	})
	if i < 0 {
		return
	}
	c := callRecorder{Program: p, trail: p.Globals[i], leads: map[*ir.Func]bool{}, signatures: map[*ir.Func]types.Type{}}
	funcs := slices.Clone(p.Funcs)
	for _, fn := range p.Funcs {
		for e := range ir.AllExprs(fn.Body...) {
			if e.Op == ir.Lambda {
				funcs, c.signatures[e.Func] = append(funcs, e.Func), e.Type.Underlying()
			}
		}
	}
	for known := -1; known < len(c.leads); {
		known = len(c.leads)
		for _, fn := range funcs {
			if c.canLeadThere(fn.Body...) {
				c.leads[fn] = true
			}
		}
	}
	for _, fn := range p.Funcs {
		if fn.IsUsers {
			c.record(fn)
		}
	}
}

type callRecorder struct {
	*ir.Program
	trail *ir.Var
	// leads holds the functions and lambdas whose calls can come to read the trail.
	leads      map[*ir.Func]bool
	signatures map[*ir.Func]types.Type
}

func (c *callRecorder) canLeadThere(list ...*ir.Stmt) (can bool) {
	ir.Visitor{
		Stmt: func(s *ir.Stmt) bool {
			can = can || s.Kind == ir.Defer && c.leads[s.X.Func]
			return !can
		},
		Expr: func(e *ir.Expr) bool {
			switch {
			case e.Op == ir.CallValue:
				for fn := range c.leads {
					can = can || c.signatures[fn] != nil && types.Identical(c.signatures[fn], e.Args[0].Type.Underlying())
				}
			case e.Op == ir.Ref && e.Var == c.trail, e.Op == ir.Call && c.leads[e.Func], e.Is(ir.DeferIn) && c.leads[e.Args[1].Func]:
				can = true
			}
			return e.Op != ir.Lambda
		},
	}.List(list)
	return can
}

// goName returns the name that Go's runtime has for a function.
func goName(fn *ir.Func) string {
	switch {
	case fn.Object == nil:
		return "main.init"
	case fn.Object.Signature().Recv() == nil:
		return "main." + fn.Object.Name()
	case ir.IsA[*types.Pointer](fn.Object.Signature().Recv().Type()):
		return "main.(*" + strings.TrimSuffix(fn.Name, "_"+fn.Object.Name()) + ")." + fn.Object.Name()
	}
	return "main." + strings.TrimSuffix(fn.Name, "_"+fn.Object.Name()) + "." + fn.Object.Name()
}

// giveGoNames names fn, and numbers its literals after that infix.
func giveGoNames(fn *ir.Func, name, infix string) {
	literals := 0
	fn.GoName = name
	ir.Visitor{Expr: func(e *ir.Expr) bool {
		isLiteral := e.Op == ir.Lambda && !e.Func.IsWrapper && !e.Func.IsTable
		if isLiteral {
			literals++
			giveGoNames(e.Func, fmt.Sprint(name, infix, literals), ".")
		}
		return !isLiteral
	}}.List(fn.Body)
}

// record changes fn and its lambdas. Whichever way fn returns, it leaves the trail as it found it,
// since the library and wrappers pass that on to whatever they call next.
func (c *callRecorder) record(fn *ir.Func) {
	callers := &ir.Var{Name: "callers", Type: c.trail.Type}
	var list func(stmts []*ir.Stmt) []*ir.Stmt
	visitor := ir.Visitor{Expr: func(e *ir.Expr) bool {
		switch {
		case e.Op == ir.Lambda && !e.Func.IsWrapper:
			c.record(e.Func)
		case e.Op == ir.Seq:
			e.Body = list(e.Body)
		}
		return e.Inner() == nil
	}}
	list = func(stmts []*ir.Stmt) (out []*ir.Stmt) {
		for _, s := range stmts {
			calls := false
			for _, e := range s.Exprs() {
				calls = calls || c.canLeadThere(ir.Eval(e))
				visitor.Tree(e)
			}
			for _, inner := range s.Lists() {
				*inner = list(*inner)
			}
			if position := c.Fset.Position(s.Pos); calls || s.Kind == ir.Defer && c.leads[s.X.Func] {
				frame := ir.NewExpr(ir.Composite, ir.Elem(c.trail.Type), ir.String(cmp.Or(fn.GoName, "main.init")), ir.String(filepath.Base(position.Filename)), ir.Int(position.Line), callers.Use())
				out = append(out, at(s, ir.Set(c.trail.Use(), ir.NewOf(frame)))...)
			}
			out = append(out, s)
		}
		return out
	}
	if fn.Body = list(fn.Body); c.leads[fn] {
		restore := &ir.Func{Pos: fn.Pos, IsWrapper: true, Body: []*ir.Stmt{ir.Set(c.trail.Use(), callers.Use())}}
		deferred := &ir.Expr{Op: ir.Lambda, Type: types.NewSignatureType(nil, nil, nil, nil, nil, false), Func: restore}
		start := slices.IndexFunc(fn.Body, isClaim) + 1 // a claim stays first, where claimPanics looks for it
		fn.Body = slices.Concat(fn.Body[:start], at(&ir.Stmt{Pos: fn.Pos}, ir.Let(callers, c.trail.Use()), &ir.Stmt{Kind: ir.Defer, X: deferred, Body: fn.Body[start:]}))
	}
}
