package lower

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"strings"
)

// copyLoopVariables gives each iteration its own variables, as Go 1.22 does, in the
// loops where a closure or pointer could tell.
func (f *file) copyLoopVariables() {
	if v := f.Syntax.GoVersion; v != "" && version.Compare(v, "go1.22") < 0 {
		return // a build constraint has asked for shared variables
	}
	walk(f.Syntax, func(n ast.Node, around ancestors) {
		switch loop := n.(type) {
		case *ast.RangeStmt:
			if loop.Tok == token.DEFINE && !f.rangesOverInt(loop) && f.yieldType(loop) == nil {
				f.copyIntoBody(loop.Body, f.retained([]ast.Expr{loop.Key, loop.Value}, loop.Body))
			}
		case *ast.ForStmt:
			if init, ok := loop.Init.(*ast.AssignStmt); ok && init.Tok == token.DEFINE {
				f.copyForVariables(loop, init, around)
			}
		}
	})
}

// retained returns those of the declared variables that may outlive an iteration.
func (f *file) retained(declared []ast.Expr, parts ...ast.Node) []types.Object {
	var list []types.Object
	for _, e := range declared {
		if !isBlank(e) {
			if v := f.Info.Defs[e.(*ast.Ident)]; f.usageOf(v, parts...).retains {
				list = append(list, v)
			}
		}
	}
	return list
}

func namesOf(objects []types.Object) []string {
	names := make([]string, len(objects))
	for i, obj := range objects {
		names[i] = obj.Name()
	}
	return names
}

func (f *file) copyIntoBody(body *ast.BlockStmt, variables []types.Object) {
	if names := namesOf(variables); len(names) > 0 {
		list := strings.Join(names, ", ")
		f.prependToBody(body, list+" := "+list+";", names...)
	}
}

func (f *file) copyForVariables(loop *ast.ForStmt, init *ast.AssignStmt, around ancestors) {
	variables := f.retained(init.Lhs, loop.Cond, loop.Post, loop.Body)
	for _, v := range variables {
		if f.usageOf(v, loop.Body).changes || f.usageOf(v, loop.Cond, loop.Post).retains {
			f.chainForVariables(loop, variables, around)
			return
		}
	}
	f.copyIntoBody(loop.Body, variables)
}

// chainForVariables starts each iteration from the variables that the last one left:
//
//	{ i := 0; lastI, started := &i, false
//	  for { i := *lastI; lastI = &i; if started { i++ }; started = true; if !(i < n) { break }; … } }
func (f *file) chainForVariables(loop *ast.ForStmt, variables []types.Object, around ancestors) {
	var pointers, start strings.Builder
	for _, name := range namesOf(variables) {
		last := f.fresh("last" + capitalize(name))
		fmt.Fprintf(&pointers, "%s := &%s; ", last, name)
		fmt.Fprintf(&start, "%[1]s := *%[2]s; %[2]s = &%[1]s; ", name, last)
	}
	if loop.Post != nil {
		started := f.fresh("started")
		pointers.WriteString(f.code(loop.Body.Lbrace, "%s := false; ", started))
		start.WriteString(f.code(loop.Body.Lbrace, "if %[1]s { %[2]s }; %[1]s = true; ", started, f.text(loop.Post)))
	}
	if loop.Cond != nil {
		fmt.Fprintf(&start, "if !(%s) { break }; ", f.text(loop.Cond))
	}
	f.Replace(loop.For, loop.Body.Lbrace, "{ "+f.text(loop.Init)+"; "+pointers.String()+f.moveLabelInside(around)+"for ")
	f.prependToBody(loop.Body, start.String(), namesOf(variables)...)
	f.After(loop.End(), "}")
}

// moveLabelInside prepares a labelled loop for a block around it: goto still starts
// the block, and break and continue name the label that it returns for the loop.
func (f *file) moveLabelInside(around ancestors) string {
	label, branches := f.releaseLabel(around)
	if len(branches) == 0 {
		return ""
	}
	name := f.fresh(label)
	for _, branch := range branches {
		f.replaceNode(branch.Label, name)
	}
	return name + ": "
}

// releaseLabel removes the loop's label unless a goto needs it, and returns it with the
// break and continue statements that name it, which the caller must rewrite.
func (f *file) releaseLabel(around ancestors) (string, []*ast.BranchStmt) {
	labelled, ok := around.up(1).(*ast.LabeledStmt)
	if !ok || labelled.Label.Name == "_" {
		return "", nil
	}
	var branches []*ast.BranchStmt
	jumpedTo := false
	for n := range ast.Preorder(around[1]) {
		if branch, ok := n.(*ast.BranchStmt); ok && branch.Label != nil && f.Info.Uses[branch.Label] == f.Info.Defs[labelled.Label] {
			if branch.Tok == token.GOTO {
				jumpedTo = true
			} else {
				branches = append(branches, branch)
			}
		}
	}
	if !jumpedTo {
		f.Replace(labelled.Pos(), labelled.Colon+1, "")
	}
	return labelled.Label.Name, branches
}
