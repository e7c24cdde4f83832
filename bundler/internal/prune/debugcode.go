package prune

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"
)

// A Cut is a stretch of source text that has been removed from the syntax tree.
type Cut struct {
	From, To token.Pos
	// Unused are variables that only the removed code read. The file must mention
	// them at From, or it will not compile.
	Unused []string
}

// cutDebugCode removes the statements that the judge build tag switches off: branches
// that flags rule out, and calls of empty functions.
func (m *marker) cutDebugCode(d *Decl) {
	c := cutter{flags: m.flagsIn(d), decl: d}
	d.Inspect(func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.BlockStmt:
			n.List = c.statements(n.List)
		case *ast.CaseClause:
			n.Body = c.statements(n.Body)
		case *ast.CommClause:
			n.Body = c.statements(n.Body)
		case *ast.IfStmt:
			c.emptyDeadBlocks(n)
		case *ast.SwitchStmt:
			c.emptyDeadClauses(n)
		}
		return true
	})
	if len(d.Cuts) > 0 {
		c.findUnused()
	}
}

type cutter struct {
	flags
	decl    *Decl
	removed []removal
}

// A removal is syntax that is gone, with the cut in whose place its variables are in scope.
type removal struct {
	cut      int
	from, to token.Pos
	nodes    []ast.Stmt
}

func (c *cutter) statements(list []ast.Stmt) []ast.Stmt {
	kept := list[:0]
	for i, stmt := range list {
		stmt, returns := c.statement(stmt, list[i+1:])
		if stmt != nil {
			kept = append(kept, stmt)
		}
		if returns {
			break
		}
	}
	return kept
}

// statement returns what is left of stmt, and whether the statements after it were cut too.
func (c *cutter) statement(stmt ast.Stmt, after []ast.Stmt) (left ast.Stmt, cutAfter bool) {
	if c.isIdleCall(stmt) {
		c.cut(stmt.Pos(), stmt.End(), stmt.Pos(), stmt.End(), stmt)
		return nil, false
	}
	branch, ok := stmt.(*ast.IfStmt)
	if !ok || branch.Init != nil {
		return stmt, false
	}
	taken, known := c.decides(branch.Cond)
	if !known || hasLabels(branch) {
		return stmt, false
	}
	condition := &ast.ExprStmt{X: branch.Cond}
	switch {
	case !taken && branch.Else == nil:
		c.cut(branch.Pos(), branch.End(), branch.Pos(), branch.End(), condition, branch.Body)
		return nil, false
	case !taken:
		c.cut(branch.Pos(), branch.Else.Pos(), branch.Pos(), branch.End(), condition, branch.Body)
		return c.statement(branch.Else, after)
	}
	dead, end := []ast.Stmt{condition}, branch.End()
	if branch.Else != nil {
		dead = append(dead, branch.Else)
	}
	if cutAfter = len(after) > 0 && endsInReturn(branch.Body) && !slices.ContainsFunc(after, hasLabels); cutAfter {
		dead, end = append(dead, after...), after[len(after)-1].End()
	}
	c.cut(branch.Pos(), branch.Body.Pos(), branch.Pos(), end, dead...)
	if end > branch.Body.End() {
		c.decl.Cuts = append(c.decl.Cuts, Cut{From: branch.Body.End(), To: end})
	}
	return branch.Body, cutAfter
}

// cut removes the text from..to. The nodes, which lie within first..last, go with it.
func (c *cutter) cut(from, to, first, last token.Pos, nodes ...ast.Stmt) {
	c.removed = append(c.removed, removal{cut: len(c.decl.Cuts), from: first, to: last, nodes: nodes})
	c.decl.Cuts = append(c.decl.Cuts, Cut{From: from, To: to})
}

// emptyDeadBlocks deals with an if statement that has to stay, such as one after an else.
func (c *cutter) emptyDeadBlocks(branch *ast.IfStmt) {
	dead := branch.Body
	if c.isAlways(true, branch.Cond) {
		dead, _ = branch.Else.(*ast.BlockStmt)
	} else if !c.isAlways(false, branch.Cond) {
		return
	}
	// A function may end in this statement only while all its branches return.
	if dead == nil || len(dead.List) == 0 || hasLabels(dead) || branch.Else != nil && c.mayTerminate(dead.List) {
		return
	}
	c.cut(dead.Lbrace+1, dead.Rbrace, dead.Pos(), dead.End(), dead.List...)
	dead.List = nil
}

// emptyDeadClauses does the same for the clauses of a switch that flags rule out.
func (c *cutter) emptyDeadClauses(s *ast.SwitchStmt) {
	hasDefault := slices.ContainsFunc(s.Body.List, func(clause ast.Stmt) bool { return clause.(*ast.CaseClause).List == nil })
	isFallenInto := false
	for _, stmt := range s.Body.List {
		clause := stmt.(*ast.CaseClause)
		isDead := !isFallenInto && clause.List != nil && !slices.ContainsFunc(clause.List, func(e ast.Expr) bool { return c.mayMatch(s.Tag, e) })
		if isDead && len(clause.Body) > 0 && !hasLabels(clause) && (!hasDefault || !c.mayTerminate(clause.Body)) {
			c.cut(clause.Colon+1, clause.End(), clause.Colon, clause.End(), clause.Body...)
			clause.Body = nil
		}
		isFallenInto = false
		for n := range ast.Preorder(clause) {
			branch, ok := n.(*ast.BranchStmt)
			isFallenInto = isFallenInto || ok && branch.Tok == token.FALLTHROUGH
		}
	}
}

func (c *cutter) mayTerminate(list []ast.Stmt) bool {
	switch last := list[len(list)-1].(type) {
	case *ast.AssignStmt, *ast.DeferStmt, *ast.IncDecStmt, *ast.RangeStmt:
		return false
	case *ast.IfStmt:
		return last.Else != nil
	case *ast.ExprStmt:
		call, ok := ast.Unparen(last.X).(*ast.CallExpr)
		return ok && typeutil.Callee(c.Info, call) == types.Universe.Lookup("panic")
	}
	return true
}

// isIdleCall reports whether stmt calls an empty function with harmless arguments.
func (c *cutter) isIdleCall(stmt ast.Stmt) bool {
	expr, ok := stmt.(*ast.ExprStmt)
	if !ok {
		return false
	}
	call, ok := expr.X.(*ast.CallExpr)
	if !ok {
		return false
	}
	callee := typeutil.StaticCallee(c.Info, call)
	if callee == nil || c.declOf[callee] == nil {
		return false
	}
	fn := c.declOf[callee].Func
	return fn.Recv == nil && fn.Body != nil && len(fn.Body.List) == 0 && !hasAnyDirective(fn.Doc) &&
		!hasLabels(stmt) && c.allHarmless(call.Args)
}

func hasAnyDirective(doc *ast.CommentGroup) bool {
	return doc != nil && slices.ContainsFunc(doc.List, func(c *ast.Comment) bool {
		return strings.HasPrefix(c.Text, "//go:") || strings.HasPrefix(c.Text, "//oigo:")
	})
}

// hasLabels reports whether removing stmt could leave a label unused or undefined.
func hasLabels(stmt ast.Stmt) bool {
	for n := range ast.Preorder(stmt) {
		switch n := n.(type) {
		case *ast.LabeledStmt:
			return true
		case *ast.BranchStmt:
			if n.Label != nil {
				return true
			}
		}
	}
	return false
}

func endsInReturn(block *ast.BlockStmt) bool {
	if len(block.List) == 0 {
		return false
	}
	_, ok := block.List[len(block.List)-1].(*ast.ReturnStmt)
	return ok
}

// findUnused fills in Cut.Unused.
func (c *cutter) findUnused() {
	read := c.localsRead()
	for _, r := range c.removed {
		for _, root := range r.nodes {
			for n := range ast.Preorder(root) {
				id, _ := n.(*ast.Ident)
				v, ok := c.Info.Uses[id].(*types.Var)
				if !ok || v.Kind() != types.LocalVar || read[v.Pos()] || r.from <= v.Pos() && v.Pos() < r.to {
					continue
				}
				read[v.Pos()] = true
				c.decl.Cuts[r.cut].Unused = append(c.decl.Cuts[r.cut].Unused, v.Name())
			}
		}
	}
}

// localsRead returns the positions of the variables that the remaining code reads.
// The variables of one type switch share a position, and one read serves them all.
func (c *cutter) localsRead() map[token.Pos]bool {
	read := map[token.Pos]bool{}
	written := map[ast.Expr]bool{}
	c.decl.Inspect(func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			for _, target := range n.Lhs {
				written[ast.Unparen(target)] = n.Tok == token.ASSIGN || n.Tok == token.DEFINE
			}
		case *ast.RangeStmt:
			written[ast.Unparen(n.Key)], written[ast.Unparen(n.Value)] = true, true
		case *ast.Ident:
			if obj := c.Info.Uses[n]; obj != nil && !written[n] {
				read[obj.Pos()] = true
			}
		}
		return true
	})
	return read
}
