package emit

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

func (b *body) builtin(name string, e *ast.CallExpr) code {
	t := b.TypeOf(e)
	switch name {
	case "len", "cap":
		return b.early(b.length(name, e.Args[0]), t)
	case "make":
		return b.early(b.makeCall(e, t), t)
	case "new":
		value := b.zero(elemOf(t))
		if !b.IsType(e.Args[0]) {
			value = b.exprAs(e.Args[0], elemOf(t))
		}
		return b.early(b.allocate(value, elemOf(t), b.Escapes(e)), t)
	case "append":
		return b.appendCall(e, t)
	case "recover":
		return b.effect(apply("goRecover", code{text: b.recovery()}), t)
	case "Sizeof": // not a constant in generic code
		return b.constant(constant.MakeInt64(cppSize(b.TypeOf(e.Args[0]))), t)
	case "print", "println":
		return b.printCall(e, name == "println")
	}
	args, argTypes := b.builtinArguments(name, e)
	switch name {
	case "min", "max":
		return b.early(b.extreme(name, args, t), t)
	case "real", "imag":
		return b.early(member(args[0], name[:2]), t)
	case "complex":
		return b.early(from(b.spell(t)+braces(args...).text, postfix, args...), t)
	case "copy":
		return b.effect(apply("goCopy", args...), t)
	case "delete":
		return b.effect(apply("goDelete", args...), t)
	case "panic":
		b.notePanicked(b.TypeOf(e.Args[0]))
		return b.effect(apply("goPanic", b.panicValue(args[0], b.TypeOf(e.Args[0]))), t)
	case "clear":
		if isA[*types.Map](argTypes[0]) {
			return b.effect(apply("goClearMap", args...), t)
		}
		return b.effect(apply("goClear", args...), t)
	case "String":
		return from("Str{(char*)"+apply("goBits<u8*>", args[0]).text+", long("+args[1].text+")}", postfix, args...)
	case "StringData", "SliceData":
		return prefix("("+b.spell(elemOf(t))+"*)", member(args[0], "p")).loosely()
	case "Slice":
		size := b.pin(args[1], argTypes[1])
		return from(b.spell(t)+braces(args[0], apply("long", size), apply("long", size)).text, postfix, args...)
	}
	b.refuse("the built-in " + name + " is not supported in C++")
	return code{}
}

// builtinArguments translates the arguments to the parameter types that this call has.
func (b *body) builtinArguments(name string, e *ast.CallExpr) ([]code, []types.Type) {
	signature, ok := b.TypeOf(e.Fun).(*types.Signature)
	if !ok {
		b.refuse("the built-in " + name + " is not supported in C++")
	}
	var argTypes []types.Type
	for param := range signature.Params().Variables() {
		argTypes = append(argTypes, param.Type())
	}
	return b.expandedAs(e.Args, func(i int) types.Type { return argTypes[i] }, b.exprAs), argTypes
}

func (b *body) length(name string, arg ast.Expr) code {
	t := b.Underlying(arg)
	if isA[*types.Pointer](t) {
		t = elemOf(t).Underlying()
	}
	switch t := t.(type) {
	case *types.Array:
		b.discard(b.expr(arg))
		return intCode(t.Len())
	case *types.Chan:
		b.refuse("channels are not supported in C++")
	}
	length := invoke(member(b.expr(arg), name))
	length.volatile = length.volatile || isA[*types.Map](t)
	return length
}

func (b *body) makeCall(e *ast.CallExpr, t types.Type) code {
	spelling := b.spell(t.Underlying())
	var sizes []code
	for _, arg := range e.Args[1:] {
		sizes = append(sizes, b.expr(arg))
	}
	if isA[*types.Map](t) {
		for _, hint := range sizes {
			b.discard(hint)
		}
		return b.assignable(code{text: spelling + "::make()"}, t.Underlying(), t)
	}
	if value := b.constantOf(e.Args[1]); value != nil && len(sizes) == 1 {
		n, _ := constant.Int64Val(constant.ToInt(value))
		if sizeOf(elemOf(t)) == 0 && n > largestGlobals {
			b.refuse("an empty value takes a byte in C++, so this slice would not fit in memory")
		}
		if n > 0 && n <= largestTemporary/cppSize(elemOf(t)) && !b.Escapes(e) {
			array := types.NewArray(elemOf(t), n)
			return b.assignable(b.view(b.allocate(b.zero(array), array, false)), t.Underlying(), t)
		}
	}
	return b.assignable(apply("goMake<"+b.spell(elemOf(t))+">", sizes...).mayChange(), t.Underlying(), t)
}

func (b *body) appendCall(e *ast.CallExpr, t types.Type) code {
	if e.Ellipsis != token.NoPos {
		slice := b.exprAs(e.Args[0], t)
		if b.isNil(e.Args[1]) {
			return slice
		}
		return b.effect(apply("goExtend", slice, b.expr(e.Args[1])), t)
	}
	args := b.expandedAs(e.Args, func(i int) types.Type { return []types.Type{t, elemOf(t)}[min(i, 1)] }, b.exprAs)
	switch len(args) {
	case 1:
		return b.early(args[0], t)
	case 2:
		return b.effect(apply("goAppend", args...), t)
	}
	return b.effect(apply("goExtend", args[0], listed("goArgs", b.spell(elemOf(t)), len(args)-1, braces(args[1:]...))), t)
}

func (g *generator) extreme(name string, args []code, t types.Type) code {
	function := map[string]string{"min": "goMin", "max": "goMax"}[name]
	if is(t, types.IsFloat) {
		function += "Float"
	} else if is(t, types.IsString) {
		function += "Str"
	}
	result := g.exact(args[0], t)
	for _, arg := range args[1:] {
		result = apply(function, result, g.exact(arg, t))
	}
	return result
}

// printCall writes to standard error, after what the program has buffered for standard output.
func (b *body) printCall(e *ast.CallExpr, spaced bool) code {
	args, argTypes := b.builtinArguments("print", e)
	var parts []code
	for i, arg := range args {
		if spaced && i > 0 {
			parts = append(parts, stringCode(" "))
		}
		parts = append(parts, b.printed(arg, argTypes[i]))
	}
	end := stringCode("")
	if spaced {
		end = stringCode("\n")
	}
	return b.effect(apply(b.printer(), concatenate(append(parts, end)...)), types.NewTuple())
}

func (g *generator) printer() string {
	return g.helper("print", "goPrint", "void %s(Str _x)", func() string { return g.flushOutput() + "goWrite(2, _x.p, _x.n);" })
}

// printed returns the text that the built-in print gives for c.
func (g *generator) printed(c code, t types.Type) code {
	format := func(function string, args ...code) code {
		return apply(g.function(g.libraryFunc("strconv", function)), args...)
	}
	address := func(pointer code) code {
		return concatenate(stringCode("0x"), format("FormatUint", apply("usize", pointer), intCode(16)))
	}
	switch {
	case is(t, types.IsString):
		return c
	case is(t, types.IsBoolean):
		return format("FormatBool", c)
	case is(t, types.IsUnsigned):
		return format("FormatUint", c, intCode(10))
	case is(t, types.IsInteger):
		return format("FormatInt", c, intCode(10))
	case is(t, types.IsFloat):
		return format("FormatFloat", c, intCode(int('g')), intCode(-1), intCode(8*sizeOf(t)))
	case is(t, types.IsComplex):
		return format("FormatComplex", invoke(member(c, "to<double>")), intCode(int('g')), intCode(-1), intCode(8*sizeOf(t)))
	case isA[*types.Pointer](t):
		return address(member(g.exact(c, t), "p"))
	case isA[*types.Map](t) || isA[*types.Signature](t):
		return address(member(c, "p"))
	}
	name := g.helper("print "+g.spell(t), "goPrinted", "Str %s("+g.spell(t)+" _x)", func() string {
		x := code{text: "_x"}
		if types.IsInterface(t) {
			return "return " + concatenate(stringCode("("), address(member(x, "type")), stringCode(","), address(member(x, "word")), stringCode(")")).text + ";"
		}
		length, capacity := g.printed(member(x, "n"), intType), g.printed(member(x, "c"), intType)
		return "return " + concatenate(stringCode("["), length, stringCode("/"), capacity, stringCode("]"), address(member(x, "p"))).text + ";"
	})
	return apply(name, c)
}
