package build

import (
	"go/ast"
	"go/constant"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/source"
)

// assignable converts x as assignment to a variable of type t does. A nil t leaves it as it is.
func assignable(x *ir.Expr, t types.Type) *ir.Expr {
	switch {
	case t == nil || types.Identical(x.Type, t):
		return x
	case types.IsInterface(t) && !types.IsInterface(x.Type):
		return ir.NewExpr(ir.Box, t, x)
	case x.Op == ir.Lambda || x.Op == ir.Zero:
		x.Type = t
		return x
	}
	return ir.NewExpr(ir.Convert, t, x)
}

// boxedByAddress reports whether Go's compiler needs the address of a value to put it in an interface.
func boxedByAddress(t types.Type) bool {
	size := ir.SizeOf(t)
	switch under := t.Underlying().(type) {
	case *types.Basic:
		return size == 1 || ir.Is(t, types.IsComplex)
	case *types.Struct:
		if under.NumFields() == 1 {
			return boxedByAddress(under.Field(0).Type())
		}
	case *types.Array:
		if under.Len() == 1 {
			return boxedByAddress(under.Elem())
		}
	default:
		return false
	}
	return size != 2 && size != 4 && size != 8 || source.Sizes.Alignof(t) != size
}

func (b *builder) conversion(e *ast.CallExpr) *ir.Expr {
	to, arg := b.TypeOf(e), e.Args[0]
	if b.isNil(arg) || types.IsInterface(to) {
		return b.exprAs(arg, to)
	}
	if value := b.constantOf(arg); value != nil && ir.Is(to, types.IsNumeric) { // to was a type parameter, or the whole would be a constant
		if ir.Is(to, types.IsInteger) {
			value = constant.ToInt(value)
		}
		return ir.Constant(value, to)
	}
	if b.fn.IsUsers && ir.IsKind(to, types.UnsafePointer) != ir.IsKind(b.TypeOf(arg), types.UnsafePointer) {
		return b.usersPointerCast(arg, to)
	}
	x := b.expr(arg)
	switch from := x.Type; {
	case ir.IsKind(from, types.UnsafePointer) || ir.IsKind(to, types.UnsafePointer):
		return ir.Reinterpret.Of(to, x)
	case ir.Is(to, types.IsString) && ir.IsBytes(from):
		return ir.BytesToString.Of(to, x)
	case ir.Is(to, types.IsString) && ir.IsA[*types.Slice](from):
		return ir.RunesToString.Of(to, x)
	case ir.Is(to, types.IsString) && ir.Is(from, types.IsInteger):
		return ir.RuneToString.Of(to, x)
	case ir.Is(from, types.IsString) && ir.IsBytes(to):
		return b.early(ir.StringToBytes.Of(to, x))
	case ir.Is(from, types.IsString) && ir.IsA[*types.Slice](to):
		return b.early(ir.StringToRunes.Of(to, x))
	case ir.Is(from, types.IsFloat) && ir.Is(to, types.IsInteger):
		return floatToInteger(x, to)
	case ir.IsA[*types.Slice](from) && !ir.IsA[*types.Slice](to):
		return sliceToArray(x, to)
	}
	return assignable(x, to)
}

// floatToInteger gives what Go gives on x86-64, where C++ leaves a value out of range undefined.
func floatToInteger(x *ir.Expr, to types.Type) *ir.Expr {
	switch unsigned := ir.Is(to, types.IsUnsigned); {
	case ir.SizeOf(to) == 8 && unsigned:
		x = ir.ToUint64.Of(ir.Uint64Type, x)
	case ir.SizeOf(to) == 8 || ir.SizeOf(to) == 4 && unsigned:
		x = ir.ToInt64.Of(ir.IntType, x)
	default:
		x = ir.ToInt32.Of(ir.RuneType, x)
	}
	return assignable(x, to)
}

func sliceToArray(x *ir.Expr, to types.Type) *ir.Expr {
	switch {
	case ir.IsA[*types.Pointer](to):
		return ir.AsArray.Of(to, x)
	case ir.Len(to) == 0:
		return sequence([]*ir.Stmt{ir.Eval(x)}, ir.ZeroOf(to))
	}
	return ir.Pointee(ir.AsArray.Of(types.NewPointer(to), x))
}
