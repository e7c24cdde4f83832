// Package opt finds what a program can reach, and makes it cheap.
//
// Each pass is a file that opens with its precondition. None may change what the
// program prints, or where it panics.
package opt

import (
	"github.com/oigo-cp/oigo/bundler/internal/cpp/build"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// passes run in this order on what reach has found.
var passes = []struct {
	name string
	run  func(*ir.Program)
}{
	{"reach", func(*ir.Program) {}},
	{"callers", recordCallers},
	{"closures", convertClosures},
	{"recovery", claimPanics},
	{"boxes", allocateBoxes},
	{"tidy", tidy},
	{"polls", addPolls},
	{"dead", removeDeadCode},
	{"copies", elideCopies},
	{"passing values", sparePassingValues},
	{"strings", appendStringsInPlace},
	{"ranges", removeProvenChecks},
	{"loops", versionLoops},
	{"storage", placeAllocations},
	{"dead again", removeDeadCode},
}

// Optimise returns the program that starts at main, or at a library task's exports. The
// error is an *ir.Refusal if the program reaches something that has no translation.
func Optimise(newSource func() *build.Program) (*ir.Program, error) {
	return optimiseUpTo("", newSource)
}

func optimiseUpTo(lastPass string, newSource func() *build.Program) (*ir.Program, error) {
	p, err := reachWithBestStreams(newSource)
	if err != nil {
		return nil, err
	}
	for _, pass := range passes {
		pass.run(p)
		relink(p)
		if pass.name == lastPass {
			break
		}
	}
	for _, fn := range p.Funcs {
		if err := ir.Verify(fn); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// relink lists the functions and globals that the roots reach, and surveys them.
func relink(p *ir.Program) {
	p.Funcs, p.Globals = nil, nil
	seenFuncs, seenGlobals := map[*ir.Func]bool{}, map[*ir.Var]bool{}
	var visit func(fn *ir.Func)
	var visitor ir.Visitor
	visitor.Expr = func(e *ir.Expr) bool {
		if e.Op == ir.Call {
			visit(e.Func)
		} else if v := e.Var; e.Op == ir.Ref && v.IsGlobal && !seenGlobals[v] {
			if seenGlobals[v] = true; v.Init != nil {
				visitor.Tree(v.Init)
			}
			p.Globals = append(p.Globals, v)
		}
		return true
	}
	visit = func(fn *ir.Func) {
		if !seenFuncs[fn] {
			seenFuncs[fn] = true
			visitor.List(fn.Body)
			p.Funcs = append(p.Funcs, fn)
		}
	}
	for _, root := range p.Roots() {
		visit(root)
	}
	ir.SurveyAll(p)
}

// rewriteAll applies r to every function.
func rewriteAll(p *ir.Program, r ir.Rewriter) {
	for _, fn := range p.Funcs {
		fn.Body = r.List(fn.Body)
	}
}

// substitute replaces each use of the variables in list by what the map's function gives.
func substitute(list []*ir.Stmt, values map[*ir.Var]func() *ir.Expr) {
	if len(values) == 0 {
		return
	}
	ir.Rewriter{Expr: func(e *ir.Expr) {
		switch {
		case e.Op == ir.Ref && values[e.Var] != nil:
			e.Replace(values[e.Var]())
		case e.Op == ir.Addr && !e.Brief:
			e.Replace(ir.AddrOf(e.Args[0]))
		}
	}}.List(list)
}

// through returns the uses of what pointer, which is never nil, points to.
func through(pointer *ir.Var) func() *ir.Expr {
	return func() *ir.Expr { return ir.Pointee(pointer.Use()) }
}

// at gives new statements a position.
func at(s *ir.Stmt, list ...*ir.Stmt) []*ir.Stmt {
	for _, added := range list {
		added.Pos = s.Pos
	}
	return list
}

// returnsOf lists the return statements of fn itself, without those of its lambdas.
func returnsOf(fn *ir.Func) (returns []*ir.Stmt) {
	ir.Visitor{
		Stmt: func(s *ir.Stmt) bool {
			if s.Kind == ir.Return {
				returns = append(returns, s)
			}
			return true
		},
		Expr: func(*ir.Expr) bool { return false },
	}.List(fn.Body)
	return returns
}
