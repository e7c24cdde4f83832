package build

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// The user's code may use package unsafe only in ways that mean the same in C++, where
// structs, slices and pointers have another layout, in 32-bit code above all.

const unsafeAdvice = "this use of unsafe.Pointer is not supported in C++: index a slice, or use unsafe.String, unsafe.Slice or a cast between pointers to numbers"

// behindPointerCast returns p if e is unsafe.Pointer(p) for a pointer p, and else nil.
func (b *builder) behindPointerCast(e ast.Expr) ast.Expr {
	if cast, ok := ast.Unparen(e).(*ast.CallExpr); ok && b.IsType(cast.Fun) && ir.IsKind(b.TypeOf(cast), types.UnsafePointer) &&
		ir.IsA[*types.Pointer](b.TypeOf(cast.Args[0])) {
		return cast.Args[0]
	}
	return nil
}

func isNumbers(t types.Type) bool {
	if ir.IsA[*types.Array](t) {
		return isNumbers(ir.Elem(t))
	}
	return ir.Is(t, types.IsNumeric|types.IsBoolean)
}

// usersPointerCast builds a conversion from or to unsafe.Pointer.
func (b *builder) usersPointerCast(arg ast.Expr, to types.Type) *ir.Expr {
	pointer := b.behindPointerCast(arg)
	if pointer == nil {
		return unsupported(to, unsafeAdvice)
	}
	switch from := ir.Elem(b.TypeOf(pointer)); {
	case ir.IsKind(to, types.Uintptr): // it can never become a pointer again
		return ir.Reinterpret.Of(to, b.expr(pointer))
	case !ir.IsA[*types.Pointer](to):
	case types.Identical(from.Underlying(), ir.Elem(to).Underlying()):
		return assignable(b.expr(pointer), to)
	case isNumbers(from) && isNumbers(ir.Elem(to)):
		return ir.Alias.Of(to, ir.Reinterpret.Of(to, b.expr(pointer)))
	}
	return unsupported(to, unsafeAdvice)
}

// punnedValue builds the value *(*T)(unsafe.Pointer(p)) where that turns a string into bytes or back, or one
// number into another. For anything else it returns nil.
func (b *builder) punnedValue(e *ast.StarExpr) *ir.Expr {
	cast, ok := ast.Unparen(e.X).(*ast.CallExpr)
	if !ok || !b.fn.IsUsers || !b.IsType(cast.Fun) || b.behindPointerCast(cast.Args[0]) == nil {
		return nil
	}
	pointer, to := b.behindPointerCast(cast.Args[0]), b.TypeOf(e)
	from, path := ir.Elem(b.TypeOf(pointer)), []int(nil)
	if parts := ir.Parts(from); len(parts) == 2 && ir.Is(parts[0].Type(), types.IsString) { // a string with a capacity after it
		from, path = parts[0].Type(), []int{0}
	}
	value := func() *ir.Expr { return fields(ir.DerefOf(b.expr(pointer)), path) }
	switch {
	case ir.IsBytes(from) && ir.Is(to, types.IsString):
		return ir.Alias.Of(to, ir.ViewString.Of(to, value()))
	case ir.Is(from, types.IsString) && ir.IsBytes(to):
		text := b.early(value())
		return ir.Alias.Of(to, ir.FromData.Of(to, ir.Data.Of(types.NewPointer(ir.Elem(to)), text), ir.Length.Of(ir.IntType, text.Clone())))
	case ir.Is(from, types.IsNumeric) && ir.Is(to, types.IsNumeric) && ir.SizeOf(to) <= ir.SizeOf(from):
		return ir.Reinterpret.Of(to, value())
	}
	return nil
}

// place builds what is assigned to or has its address taken, which a punned value cannot stand for.
func (b *builder) place(e ast.Expr) *ir.Expr {
	if star, ok := ast.Unparen(e).(*ast.StarExpr); ok {
		return ir.DerefOf(b.expr(star.X))
	}
	return b.expr(e)
}

// fromData builds unsafe.String or unsafe.Slice.
func (b *builder) fromData(name string, t types.Type, pointer, length *ir.Expr) *ir.Expr {
	if !b.fn.IsUsers {
		return ir.FromData.Of(t, pointer, length)
	}
	pointer, length = b.early(pointer), b.early(assignable(length, ir.IntType))
	b.emit(
		ir.When(ir.Operate(length.Clone(), token.LSS, ir.Int(0)), fail("runtime error: unsafe."+name+": len out of range")),
		ir.When(ir.Join(ir.And, isNil(pointer.Clone()), ir.Operate(length.Clone(), token.GTR, ir.Int(0))),
			fail("runtime error: unsafe."+name+": ptr is nil and len is not zero")),
	)
	return ir.Alias.Of(t, ir.FromData.Of(t, pointer, length))
}
