package build

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// loop completes and writes a loop whose body starts with what begin writes.
func (b *builder) loop(loop *ir.Stmt, name *types.Label, begin func(), block *ast.BlockStmt) {
	loop.Label = b.within(branchTarget{name: name, isLoop: true}, func() {
		loop.Body = b.collect(func() {
			begin()
			b.block(block)
		})
	})
	b.emit(loop)
}

func (b *builder) forStatement(s *ast.ForStmt, label *types.Label) {
	simple := func(s ast.Stmt) []*ir.Stmt {
		if s == nil {
			return nil
		}
		return b.collect(func() { b.statement(s, nil) })
	}
	loop := &ir.Stmt{Kind: ir.Loop, Init: simple(s.Init)}
	if s.Cond != nil {
		loop.X = b.isolated(func() *ir.Expr { return b.expr(s.Cond) })
	}
	loop.Post = simple(s.Post)
	b.loop(loop, label, func() {}, s.Body)
}

func isUsed(e ast.Expr) bool {
	name, isName := e.(*ast.Ident)
	return e != nil && (!isName || name.Name != "_")
}

// iteration assigns a range clause's variables. A nil value needs no assignment.
func (b *builder) iteration(s *ast.RangeStmt, values ...*ir.Expr) {
	var targets []target
	var converted []*ir.Expr
	for i, e := range []ast.Expr{s.Key, s.Value} {
		if isUsed(e) && values[i] != nil {
			t := b.target(e)
			targets, converted = append(targets, t), append(converted, assignable(values[i], t.typ()))
		}
	}
	b.store(targets, converted)
}

func (b *builder) rangeStatement(s *ast.RangeStmt, label *types.Label) {
	t := types.Default(b.TypeOf(s.X))
	switch under := t.Underlying().(type) {
	case *types.Signature:
		b.rangeFunc(s, label, under)
	case *types.Map:
		entry := &ir.Var{Name: "entry", Type: ir.TupleOf(under.Key(), under.Elem())}
		b.loop(&ir.Stmt{Kind: ir.Each, Var: entry, X: b.expr(s.X)}, label, func() {
			b.iteration(s, ir.FieldOf(entry.Use(), 0), ir.FieldOf(entry.Use(), 1))
		}, s.Body)
	case *types.Basic:
		if ir.Is(t, types.IsString) {
			b.rangeString(s, label)
		} else {
			b.counted(s, label, b.early(b.expr(s.X)), nil)
		}
	case *types.Slice:
		b.rangeSlice(s, label)
	case *types.Chan:
		b.rangeChannel(s, label)
	default:
		b.rangeArray(s, label, t)
	}
}

// counted writes a loop from 0 to limit. The items, if the loop has a value, are an array or a slice.
func (b *builder) counted(s *ast.RangeStmt, label *types.Label, limit, items *ir.Expr) {
	counter := &ir.Var{Name: "i", Type: limit.Type}
	key := counter.Use()
	if s.Tok == token.DEFINE && isUsed(s.Key) && b.isOnlyRead(b.Var(s.Key), s.Body) {
		counter, key = b.local(b.Var(s.Key)), nil
	}
	one := ir.Constant(constant.MakeInt64(1), counter.Type)
	b.loop(&ir.Stmt{
		Kind: ir.Loop,
		Init: []*ir.Stmt{ir.Let(counter, ir.ZeroOf(counter.Type))},
		X:    ir.Operate(counter.Use(), token.LSS, limit),
		Post: []*ir.Stmt{{Kind: ir.Update, X: counter.Use(), Token: token.ADD, Y: one}},
	}, label, func() {
		if items != nil {
			items = ir.IndexOf(items, counter.Use()).Unchecked()
		}
		b.iteration(s, key, items)
	}, s.Body)
}

// isOnlyRead reports whether block plainly never changes the integer variable v.
func (b *builder) isOnlyRead(v *types.Var, block *ast.BlockStmt) bool {
	for node := range ast.Preorder(block) {
		var changed []ast.Expr
		switch node := node.(type) {
		case *ast.AssignStmt:
			changed = node.Lhs
		case *ast.IncDecStmt:
			changed = []ast.Expr{node.X}
		case *ast.RangeStmt:
			changed = []ast.Expr{node.Key, node.Value}
		case *ast.SelectorExpr: // a method may take its address
			changed = []ast.Expr{node.X}
		case *ast.UnaryExpr:
			if node.Op == token.AND {
				changed = []ast.Expr{node.X}
			}
		}
		for _, e := range changed {
			if e != nil && b.Var(e) == v {
				return false
			}
		}
	}
	return true
}

func (b *builder) rangeSlice(s *ast.RangeStmt, label *types.Label) {
	x := b.expr(s.X)
	switch {
	case !isUsed(s.Value):
		b.counted(s, label, b.early(ir.Length.Of(ir.IntType, x)), nil)
	case isUsed(s.Key), s.Tok != token.DEFINE: // calls in the target come before the element is read
		x = b.early(x)
		b.counted(s, label, ir.Length.Of(ir.IntType, x.Clone()), x)
	default:
		b.loop(&ir.Stmt{Kind: ir.Each, Var: b.local(b.Var(s.Value)), X: x}, label, func() {}, s.Body)
	}
}

func (b *builder) rangeArray(s *ast.RangeStmt, label *types.Label, t types.Type) {
	array := t
	if ir.IsA[*types.Pointer](t) {
		array = ir.Elem(t)
	}
	var items *ir.Expr
	if isUsed(s.Value) {
		if items = b.save(b.expr(s.X)).Use(); array != t {
			items = ir.DerefOf(items)
		}
	} else if b.hasCall(s.X) { // only calls are evaluated: even a nil pointer has a length
		b.discard(b.expr(s.X))
	}
	b.counted(s, label, ir.Int(ir.Len(array)), items)
}

func (b *builder) hasCall(e ast.Expr) bool {
	for node := range ast.Preorder(e) {
		if call, ok := node.(*ast.CallExpr); ok && !b.IsType(call.Fun) && b.constantOf(call) == nil || isReceive(node) {
			return true
		}
	}
	return false
}

func (b *builder) rangeString(s *ast.RangeStmt, label *types.Label) {
	text, at := b.early(b.expr(s.X)), &ir.Var{Name: "at", Type: ir.IntType}
	b.loop(&ir.Stmt{
		Kind: ir.Loop,
		Init: []*ir.Stmt{ir.Let(at, ir.Int(0))},
		X:    ir.Operate(at.Use(), token.LSS, ir.Length.Of(ir.IntType, text.Clone())),
	}, label, func() {
		var start *ir.Expr
		if isUsed(s.Key) {
			start = b.early(at.Use())
		}
		b.iteration(s, start, b.early(ir.NextRune.Of(ir.RuneType, text, ir.Lend(at.Use()))))
	}, s.Body)
}
