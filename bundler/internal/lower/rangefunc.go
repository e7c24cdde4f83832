package lower

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/typeset"
)

// yieldType returns the type of the callback that the loop's function takes, or nil
// if the loop is not over a function.
func (f *file) yieldType(loop *ast.RangeStmt) *types.Signature {
	iterator, ok := typeset.Core(f.Info.TypeOf(loop.X)).(*types.Signature)
	if !ok {
		return nil
	}
	return typeset.Core(iterator.Params().At(0).Type()).(*types.Signature)
}

// lowerFuncRanges turns the body of each innermost loop over a function into its callback:
//
//	{ var loop rangeLoop
//	  seq(func(v T) bool { loop.enter(); …; return loop.leave(0) })
//	  if exit := loop.finish(); exit == 2 { return } else if exit == 3 { continue outer } }
//
// What follows the call is ordinary code, which the next run rewrites for the loop around it.
func (f *file) lowerFuncRanges() {
	results := map[*ast.FuncType][]string{}
	lastLowered := token.NoPos
	walk(f.Syntax, func(n ast.Node, around ancestors) {
		loop, ok := n.(*ast.RangeStmt)
		if !ok || f.yieldType(loop) == nil || contains(loop, lastLowered) {
			return
		}
		lastLowered = loop.Pos()
		r := funcRange{file: f, loop: loop, function: around.function(), results: results, state: f.unused("loop")}
		r.lower(around)
	})
}

// A funcRange is one loop over a function while it is rewritten.
type funcRange struct {
	*file
	loop     *ast.RangeStmt
	function *ast.FuncType              // that the loop is in
	results  map[*ast.FuncType][]string // names given to results in this run
	state    string                     // the rangeLoop variable
	deferred string                     // the deferredCalls variable, once the body needs one
	exits    []string                   // the statements that go on with exits firstExit, firstExit+1, …
}

// The ways to leave the body, as rangeLoop numbers them.
const (
	continueExit = iota
	breakExit
	firstExit
)

func (r *funcRange) lower(around ancestors) {
	loop := r.loop
	_, own := r.releaseLabel(around)
	ast.PreorderStack(loop.Body, nil, func(n ast.Node, inside []ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncLit:
			return false
		case *ast.BranchStmt:
			r.rewriteBranch(n, inside, slices.Contains(own, n))
		case *ast.ReturnStmt:
			r.rewriteReturn(n)
		case *ast.DeferStmt:
			r.rewriteDefer(n)
		}
		return true
	})

	header := fmt.Sprintf("{ var %s %s; ", r.state, r.use("rangeLoop"))
	if r.deferred != "" {
		header += fmt.Sprintf("var %[1]s %[2]s; defer %[1]s.run(); ", r.deferred, r.use("deferredCalls"))
	}
	iterator := r.text(loop.X)
	switch loop.X.(type) {
	case *ast.StarExpr, *ast.UnaryExpr:
		iterator = "(" + iterator + ")"
	}
	params, assignment, declared := r.callbackParameters()
	r.Replace(loop.For, loop.Body.Lbrace, header+r.code(loop.For, "%s(func(%s) bool ", iterator, params))
	end := "return " + r.leave(continueExit)
	if !bytes.HasSuffix(bytes.TrimRight(r.Src[:r.offset(loop.Body.Rbrace)], " \t"), []byte("\n")) {
		end = "; " + end
	}
	r.Before(loop.Body.Rbrace, end)
	r.prependToBody(loop.Body, r.state+".enter();"+assignment, declared...)
	r.After(loop.End(), "); "+r.dispatch()+" }")
}

// callbackParameters returns the callback's parameter list, the assignment that a loop
// with "=" starts its body with, and the user's names that the list declares.
func (r *funcRange) callbackParameters() (params, assignment string, declared []string) {
	yield := r.yieldType(r.loop)
	var list, left, right []string
	for i, e := range []ast.Expr{r.loop.Key, r.loop.Value}[:yield.Params().Len()] {
		name := "_"
		if !isBlank(e) && r.loop.Tok == token.DEFINE {
			name = r.text(e)
			declared = append(declared, name)
		} else if !isBlank(e) {
			name = r.unused([]string{"key", "value"}[i])
			left, right = append(left, r.text(e)), append(right, name)
		}
		list = append(list, name+" "+speller{file: r.file, pos: r.loop.For}.parameter(yield, i))
	}
	if left != nil {
		assignment = " " + strings.Join(left, ", ") + " = " + strings.Join(right, ", ") + ";"
	}
	return strings.Join(list, ", "), assignment, declared
}

func (r *funcRange) leave(exit int) string { return fmt.Sprintf("%s.leave(%d)", r.state, exit) }

// exitTo returns the exit after which the statement runs, outside the callback.
func (r *funcRange) exitTo(statement string) int {
	if !slices.Contains(r.exits, statement) {
		r.exits = append(r.exits, statement)
	}
	return firstExit + slices.Index(r.exits, statement)
}

func (r *funcRange) dispatch() string {
	if len(r.exits) == 0 {
		return r.state + ".finish()"
	}
	exit := r.unused("exit")
	branches := make([]string, len(r.exits))
	for i, statement := range r.exits {
		branches[i] = fmt.Sprintf("%s == %d { %s }", exit, firstExit+i, statement)
	}
	return fmt.Sprintf("if %s := %s.finish(); %s", exit, r.state, strings.Join(branches, " else if "))
}

func (r *funcRange) rewriteBranch(branch *ast.BranchStmt, inside []ast.Node, namesLoop bool) {
	exit := continueExit
	switch {
	case branch.Tok == token.FALLTHROUGH, branch.Label == nil && endsInside(branch.Tok, inside):
		return
	case branch.Label != nil && contains(r.loop.Body, r.Info.Uses[branch.Label].Pos()):
		return
	case branch.Label != nil && !namesLoop:
		exit = r.exitTo(branch.Tok.String() + " " + branch.Label.Name)
	case branch.Tok == token.BREAK:
		exit = breakExit
	}
	r.replaceNode(branch, "return "+r.leave(exit))
}

// endsInside reports whether a break or continue without a label belongs to one of the statements.
func endsInside(branch token.Token, statements []ast.Node) bool {
	return slices.ContainsFunc(statements, func(n ast.Node) bool {
		switch n.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			return true
		case *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
			return branch == token.BREAK
		}
		return false
	})
}

// rewriteReturn sets the function's results at once, where its deferred calls see
// them even if the iterator then panics.
func (r *funcRange) rewriteReturn(ret *ast.ReturnStmt) {
	leave := "return " + r.leave(r.exitTo("return"))
	if len(ret.Results) == 0 {
		r.replaceNode(ret, leave)
		return
	}
	r.Replace(ret.Pos(), ret.Pos()+token.Pos(len("return")), strings.Join(r.resultNames(ret.Pos()), ", ")+" =")
	r.After(ret.End(), "; "+leave)
}

// resultNames returns the names that the function's results have at pos, naming any that have none.
func (r *funcRange) resultNames(pos token.Pos) []string {
	list := r.function.Results
	for _, field := range list.List {
		for _, id := range field.Names {
			if id.Name != "_" {
				r.reach(r.Info.Defs[id], pos)
			}
		}
	}
	if names, ok := r.results[r.function]; ok {
		return names
	}
	var names []string
	for _, field := range list.List {
		if field.Names == nil {
			names = append(names, r.fresh("result"))
			r.Before(field.Pos(), names[len(names)-1]+" ")
		}
		for _, id := range field.Names {
			name := id.Name
			if name == "_" {
				name = r.fresh("result")
				r.replaceNode(id, name)
			}
			names = append(names, name)
		}
	}
	if !list.Opening.IsValid() {
		r.Before(list.Pos(), "(")
		r.After(list.End(), ")")
	}
	r.results[r.function] = names
	return names
}
