package opt

import (
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/build"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// Folding works out what needs no knowledge beyond an expression or a list of
// statements. It drops an operand only if evaluating that could not panic.

// isInert reports whether e plainly has no effect and cannot panic.
func isInert(e *ir.Expr) bool {
	switch e.Op {
	case ir.Call, ir.CallMethod, ir.CallValue, ir.Assert, ir.Seq, ir.Unsupported:
		return false
	case ir.Native:
		if e.Primitive.Effects&^(ir.Reads|ir.Allocates) != 0 {
			return false
		}
	case ir.Binary:
		if comparesInterfaces(e) {
			return false
		}
	}
	return !e.Checked && !slices.ContainsFunc(e.Args, func(arg *ir.Expr) bool { return !isInert(arg) })
}

// comparesInterfaces reports whether e compares structs or arrays that hold interfaces, which may panic.
func comparesInterfaces(e *ir.Expr) bool {
	return ir.IsComparison(e.Token) && ir.Contains(e.Args[0].Type, types.IsInterface)
}

// after returns value, having evaluated the dropped operands.
func after(value *ir.Expr, dropped ...*ir.Expr) *ir.Expr {
	var steps []*ir.Stmt
	for _, e := range dropped {
		if !isInert(e) {
			steps = append(steps, ir.Eval(e))
		}
	}
	if steps == nil {
		return value
	}
	return &ir.Expr{Op: ir.Seq, Type: value.Type, Body: steps, Args: []*ir.Expr{value}}
}

// foldExpr simplifies e, whose operands are folded.
func foldExpr(e *ir.Expr) {
	if folded := folded(e); folded != nil {
		e.Replace(folded)
	}
}

func folded(e *ir.Expr) *ir.Expr {
	if len(e.Args) == 0 {
		return nil
	}
	x := e.Args[0]
	switch e.Op {
	case ir.Unary:
		if e.Token == token.NOT && (x.Op == ir.Const || x.Op == ir.Unary) {
			return retyped(ir.Not(x), e.Type)
		}
	case ir.And, ir.Or:
		return foldedLogic(e)
	case ir.Cond:
		if x.Op == ir.Const {
			return e.Args[map[bool]int{true: 1, false: 2}[x.IsTrue()]]
		}
	case ir.Binary:
		if y := e.Args[1]; ir.IsComparison(e.Token) && x.Op == ir.Const && y.Op == ir.Const && x.Var == nil && y.Var == nil && !ir.Is(x.Type, types.IsFloat|types.IsComplex) {
			return ir.Bool(constant.Compare(x.Value, e.Token, y.Value))
		}
	case ir.Deref:
		if x.Op == ir.Addr {
			return x.Args[0]
		}
	case ir.Seq:
		if len(e.Body) == 0 {
			return x
		}
	case ir.Field:
		if x.Op == ir.Composite && e.Index < len(x.Args) && isInert(x) {
			return x.Args[e.Index]
		}
	case ir.IsNil:
		if x.Op == ir.Zero || x.Op == ir.Box {
			return after(ir.Bool(x.Op == ir.Zero), x)
		}
	case ir.Convert, ir.TypeIs, ir.Unbox, ir.Assert:
		return foldedBox(e, x)
	}
	return nil
}

// retyped gives x the type t, which has the same bits.
func retyped(x *ir.Expr, t types.Type) *ir.Expr {
	switch {
	case types.Identical(x.Type, t):
		return x
	case x.Op == ir.Const || x.Op == ir.Zero || x.Op == ir.Box:
		x.Type = t
		return x
	}
	return ir.NewExpr(ir.Convert, t, x)
}

func foldedLogic(e *ir.Expr) *ir.Expr {
	x, y, decisive := e.Args[0], e.Args[1], e.Op == ir.Or
	switch {
	case x.Op == ir.Const && x.IsTrue() == decisive, y.Op == ir.Const && y.IsTrue() != decisive:
		return retyped(x, e.Type)
	case x.Op == ir.Const:
		return retyped(y, e.Type)
	case y.Op == ir.Const:
		return after(retyped(y, e.Type), x)
	}
	return nil
}

// foldedBox answers questions about an interface whose content is in sight.
func foldedBox(e, x *ir.Expr) *ir.Expr {
	if !types.IsInterface(x.Type) || x.Op != ir.Box && x.Op != ir.Zero {
		return nil
	}
	switch {
	case e.Op == ir.Convert && x.Op == ir.Zero:
		return retyped(x, e.Type)
	case e.Op == ir.TypeIs:
		return after(ir.Bool(x.Op == ir.Box && e.Accepts(x.Args[0].Type)), x)
	case x.Op == ir.Zero || !build.Fits(x.Args[0].Type, e.Type):
		return nil
	case types.IsInterface(e.Type):
		return retyped(x, e.Type)
	}
	return x.Args[0]
}

// foldStmts simplifies a list whose parts are folded, and drops what control cannot reach.
func foldStmts(list []*ir.Stmt) (out []*ir.Stmt) {
	keepsScopes, isDead := ir.HasMark(list), false
	var add func(s *ir.Stmt)
	addAll := func(s *ir.Stmt, body []*ir.Stmt) {
		if keepsScopes || ir.HasMark(body) || slices.ContainsFunc(body, hasScope) {
			add(at(s, &ir.Stmt{Kind: ir.Block, Body: body})[0])
			return
		}
		for _, inner := range body {
			add(inner)
		}
	}
	add = func(s *ir.Stmt) {
		// A declaration stays while a later label may need it.
		if isDead = isDead && s.Kind != ir.Mark; isDead && s.Kind != ir.Comment && (!keepsScopes || s.Kind != ir.Declare) {
			return
		}
		switch {
		case s.Kind == ir.If && s.X.Op == ir.Seq && s.X.Args[0].Op == ir.Const:
			steps := at(s, s.X.Body...)
			s.X = s.X.Args[0]
			addAll(s, foldStmts(append(steps, s)))
		case s.Kind == ir.If && s.X.Op == ir.Const:
			addAll(s, map[bool][]*ir.Stmt{true: s.Body, false: s.Else}[s.X.IsTrue()])
		case s.Kind == ir.If && ir.Last(s.Body) == nil && ir.Last(s.Else) == nil:
			add(at(s, ir.Eval(s.X))[0])
		case s.Kind == ir.Loop && s.X != nil && s.X.IsFalse():
			addAll(s, s.Init)
		case s.Kind == ir.Do && isInert(s.X), s.Kind == ir.Block && len(s.Body) == 0:
		case s.Kind == ir.Block && s.Label == nil && !keepsScopes && !ir.HasMark(s.Body) && !slices.ContainsFunc(s.Body, hasScope):
			addAll(s, s.Body)
		default:
			out, isDead = append(out, s), isDead || s.Ends()
		}
	}
	for _, s := range list {
		add(s)
	}
	return out
}

// hasScope reports whether s matters until the end of its block.
func hasScope(s *ir.Stmt) bool {
	return s.Kind == ir.Declare || s.Kind == ir.Defer || s.Kind == ir.DeferScope
}

var folder = ir.Rewriter{Expr: foldExpr, Stmts: foldStmts}

// dropUnusedLabels removes the labels that nothing branches to, and a block's last statement if it only leaves the block.
func dropUnusedLabels(fn *ir.Func) {
	for s := range ir.AllStmts(fn.Body...) {
		if last := ir.Last(s.Body); s.Kind == ir.Block && last != nil && last.Kind == ir.Break && last.Label == s.Label {
			s.Body = slices.DeleteFunc(s.Body, func(inner *ir.Stmt) bool { return inner == last })
		}
	}
	used := map[*ir.Label]bool{}
	for s := range ir.AllStmts(fn.Body...) {
		if s.Kind == ir.Break || s.Kind == ir.Goto {
			used[s.Label] = true
		}
	}
	fn.Body = ir.Rewriter{Stmts: func(list []*ir.Stmt) []*ir.Stmt {
		return slices.DeleteFunc(list, func(s *ir.Stmt) bool {
			if s.Kind == ir.Block && !used[s.Label] {
				s.Label = nil
			}
			return s.Kind == ir.Mark && !used[s.Label]
		})
	}}.List(fn.Body)
}

// foldBitCast turns the value *(*T)(unsafe.Pointer(&x)) of one number into another, so that x needs no address.
func foldBitCast(e *ir.Expr) {
	if e.Op != ir.Deref || !e.Args[0].Is(ir.Reinterpret) || !e.Args[0].Args[0].Is(ir.Reinterpret) {
		return
	}
	if address := e.Args[0].Args[0].Args[0]; address.Op == ir.Addr && address.Args[0].Op == ir.Ref {
		if x := address.Args[0]; ir.Is(x.Type, types.IsNumeric) && ir.Is(e.Type, types.IsNumeric) && ir.SizeOf(x.Type) == ir.SizeOf(e.Type) {
			e.Replace(ir.Reinterpret.Of(e.Type, x))
		}
	}
}
