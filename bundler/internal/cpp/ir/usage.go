package ir

import (
	"math"
	"slices"
)

// Usage is how a variable is used. Survey sets it for locals, and SurveyAll for globals too.
type Usage struct {
	// Owner is the function or lambda that declares a local.
	Owner *Func
	// Value is what its declaration gives it. A parameter or the variable of an Each has none.
	Value *Expr
	// Uses counts every mention, and Stores those that only assign to it or to a part.
	Uses, Stores int
	// IsAssigned is set when the whole or a part changes after the declaration, by name.
	IsAssigned bool
	// IsAddressed is set when a pointer to it may be kept.
	IsAddressed bool
	// IsShared is set when a lambda assigns to it from inside.
	IsShared bool
	// InHeader is set for a variable of a loop's header, which each iteration has a copy of.
	InHeader bool

	// Times are positions in the walk; depth is the number of loops around the declaration.
	lastWrite, firstCapture, depth int
}

// IsStable reports whether no call can change v.
func (v *Var) IsStable() bool { return !v.IsAddressed && !v.IsShared && (!v.IsGlobal || !v.IsAssigned) }

// IsFixed reports whether v always has the value that it was declared with.
func (v *Var) IsFixed() bool { return !v.IsAddressed && !v.IsAssigned }

// largestCopied bounds the variables that a lambda holds by value.
const largestCopied = 32

// CapturedByValue reports whether lambdas hold a copy of v, which cannot change once they exist.
func (v *Var) CapturedByValue() bool {
	if v.IsDirect || !v.IsStable() || v.IsAssigned && (v.lastWrite > v.firstCapture || v.Owner.HasGoto) {
		return false
	}
	return Footprint(v.Type) <= largestCopied
}

// Survey works out the Usage of the variables of fn, and what its lambdas capture.
func Survey(fn *Func) { (&surveyor{}).function(fn) }

// SurveyAll surveys every function, and with them the globals.
func SurveyAll(p *Program) {
	for _, v := range p.Globals {
		v.Usage = Usage{}
	}
	s := surveyor{countsGlobals: true}
	for _, v := range p.Globals {
		if v.Init != nil {
			s.expr(v.Init)
		}
	}
	for _, fn := range p.Funcs {
		s.function(fn)
	}
}

type surveyor struct {
	countsGlobals bool
	time          int
	funcs         []*Func
	// loops holds the times at which the enclosing loops began.
	loops []int
	// written waits for the end of the statement, since its lambdas may be made first.
	written []*Var
}

func (s *surveyor) function(fn *Func) {
	fn.Captures, fn.HasGoto = nil, false
	s.funcs = append(s.funcs, fn)
	for _, param := range fn.Params {
		s.declare(param, nil)
	}
	s.list(fn.Body)
	s.funcs = s.funcs[:len(s.funcs)-1]
}

func (s *surveyor) declare(v *Var, value *Expr) {
	v.Usage = Usage{Owner: s.funcs[len(s.funcs)-1], Value: value, depth: len(s.loops), firstCapture: math.MaxInt}
}

func (s *surveyor) list(list []*Stmt) {
	for _, st := range list {
		s.stmt(st)
	}
}

func (s *surveyor) stmt(st *Stmt) {
	s.time++
	pending := len(s.written)
	finish := func() {
		s.time++
		for _, v := range s.written[pending:] {
			v.lastWrite = s.time
		}
		s.written = s.written[:pending]
	}
	switch st.Kind {
	case Declare:
		s.declare(st.Var, st.X)
		s.expr(st.X)
	case Assign, Update:
		s.write(st.X)
		if root := st.X.Root(); root.Op == Ref && s.counts(root.Var) {
			root.Var.Stores++
		}
		s.expr(st.X)
		s.expr(st.Y)
	case Loop:
		s.list(st.Init)
		s.loops = append(s.loops, s.time)
		for _, init := range st.Init {
			if init.Kind == Declare {
				init.Var.InHeader, init.Var.depth = true, len(s.loops)
			}
		}
		// The post statement comes first, as it works on the next iteration's variables.
		s.list(st.Post)
		if st.X != nil {
			s.expr(st.X)
		}
		finish()
		s.list(st.Body)
		s.loops = s.loops[:len(s.loops)-1]
	case Each:
		s.expr(st.X)
		finish()
		s.loops = append(s.loops, s.time)
		s.declare(st.Var, nil)
		s.list(st.Body)
		s.loops = s.loops[:len(s.loops)-1]
	case Goto:
		s.funcs[len(s.funcs)-1].HasGoto = true
	default:
		if st.Kind == DeferScope {
			s.declare(st.Var, nil)
		}
		if st.X != nil {
			s.expr(st.X)
		}
		finish()
		for _, inner := range st.Lists() {
			s.list(*inner)
		}
	}
	finish()
}

func (s *surveyor) counts(v *Var) bool { return !v.IsGlobal || s.countsGlobals }

func (s *surveyor) write(place *Expr) {
	if root := place.Root(); root.Op == Ref && s.counts(root.Var) {
		v := root.Var
		v.IsAssigned = true
		v.IsShared = v.IsShared || !v.IsGlobal && v.Owner != s.funcs[len(s.funcs)-1]
		s.written = append(s.written, v)
	}
}

func (s *surveyor) expr(e *Expr) {
	switch e.Op {
	case Ref:
		if s.counts(e.Var) {
			e.Var.Uses++
		}
		if !e.Var.IsGlobal {
			s.capture(e.Var)
		}
	case Addr:
		if root := e.Args[0].Root(); e.Brief {
			s.write(root)
		} else if root.Op == Ref && s.counts(root.Var) {
			root.Var.IsAddressed = true
		}
	case Lambda:
		s.function(e.Func)
	case Seq:
		s.list(e.Body)
	}
	for _, arg := range e.Args {
		s.expr(arg)
	}
}

func (s *surveyor) capture(v *Var) {
	for _, fn := range slices.Backward(s.funcs) {
		if fn == v.Owner {
			return
		}
		if !slices.Contains(fn.Captures, v) {
			fn.Captures = append(fn.Captures, v)
		}
		since := s.time
		if len(s.loops) > v.depth {
			since = s.loops[v.depth] // a write earlier in that loop comes round again
		}
		v.firstCapture = min(v.firstCapture, since)
	}
}
