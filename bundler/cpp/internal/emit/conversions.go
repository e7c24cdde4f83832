package emit

import (
	"go/ast"
	"go/types"
)

// assignable converts c from type t as assignment to a variable of type to does.
func (g *generator) assignable(c code, t, to types.Type) code {
	if types.IsInterface(to) && !types.IsInterface(t) {
		return g.box(c, types.Default(t))
	}
	if isRecursive(t) != isRecursive(to) || isRecursive(to) && !types.Identical(t, to) {
		c.short = ""
		return g.cast(g.cast(c, to.Underlying()), to)
	}
	return c
}

// assignable also tells the facts about fmt what that package boxes.
func (b *body) assignable(c code, t, to types.Type) code {
	if !types.Identical(t, to) {
		b.noteBoxed(t, to)
	}
	return b.generator.assignable(c, t, to)
}

// boxedByAddress reports whether Go's compiler needs the address of a value to put it in an interface.
func boxedByAddress(t types.Type) bool {
	size := sizeOf(t)
	switch under := t.Underlying().(type) {
	case *types.Basic:
		return size == 1 || is(t, types.IsComplex)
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
	return size != 2 && size != 4 && size != 8 || alignOf(t) != size
}

func isBytes(t types.Type) bool { return isA[*types.Slice](t) && isKind(elemOf(t), types.Uint8) }

func (b *body) conversion(e *ast.CallExpr) code {
	to, arg := b.TypeOf(e), e.Args[0]
	if b.isNil(arg) || types.IsInterface(to) {
		c := b.exprAs(arg, to)
		c.fixed = false
		return c
	}
	if value := b.constantOf(arg); value != nil && is(to, types.IsNumeric) {
		return b.exact(b.constant(value, to), to) // to was a type parameter, or the whole would be a constant
	}
	x, t := b.expr(arg), b.TypeOf(arg)
	switch {
	case isKind(t, types.UnsafePointer) || isKind(to, types.UnsafePointer):
		return b.unsafeConversion(x, t, to)
	case is(to, types.IsString) && !is(t, types.IsString):
		return stringFrom(x, t)
	case isA[*types.Slice](to) && is(t, types.IsString):
		function := "goRunes"
		if isBytes(to) {
			function = "goBytes"
		}
		return b.early(apply(function, x), to)
	case is(to, types.IsNumeric):
		return b.numericConversion(x, t, to)
	case isA[*types.Slice](t) && !isA[*types.Slice](to):
		return b.sliceToArray(x, to)
	case isA[*types.Pointer](to) && !types.Identical(elemOf(t), elemOf(to)) && (isRecursive(elemOf(t)) || isRecursive(elemOf(to))):
		b.result.PunsTypes = true
		return apply("goBits<"+b.spell(to)+">", x)
	}
	x.fixed = false
	return b.assignable(x, t, to)
}

func stringFrom(x code, t types.Type) code {
	switch {
	case isBytes(t):
		return apply("goStr", x).mayChange()
	case isA[*types.Slice](t):
		return apply("goRunesStr", x).mayChange()
	}
	return apply("goRuneStr", x)
}

func (g *generator) numericConversion(x code, t, to types.Type) code {
	switch {
	case !x.loose && g.spell(t.Underlying()) == g.spell(to.Underlying()):
		return from(x.text, x.prec, x)
	case is(to, types.IsComplex):
		return invoke(member(x, "to<"+g.spell(partOf(to))+">"))
	case is(t, types.IsFloat) && is(to, types.IsInteger):
		switch unsigned := is(to, types.IsUnsigned); {
		case sizeOf(to) == 8 && unsigned:
			return apply("goUint64", x)
		case sizeOf(to) == 8:
			return apply("goInt64", x)
		case sizeOf(to) == 4 && unsigned:
			x = apply("goInt64", x)
		default:
			x = apply("goInt32", x)
		}
	}
	return g.cast(x, to)
}

// partOf returns the type of a complex number's parts.
func partOf(t types.Type) types.Type {
	if isKind(t, types.Complex64) {
		return types.Typ[types.Float32]
	}
	return types.Typ[types.Float64]
}

func (g *generator) sliceToArray(x code, to types.Type) code {
	g.result.PunsTypes = true
	if !g.facts.arraysOverlap {
		g.facts.arraysOverlap, g.facts.grew = true, true
	}
	array, toArray := to.Underlying().(*types.Array)
	if !toArray {
		array = elemOf(to).Underlying().(*types.Array)
	}
	pointer := apply("goAsArray<"+intCode(array.Len()).text+">", x).mayChange()
	switch {
	case !toArray:
		return pointer
	case array.Len() == 0:
		return from("((void)"+x.at(postfix)+", "+g.zero(to).text+")", postfix, x)
	}
	return dereference(pointer)
}

// unsafeConversion serves the standard library; the user's code may not import unsafe.
func (g *generator) unsafeConversion(x code, t, to types.Type) code {
	g.result.PunsTypes = true
	switch {
	case is(t, types.IsInteger):
		return prefix("(void*)", apply("usize", x))
	case is(to, types.IsInteger):
		return apply("u64", apply("usize", x))
	}
	return apply("goBits<"+g.spell(to)+">", x)
}
