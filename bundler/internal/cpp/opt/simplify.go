package opt

import (
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/build"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// Simplifying is what each function gets when it is first reached, before its callees
// count as reached: known values are carried forward, and its calls are made specific.
// A value is carried only out of a variable that never changes, and only if it is made of such.

// simplifier holds what simplifying has done for a whole program.
type simplifier struct {
	source  *build.Program
	streams *streams
	// finished is false for a function while it is being simplified.
	finished map[*ir.Func]bool
	// bindings holds the parameters of a specialised function that its callers have decided.
	bindings map[*ir.Func]map[*ir.Var]*ir.Expr
	clones   map[*ir.Func][]clone
	// boxedResults gives the interface that a function returned, before it came to return the value inside.
	boxedResults map[*ir.Func]types.Type
	// keepsResult marks the functions that were called before they were finished.
	keepsResult map[*ir.Func]bool
}

func newSimplifier(source *build.Program, streams *streams) *simplifier {
	return &simplifier{
		source: source, streams: streams, finished: map[*ir.Func]bool{}, bindings: map[*ir.Func]map[*ir.Var]*ir.Expr{},
		clones: map[*ir.Func][]clone{}, boxedResults: map[*ir.Func]types.Type{}, keepsResult: map[*ir.Func]bool{},
	}
}

// prepare builds and simplifies fn, unless that has begun.
func (s *simplifier) prepare(fn *ir.Func) {
	if _, begun := s.finished[fn]; begun {
		return
	}
	s.finished[fn] = false
	s.source.Build(fn)
	s.simplify(fn)
	if fn.ByType == nil && fn.Bridge == nil && !s.keepsResult[fn] {
		s.unboxResult(fn)
	}
	s.finished[fn] = true
}

func (s *simplifier) simplify(fn *ir.Func) {
	dropUnusedLabels(fn)
	ir.Survey(fn)
	f := &simplifying{simplifier: s, fn: fn, known: map[*ir.Var]*ir.Expr{}}
	fn.Body = f.list(fn.Body)
	dropUnusedLabels(fn)
}

// simplifying is the work on one function.
type simplifying struct {
	*simplifier
	fn    *ir.Func
	known map[*ir.Var]*ir.Expr
	// contexts is made when a call's results need looking into.
	contexts *contexts
}

func (f *simplifying) list(list []*ir.Stmt) (out []*ir.Stmt) {
	for _, s := range list {
		s.Init = f.list(s.Init)
		isCall := (s.Kind == ir.Declare || s.Kind == ir.Do) && s.X.Op == ir.Call
		if isCall && packageOf(s.X.Func) == "fmt" && packageOf(f.fn) != "fmt" {
			for _, arg := range s.X.Args {
				f.expr(arg)
			}
			if typed, ok := f.format(s); ok {
				out = append(out, at(s, typed...)...)
			} else {
				out = append(out, s)
			}
			continue
		}
		for _, e := range s.Exprs() {
			f.expr(e)
		}
		if (s.Kind == ir.Return || s.Kind == ir.Declare) && s.X != nil {
			foldBitCast(s.X)
		}
		for _, inner := range s.Lists() {
			if inner != &s.Init {
				*inner = f.list(*inner)
			}
		}
		if s.Kind != ir.Declare || !f.carry(s) {
			out = append(out, s)
		}
	}
	return foldStmts(out)
}

func packageOf(fn *ir.Func) string {
	if fn.Object == nil || fn.Object.Pkg() == nil {
		return ""
	}
	return fn.Object.Pkg().Path()
}

func (f *simplifying) expr(e *ir.Expr) {
	if inner := e.Inner(); inner != nil {
		*inner = f.list(*inner)
	}
	for _, arg := range e.Args {
		f.expr(arg)
	}
	switch e.Op {
	case ir.Ref:
		if value := f.known[e.Var]; value != nil {
			e.Replace(value.Clone())
		}
	case ir.Call, ir.CallMethod:
		f.call(e)
	default:
		if foldExpr(e); e.Op == ir.Assert {
			e.Replace(f.source.Assertion(e.Args[0].Type, e.Type).Call(e.Args[0]))
		}
	}
}

// mostReboxed bounds how often a large value may be boxed again in place of one variable that holds it.
const mostReboxed = 3

// carry notes the value of a declaration if its uses are better off knowing it, and reports whether the declaration can go.
func (f *simplifying) carry(s *ir.Stmt) bool {
	v, value := s.Var, s.X
	switch {
	case !v.IsFixed():
		return false
	case f.bindings[f.fn][v] != nil, f.isSettled(value) && (v.Name == "" || value.Op != ir.Ref && ir.Is(v.Type, types.IsBoolean) || f.streams.of(value) != ""),
		value.Op == ir.Zero && types.IsInterface(v.Type):
		f.known[v] = value
		return true
	case value.Op != ir.Box || ir.Footprint(value.Args[0].Type) > 8 && v.Uses > mostReboxed:
		return false
	case f.isSettled(value.Args[0]):
		if content := value.Args[0]; content.Op == ir.Ref {
			content.Var.Uses += v.Uses // a temporary no longer has its one use right after it
		}
		f.known[v] = value
		return true
	}
	content := value.Args[0]
	s.Var, s.X = &ir.Var{Name: v.Name, Type: content.Type}, content
	f.known[v] = ir.NewExpr(ir.Box, value.Type, s.Var.Use())
	return false
}

// isSettled reports whether e has the same value wherever it can be seen, and costs nothing.
func (f *simplifying) isSettled(e *ir.Expr) bool {
	return e.Op == ir.Const || e.Op == ir.Ref && !e.Var.IsGlobal && e.Var.IsFixed() || f.streams.of(e) != ""
}

// unboxResult makes a function that always returns an interface with one type inside return that type.
func (s *simplifier) unboxResult(fn *ir.Func) {
	if !returnsInterface(fn) {
		return
	}
	returns := returnsOf(fn)
	if len(returns) == 0 || slices.ContainsFunc(returns, func(r *ir.Stmt) bool {
		return r.X.Op != ir.Box || !types.Identical(r.X.Args[0].Type, returns[0].X.Args[0].Type)
	}) {
		return
	}
	s.boxedResults[fn], fn.Result = fn.Result, returns[0].X.Args[0].Type
	for _, r := range returns {
		r.X = r.X.Args[0]
	}
}

// returnsInterface reports whether fn's one result is an interface other than error, which is nil too often to bother.
func returnsInterface(fn *ir.Func) bool {
	return fn.Result != nil && types.IsInterface(fn.Result) && fn.Result != types.Universe.Lookup("error").Type() && packageOf(fn) != "fmt"
}
