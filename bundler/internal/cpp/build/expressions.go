package build

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/mono"
)

// expr builds an expression. For a call with no value, it returns nil.
func (b *builder) expr(e ast.Expr) *ir.Expr {
	e = ast.Unparen(e)
	outer := b.operation
	b.operation = operationPos(e)
	x := b.locate(b.bareExpr(e))
	b.operation = outer
	return x
}

func (b *builder) bareExpr(e ast.Expr) *ir.Expr {
	if saved, ok := b.evaluated[e]; ok {
		return saved[0].Clone()
	}
	if b.constantOf(e) != nil {
		return b.constant(e, b.TypeOf(e))
	}
	if v := b.Var(e); v != nil {
		return b.variable(v)
	}
	if fn := b.Function(e); fn != nil {
		return b.wrapper(b.TypeOf(e), func(args []*ir.Expr) *ir.Expr { return b.program.function(fn).Call(args...) })
	}
	switch e := e.(type) {
	case *ast.FuncLit:
		return b.lambda(e)
	case *ast.CompositeLit:
		return b.literal(e)
	case *ast.SelectorExpr:
		return b.selector(e)
	case *ast.IndexExpr:
		return b.index(e)
	case *ast.StarExpr:
		if value := b.punnedValue(e); value != nil {
			return value
		}
		return ir.DerefOf(b.expr(e.X))
	case *ast.SliceExpr:
		return b.early(b.slicing(e))
	case *ast.TypeAssertExpr:
		return b.assertion(e)
	case *ast.CallExpr:
		return b.call(e)
	case *ast.UnaryExpr:
		return b.unary(e)
	case *ast.BinaryExpr:
		return b.binary(e)
	}
	return unsupported(b.TypeOf(e), "this expression is not supported in C++")
}

func (b *builder) constantOf(e ast.Expr) constant.Value { return b.Package.Info.Types[e].Value }

func (b *builder) isNil(e ast.Expr) bool { return b.Package.Info.Types[e].IsNil() }

func (b *builder) isAddressable(e ast.Expr) bool { return b.Package.Info.Types[e].Addressable() }

// exprAs builds e for assignment to a variable of type t, which is nil for a blank.
func (b *builder) exprAs(e ast.Expr, t types.Type) *ir.Expr {
	if b.isNil(e) {
		return ir.ZeroOf(t)
	}
	x := b.expr(e)
	if t != nil && types.IsInterface(t) && boxedByAddress(x.Type) && !b.isAddressable(e) {
		x = b.early(x) // Go's compiler copies it, to have an address
	}
	return assignable(x, t)
}

// values builds an expression that has several values.
func (b *builder) values(e ast.Expr) (list []*ir.Expr) {
	e = ast.Unparen(e)
	if saved, ok := b.evaluated[e]; ok {
		for _, value := range saved {
			list = append(list, value.Clone())
		}
		return list
	}
	switch e := e.(type) {
	case *ast.IndexExpr:
		m := b.Underlying(e.X).(*types.Map)
		found := b.save(ir.MapFind.Of(types.NewPointer(m.Elem()), b.expr(e.X), b.exprAs(e.Index, m.Key())))
		ok := ir.Not(ir.NewExpr(ir.IsNil, ir.BoolType, found.Use()))
		return []*ir.Expr{ir.NewExpr(ir.Cond, m.Elem(), ok, ir.Pointee(found.Use()), ir.ZeroOf(m.Elem())), ok.Clone()}
	case *ast.TypeAssertExpr:
		x, t := b.early(b.expr(e.X)), b.TypeOf(e.Type)
		ok := holds(x, t)
		return []*ir.Expr{ir.NewExpr(ir.Cond, t, ok, unbox(x.Clone(), t), ir.ZeroOf(t)), ok.Clone()}
	}
	tuple := b.early(b.expr(e))
	for i := range ir.Parts(b.TypeOf(e)) {
		list = append(list, ir.FieldOf(tuple.Clone(), i))
	}
	return list
}

// expandedAs builds a list of expressions, or one with several values, for the given types.
func (b *builder) expandedAs(list []ast.Expr, typeOf func(int) types.Type) (values []*ir.Expr) {
	if len(list) == 1 && ir.IsA[*types.Tuple](b.TypeOf(list[0])) {
		for i, value := range b.values(list[0]) {
			values = append(values, assignable(value, typeOf(i)))
		}
		return values
	}
	for i, e := range list {
		values = append(values, b.exprAs(e, typeOf(i)))
	}
	return values
}

func (b *builder) index(e *ast.IndexExpr) *ir.Expr {
	x := b.expr(e.X)
	switch t := x.Type.Underlying().(type) {
	case *types.Map:
		return ir.MapGet.Of(t.Elem(), x, b.exprAs(e.Index, t.Key()))
	case *types.Pointer:
		x = ir.DerefOf(x)
	}
	element := ir.IndexOf(x, b.integer(e.Index))
	element.Checked = !b.trustsIndexes
	return element
}

// integer builds an index or a size, which as a constant may be written like 1e6.
func (b *builder) integer(e ast.Expr) *ir.Expr {
	if b.constantOf(e) != nil {
		return b.constant(e, ir.IntType)
	}
	return b.expr(e)
}

// fields selects a path of fields, through any pointers on the way.
func fields(x *ir.Expr, path []int) *ir.Expr {
	for _, i := range path {
		if _, isPointer := mono.Pointee(x.Type); isPointer {
			x = ir.DerefOf(x)
		}
		x = ir.FieldOf(x, i)
	}
	return x
}

func (b *builder) selector(e *ast.SelectorExpr) *ir.Expr {
	switch selection := b.Package.Info.Selections[e]; selection.Kind() {
	case types.FieldVal:
		return fields(b.expr(e.X), selection.Index())
	case types.MethodVal:
		return b.methodValue(e)
	}
	return b.methodExpression(e)
}

func (b *builder) slicing(e *ast.SliceExpr) *ir.Expr {
	x, t := b.expr(e.X), types.Default(b.TypeOf(e))
	switch x.Type.Underlying().(type) {
	case *types.Array:
		x = ir.View.Of(t, ir.AddrOf(x))
	case *types.Pointer:
		x = ir.View.Of(t, ir.AddrOf(ir.DerefOf(x)))
	}
	// A bound that is more than a name is evaluated at once.
	bound := func(e ast.Expr) *ir.Expr {
		switch {
		case e == nil:
			return ir.Int(0)
		case b.Var(e) != nil:
			return b.expr(e)
		}
		return b.early(b.integer(e))
	}
	switch {
	case e.Slice3:
		return ir.Slice3.Of(t, x, bound(e.Low), bound(e.High), bound(e.Max))
	case e.High != nil:
		return ir.Slice.Of(t, x, bound(e.Low), bound(e.High))
	case e.Low != nil:
		return ir.SliceFrom.Of(t, x, bound(e.Low))
	}
	return x
}

func (b *builder) unary(e *ast.UnaryExpr) *ir.Expr {
	switch e.Op {
	case token.AND:
		if literal, ok := ast.Unparen(e.X).(*ast.CompositeLit); ok {
			return b.literalAddress(literal, b.TypeOf(literal))
		}
		return ir.AddrOf(b.place(e.X))
	case token.NOT:
		return ir.Not(b.expr(e.X))
	case token.ADD:
		return b.expr(e.X)
	case token.SUB, token.XOR:
		x := b.expr(e.X)
		return &ir.Expr{Op: ir.Unary, Token: e.Op, Type: x.Type, Args: []*ir.Expr{x}}
	}
	return b.receive(e)
}
