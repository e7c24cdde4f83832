package build

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

func (b *builder) binary(e *ast.BinaryExpr) *ir.Expr {
	switch {
	case e.Op == token.LAND || e.Op == token.LOR:
		return b.early(b.logical(e))
	case ir.IsComparison(e.Op):
		return b.comparison(e)
	}
	x := b.expr(e.X)
	return arithmetic(x, e.Op, b.expr(e.Y))
}

func (b *builder) logical(e *ast.BinaryExpr) *ir.Expr {
	op := map[token.Token]ir.Op{token.LAND: ir.And, token.LOR: ir.Or}[e.Op]
	operand := func(e ast.Expr) *ir.Expr {
		if inner, ok := ast.Unparen(e).(*ast.BinaryExpr); ok && (inner.Op == token.LAND || inner.Op == token.LOR) && b.constantOf(e) == nil {
			return b.logical(inner)
		}
		return b.expr(e)
	}
	x := operand(e.X)
	return ir.NewExpr(op, types.Default(b.TypeOf(e)), x, b.isolated(func() *ir.Expr { return operand(e.Y) }))
}

// isPlain reports whether the C++ operator means what Go's does, for this right operand.
func isPlain(op token.Token, y *ir.Expr, t types.Type) bool {
	if !ir.Is(t, types.IsInteger) {
		return ir.Is(t, types.IsFloat)
	}
	n, isSmall := y.Integer()
	switch op {
	case token.QUO, token.REM:
		return y.Value != nil && (!isSmall || n != 0 && n != -1)
	case token.SHL, token.SHR:
		return isSmall && n < 8*ir.SizeOf(t)
	}
	return op != token.AND_NOT
}

// rightOperand returns y, as an integer if it is a shift count written as 2.0.
func rightOperand(op token.Token, y *ir.Expr) *ir.Expr {
	if (op == token.SHL || op == token.SHR) && y.Value != nil && !ir.Is(y.Type, types.IsInteger) {
		return ir.Constant(constant.ToInt(y.Value), ir.Uint64Type)
	}
	return y
}

// arithmetic applies op to operands of one type, except that a shift count has a type of its own.
func arithmetic(x *ir.Expr, op token.Token, y *ir.Expr) *ir.Expr {
	switch y = rightOperand(op, y); {
	case ir.Is(x.Type, types.IsString):
		return concatenate(x.Type, x, y)
	case ir.Is(x.Type, types.IsComplex) && op == token.QUO:
		return ir.DivideComplex.Of(x.Type, x, y)
	case op == token.AND_NOT:
		return ir.Operate(x, token.AND, &ir.Expr{Op: ir.Unary, Token: token.XOR, Type: y.Type, Args: []*ir.Expr{y}})
	}
	e := ir.Operate(x, op, y)
	e.Checked = ir.Is(x.Type, types.IsInteger) && !isPlain(op, y, x.Type)
	return e
}

func concatenate(t types.Type, parts ...*ir.Expr) *ir.Expr {
	sum := ir.Concat.Of(t)
	for _, part := range parts {
		switch {
		case !part.Is(ir.Concat):
			sum.Args = append(sum.Args, part)
		case sum.Args == nil:
			sum.Args = part.Args
		default:
			sum.Args = append(sum.Args, part.Args...)
		}
	}
	return sum
}

func (b *builder) comparison(e *ast.BinaryExpr) *ir.Expr {
	x, y := e.X, e.Y
	if b.isNil(x) {
		x, y = y, x
	}
	if !b.isNil(y) {
		left := b.comparand(x)
		return b.compare(left, e.Op, b.comparand(y))
	}
	test := ir.NewExpr(ir.IsNil, ir.BoolType, b.expr(x))
	if e.Op == token.NEQ {
		return ir.Not(test)
	}
	return test
}

// comparand spares string(bytes) its copy, as Go's compiler does.
func (b *builder) comparand(e ast.Expr) *ir.Expr {
	x := b.expr(e)
	switch {
	case x.Is(ir.BytesToString):
		x.Primitive = ir.ViewString
	case ir.IsAggregate(x.Type) && !b.isAddressable(e):
		return b.early(x)
	}
	return x
}

func (b *builder) compare(x *ir.Expr, op token.Token, y *ir.Expr) *ir.Expr {
	t := x.Type
	if types.IsInterface(y.Type) && (!types.IsInterface(t) || types.AssignableTo(t, y.Type)) {
		t = y.Type
	}
	switch {
	case types.IsInterface(t):
		equal := b.program.Equal(t).Call(assignable(x, t), assignable(y, t))
		if op == token.NEQ {
			return ir.Not(equal)
		}
		return equal
	case ir.Is(t, types.IsString) && op != token.EQL && op != token.NEQ:
		return ir.Operate(ir.Compare.Of(ir.IntType, x, y), op, ir.Int(0))
	case ir.IsA[*types.Pointer](t) && ir.SizeOf(ir.Elem(t)) == 0:
		return unsupported(ir.BoolType, "whether pointers to empty values are equal is left open by Go, and is not imitated in C++")
	}
	return ir.Operate(x, op, y)
}
