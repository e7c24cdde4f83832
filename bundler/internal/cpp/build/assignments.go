package build

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// target is the left side of an assignment: a place, a new variable, or neither for a blank.
type target struct {
	place    *ir.Expr
	declares *ir.Var
}

// typ is nil for a blank.
func (t target) typ() types.Type {
	switch {
	case t.declares != nil:
		return t.declares.Type
	case t.place != nil:
		return t.place.Type
	}
	return nil
}

// slot returns the map's operation if the place is an element of one, and else nil.
func (t target) slot() *ir.Expr {
	if t.place != nil && t.place.Op == ir.Deref && t.place.Args[0].Is(ir.MapSlot) {
		return t.place.Args[0]
	}
	return nil
}

// operands returns the pointers, slices, maps and indexes that the place is reached by.
func (t target) operands() (list []*ir.Expr) {
	if slot := t.slot(); slot != nil {
		return slot.Args
	}
	for e := t.place; e != nil; e = e.Args[0] {
		switch {
		case e.Op == ir.Ref:
			return list
		case e.Root() == e:
			return append(slices.Clone(e.Args), list...)
		case e.Op == ir.Index:
			list = slices.Insert(list, 0, e.Args[1])
		}
	}
	return nil
}

func (b *builder) target(e ast.Expr) target {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if e.Name == "_" {
			return target{}
		}
		if v, ok := b.Package.Info.Defs[e].(*types.Var); ok {
			return target{declares: b.local(v)}
		}
	case *ast.IndexExpr:
		if m, ok := b.Underlying(e.X).(*types.Map); ok {
			slot := ir.MapSlot.Of(types.NewPointer(m.Elem()), b.expr(e.X), b.exprAs(e.Index, m.Key()))
			return target{place: ir.Pointee(slot)}
		}
	}
	return target{place: b.place(e)}
}

func (b *builder) valueSpec(spec *ast.ValueSpec) {
	if len(spec.Values) > 0 {
		names := make([]ast.Expr, len(spec.Names))
		for i, name := range spec.Names {
			names[i] = name
		}
		b.assign(names, spec.Values)
		return
	}
	for _, name := range spec.Names {
		if v := b.Var(name); v != nil {
			b.emit(ir.Let(b.local(v), ir.ZeroOf(b.Type(v.Type()))))
		}
	}
}

func (b *builder) assignStatement(s *ast.AssignStmt) {
	if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
		b.assign(s.Lhs, s.Rhs)
		return
	}
	t := b.target(s.Lhs[0])
	b.update(t, s.Tok-token.ADD_ASSIGN+token.ADD, b.expr(s.Rhs[0]))
}

func (b *builder) incDecStatement(s *ast.IncDecStmt) {
	op := map[token.Token]token.Token{token.INC: token.ADD, token.DEC: token.SUB}[s.Tok]
	b.update(b.target(s.X), op, ir.Constant(constant.MakeInt64(1), b.TypeOf(s.X)))
}

func (b *builder) assign(left, right []ast.Expr) {
	b.noteWholeValue(right)
	if len(left) == len(right) && b.assignSpecially(left, right) {
		return
	}
	targets := make([]target, len(left))
	for i, e := range left {
		targets[i] = b.target(e)
	}
	b.store(targets, b.expandedAs(right, func(i int) types.Type { return targets[i].typ() }))
}

// assignSpecially handles the assignments that have a better form than a store.
func (b *builder) assignSpecially(left, right []ast.Expr) bool {
	if len(left) == 2 && b.same(left[0], right[1]) && b.same(left[1], right[0]) && !b.isMapElement(left[0]) && !b.isMapElement(left[1]) &&
		types.Identical(b.TypeOf(left[0]), b.TypeOf(left[1])) {
		b.emit(ir.Eval(ir.Swap.Of(nil, ir.Lend(b.place(left[0])), ir.Lend(b.place(left[1])))))
		return true
	}
	if len(left) > 1 {
		return false
	}
	if v := b.Var(left[0]); v != nil && b.Package.Info.Defs[b.Name(left[0])] == v {
		t := b.Type(v.Type())
		literal := b.sparseLiteral(right[0], t)
		if literal != nil {
			b.emit(ir.Let(b.local(v), ir.ZeroOf(t)))
			b.emit(b.stores(b.variable(v), literal, t)...)
		}
		return literal != nil
	}
	call, ok := ast.Unparen(right[0]).(*ast.CallExpr)
	if !ok || b.Builtin(call.Fun) != "append" || len(call.Args) != 2 || call.Ellipsis != token.NoPos || !b.same(left[0], call.Args[0]) ||
		!ir.IsA[*types.Slice](b.TypeOf(left[0])) {
		return false
	}
	// The slice is read after the calls in the value, but a len in its index comes before them.
	t := b.target(left[0])
	value := b.exprAs(call.Args[1], ir.Elem(t.typ()))
	if t.slot() != nil {
		value = b.early(value)
	}
	b.emit(ir.Eval(ir.Push.Of(nil, ir.Lend(t.place), value)))
	return true
}

func (b *builder) isMapElement(e ast.Expr) bool {
	element, ok := ast.Unparen(e).(*ast.IndexExpr)
	return ok && ir.IsA[*types.Map](b.TypeOf(element.X))
}

// same reports whether two expressions are written alike and call nothing, so that they denote one place.
func (b *builder) same(x, y ast.Expr) bool {
	for node := range ast.Preorder(x) {
		switch node := node.(type) {
		case *ast.CallExpr:
			if !b.IsType(node.Fun) && b.Builtin(node.Fun) != "len" {
				return false
			}
		case *ast.CompositeLit, *ast.FuncLit:
			return false
		case *ast.UnaryExpr:
			if isReceive(node) {
				return false
			}
		case *ast.Ident:
			if b.Package.Info.Defs[node] != nil {
				return false
			}
		}
	}
	return types.ExprString(x) == types.ExprString(y)
}

// store assigns in parallel: whatever an earlier store could change is read first.
func (b *builder) store(targets []target, values []*ir.Expr) {
	afterStore := false
	for i, t := range targets {
		if afterStore {
			for _, operand := range t.operands() {
				operand.Replace(b.early(operand.Detach()))
			}
		}
		switch {
		case t.typ() == nil:
			b.discard(values[i])
		case afterStore && t.slot() == nil && b.staysLate(values[i], targets[:i]):
		case afterStore || t.slot() != nil: // a map gets its key only after the value is there
			values[i] = b.early(values[i])
		}
		afterStore = afterStore || t.place != nil
	}
	for i, t := range targets {
		if t.declares != nil {
			b.emit(ir.Let(t.declares, values[i]))
		} else if t.place != nil {
			b.emit(ir.Set(t.place, values[i]))
		}
	}
}

// update writes x op= y.
func (b *builder) update(t target, op token.Token, y *ir.Expr) {
	slot := t.slot()
	if y = rightOperand(op, y); isPlain(op, y, t.typ()) {
		if slot != nil {
			y = b.early(y)
		}
		b.emit(&ir.Stmt{Kind: ir.Update, X: t.place, Token: op, Y: y})
		return
	}
	for _, operand := range t.operands() {
		if !isRepeatable(operand) {
			operand.Replace(b.early(operand.Detach()))
		}
	}
	current := t.place.Clone()
	if slot != nil {
		current = ir.MapGet.Of(t.typ(), current.Args[0].Args...)
	}
	b.store([]target{t}, []*ir.Expr{arithmetic(current, op, y)})
}

// isRepeatable reports whether e may be cloned, and evaluated twice to the same effect.
func isRepeatable(e *ir.Expr) bool {
	for inner := range ir.AllExprs(ir.Eval(e)) {
		if inner.Op == ir.Lambda || inner.Op == ir.New || inner.Op == ir.Seq || inner.Op == ir.Native {
			return false
		}
	}
	return true
}
