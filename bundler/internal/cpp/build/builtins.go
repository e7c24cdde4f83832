package build

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// mostEmptyElements bounds a slice of empty values, each of which takes a byte in C++.
const mostEmptyElements = 1 << 30

func (b *builder) builtin(name string, e *ast.CallExpr) *ir.Expr {
	t := types.Default(b.TypeOf(e))
	switch name {
	case "len", "cap":
		return b.early(b.length(name, e.Args[0]))
	case "make":
		return b.early(b.makeCall(e, t))
	case "new":
		if b.IsType(e.Args[0]) {
			return ir.NewOf(ir.ZeroOf(ir.Elem(t)))
		}
		return b.early(ir.NewOf(b.exprAs(e.Args[0], ir.Elem(t))))
	case "append":
		return b.early(b.appendCall(e, t))
	case "recover":
		if b.claim == nil {
			return ir.ZeroOf(t) // an initialiser is never a deferred call
		}
		return b.early(ir.Recover.Of(t, b.claim.Use()))
	case "Sizeof": // not a constant in generic code; the library asks in order to compare addresses
		if b.fn.IsUsers {
			return ir.Constant(constant.MakeInt64(ir.SizeOf(b.TypeOf(e.Args[0]))), t)
		}
		return ir.Constant(constant.MakeInt64(ir.Footprint(b.TypeOf(e.Args[0]))), t)
	case "Add":
		return unsupported(t, unsafeAdvice)
	}
	signature, ok := b.TypeOf(e.Fun).(*types.Signature)
	if !ok {
		return unsupported(t, "the built-in "+name+" is not supported in C++")
	}
	args := b.expandedAs(e.Args, func(i int) types.Type { return types.Default(signature.Params().At(i).Type()) })
	switch name {
	case "min", "max":
		return b.early(extreme(name, args, t))
	case "real":
		return b.early(ir.Real.Of(t, args...))
	case "imag":
		return b.early(ir.Imag.Of(t, args...))
	case "complex":
		return b.early(ir.Complex.Of(t, args...))
	case "copy":
		return b.early(ir.Copy.Of(t, args...))
	case "delete":
		return b.early(ir.MapDelete.Of(nil, args...))
	case "panic":
		return b.early(ir.Panic.Of(nil, args...))
	case "print", "println":
		return b.early(b.printCall(args, name == "println"))
	case "clear":
		if ir.IsA[*types.Map](args[0].Type) {
			return b.early(ir.MapClear.Of(nil, args...))
		}
		return b.early(ir.Clear.Of(nil, args...))
	case "String", "Slice":
		return b.fromData(name, t, args[0], args[1])
	case "StringData", "SliceData":
		if b.fn.IsUsers {
			return ir.Alias.Of(t, ir.Data.Of(t, args...))
		}
		return ir.Data.Of(t, args...)
	case "close":
		return b.early(b.onChannel("Close", args[0]))
	}
	return unsupported(t, "the built-in "+name+" is not supported in C++")
}

func (b *builder) length(name string, arg ast.Expr) *ir.Expr {
	x := b.expr(arg)
	t := x.Type.Underlying()
	if ir.IsA[*types.Pointer](t) {
		t = ir.Elem(t).Underlying()
	}
	switch t := t.(type) {
	case *types.Array:
		b.discard(x)
		return ir.Int(t.Len())
	case *types.Chan:
		return b.onChannel(map[string]string{"len": "Len", "cap": "Cap"}[name], x)
	case *types.Map:
		return ir.MapLength.Of(ir.IntType, x)
	}
	if name == "cap" {
		return ir.Capacity.Of(ir.IntType, x)
	}
	return ir.Length.Of(ir.IntType, x)
}

func (b *builder) makeCall(e *ast.CallExpr, t types.Type) *ir.Expr {
	var sizes []*ir.Expr
	for _, arg := range e.Args[1:] {
		sizes = append(sizes, b.integer(arg))
	}
	switch t.Underlying().(type) {
	case *types.Chan:
		return b.makeChannel(t, sizes)
	case *types.Map:
		for _, hint := range sizes {
			b.discard(hint)
		}
		return ir.MakeMap.Of(t)
	}
	if n, _ := sizes[0].Integer(); n > mostEmptyElements && ir.SizeOf(ir.Elem(t)) == 0 {
		return unsupported(t, "an empty value takes a byte in C++, so this slice would not fit in memory")
	}
	return ir.Make.Of(t, sizes...)
}

func (b *builder) appendCall(e *ast.CallExpr, t types.Type) *ir.Expr {
	if e.Ellipsis != token.NoPos {
		slice := b.exprAs(e.Args[0], t)
		if b.isNil(e.Args[1]) {
			return slice
		}
		return ir.Extend.Of(t, slice, b.expr(e.Args[1]))
	}
	args := b.expandedAs(e.Args, func(i int) types.Type { return []types.Type{t, ir.Elem(t)}[min(i, 1)] })
	switch len(args) {
	case 1:
		return args[0]
	case 2:
		return ir.Append.Of(t, args...)
	}
	return ir.Extend.Of(t, args[0], ir.SliceOf(t, args[1:]))
}

func extreme(name string, args []*ir.Expr, t types.Type) *ir.Expr {
	least, greatest := ir.Min, ir.Max
	if ir.Is(t, types.IsFloat) {
		least, greatest = ir.MinFloat, ir.MaxFloat
	} else if ir.Is(t, types.IsString) {
		least, greatest = ir.MinText, ir.MaxText
	}
	choose := map[string]*ir.Primitive{"min": least, "max": greatest}[name]
	result := args[0]
	for _, arg := range args[1:] {
		result = choose.Of(t, result, arg)
	}
	return result
}

// printCall writes to standard error.
func (b *builder) printCall(args []*ir.Expr, spaced bool) *ir.Expr {
	var parts []*ir.Expr
	for i, arg := range args {
		if spaced && i > 0 {
			parts = append(parts, ir.String(" "))
		}
		parts = append(parts, b.printed(arg))
	}
	if spaced {
		parts = append(parts, ir.String("\n"))
	}
	return ir.WriteErr.Of(nil, concatenate(ir.StringType, append(parts, ir.String(""))...))
}

// printed returns the text that the built-in print gives for x.
func (b *builder) printed(x *ir.Expr) *ir.Expr {
	format := func(function string, args ...*ir.Expr) *ir.Expr {
		fn := b.program.Library("strconv", function)
		for i, param := range fn.Params {
			args[i] = assignable(args[i], param.Type)
		}
		return b.early(fn.Call(args...))
	}
	address := func(word *ir.Expr) *ir.Expr {
		return concatenate(ir.StringType, ir.String("0x"), format("FormatUint", word, ir.Int(16)))
	}
	switch t := x.Type; {
	case ir.Is(t, types.IsString):
		return x
	case ir.Is(t, types.IsBoolean):
		return format("FormatBool", x)
	case ir.Is(t, types.IsUnsigned):
		return format("FormatUint", x, ir.Int(10))
	case ir.Is(t, types.IsInteger):
		return format("FormatInt", x, ir.Int(10))
	case ir.Is(t, types.IsFloat):
		return format("FormatFloat", x, ir.Int(int('g')), ir.Int(-1), ir.Int(8*ir.SizeOf(t)))
	case ir.Is(t, types.IsComplex):
		return format("FormatComplex", x, ir.Int(int('g')), ir.Int(-1), ir.Int(8*ir.SizeOf(t)))
	case types.IsInterface(t):
		x = b.early(x)
		return concatenate(ir.StringType, ir.String("("), address(ir.TypeID.Of(ir.IntType, x)), ir.String(","), address(addressOf(x.Clone())), ir.String(")"))
	case ir.IsA[*types.Slice](t):
		x = b.early(x)
		length, capacity := b.printed(ir.Length.Of(ir.IntType, x)), b.printed(ir.Capacity.Of(ir.IntType, x.Clone()))
		return concatenate(ir.StringType, ir.String("["), length, ir.String("/"), capacity, ir.String("]"), address(addressOf(x.Clone())))
	}
	return address(addressOf(x))
}

// addressOf returns where a pointer, map, func value, slice or interface points, as a number.
func addressOf(x *ir.Expr) *ir.Expr {
	switch x.Type.Underlying().(type) {
	case *types.Signature:
		return ir.NewExpr(ir.Convert, ir.Uint64Type, ir.TypeID.Of(ir.IntType, x))
	case *types.Interface:
		return ir.Word.Of(ir.Uint64Type, x)
	}
	return ir.Reinterpret.Of(ir.Uint64Type, x)
}
