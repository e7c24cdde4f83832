package emit

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

var precedences = map[token.Token]precedence{
	token.MUL: multiplicative, token.QUO: multiplicative, token.REM: multiplicative,
	token.ADD: additive, token.SUB: additive, token.SHL: shift, token.SHR: shift,
	token.LSS: relational, token.LEQ: relational, token.GTR: relational, token.GEQ: relational,
	token.EQL: equality, token.NEQ: equality, token.AND: bitAnd, token.XOR: bitXor, token.OR: bitOr,
	token.LAND: logicalAnd, token.LOR: logicalOr,
}

func operate(x code, op token.Token, y code) code { return infix(x, op.String(), precedences[op], y) }

func (b *body) binary(e *ast.BinaryExpr) code {
	t := b.TypeOf(e)
	switch prec := precedences[e.Op]; {
	case prec >= logicalAnd:
		return b.logical(e)
	case prec == equality || prec == relational:
		return b.comparison(e)
	case is(t, types.IsString):
		return concatenate(b.summands(e)...)
	}
	return b.arithmetic(b.expr(e.X), e.Op, b.expr(e.Y), b.constantOf(e.Y), t)
}

func concatenate(parts ...code) code { return apply("goConcat", braces(parts...)) }

func (b *body) summands(e ast.Expr) []code {
	if sum, ok := ast.Unparen(e).(*ast.BinaryExpr); ok && b.constantOf(sum) == nil {
		return append(b.summands(sum.X), b.summands(sum.Y)...)
	}
	return []code{b.expr(e)}
}

// isPlain reports whether the C++ operator means what Go's does. The right operand is value, if it is a constant.
func isPlain(op token.Token, value constant.Value, t types.Type) bool {
	if !is(t, types.IsInteger) {
		return is(t, types.IsFloat)
	}
	n, isSmall := int64(-1), false
	if value != nil {
		n, isSmall = constant.Int64Val(constant.ToInt(value))
	}
	switch op {
	case token.QUO, token.REM:
		return value != nil && (!isSmall || n != 0 && n != -1)
	case token.SHL, token.SHR:
		return isSmall && n < 8*sizeOf(t)
	}
	return op != token.AND_NOT
}

var checkedOperators = map[token.Token]string{token.QUO: "goDiv", token.REM: "goMod", token.SHL: "goShl", token.SHR: "goShr"}

// arithmetic applies op to operands of type t, except that a shift count has a type of its own.
func (g *generator) arithmetic(x code, op token.Token, y code, yValue constant.Value, t types.Type) code {
	if y.loose || precedences[op] == shift {
		x = g.exact(x, t)
	}
	y = g.rightOperand(op, y, yValue)
	switch {
	case is(t, types.IsString):
		return concatenate(x, y)
	case is(t, types.IsComplex) && op == token.QUO:
		return apply("goComplexDiv", x, y)
	case is(t, types.IsComplex):
		return operate(x, op, y)
	case op == token.AND_NOT:
		return g.narrowed(operate(x, token.AND, prefix("~", g.exact(y, t))), t)
	case isPlain(op, yValue, t):
		return g.narrowed(operate(x, op, y), t)
	case op == token.QUO || op == token.REM:
		x, y = g.exact(x, t), g.exact(y, t)
	}
	return apply(checkedOperators[op], x, y).mayChange()
}

// rightOperand returns y, as an integer if it is a shift count written as 2.0.
func (g *generator) rightOperand(op token.Token, y code, yValue constant.Value) code {
	if precedences[op] == shift && yValue != nil {
		return g.constant(yValue, types.Typ[types.Uint])
	}
	return y
}

// narrowed undoes C++'s promotion of small integers to int.
func (g *generator) narrowed(c code, t types.Type) code {
	if is(t, types.IsInteger) && sizeOf(t) < 4 {
		return g.cast(c, t)
	}
	return c
}

func (b *body) logical(e *ast.BinaryExpr) code {
	decided := code.isFalse
	if e.Op == token.LOR {
		decided = code.isTrue
	}
	x := b.absorb(b.expr(e.X))
	if decided(x) {
		return x
	}
	if x.isTrue() || x.isFalse() {
		return b.early(b.expr(e.Y), boolType)
	}
	y := b.isolated(func() code { return b.expr(e.Y) })
	if decided(y) && !x.calls && (!x.volatile || !b.isUsersCode()) {
		return y
	}
	if !decided(y) && (y.isTrue() || y.isFalse()) {
		return b.early(x, boolType)
	}
	// Nothing more may be absorbed: what x holds already comes before y.
	c := operate(x, e.Op, y)
	c.text = unmark.Replace(c.text)
	return b.early(c, boolType)
}

func (b *body) comparison(e *ast.BinaryExpr) code {
	x, y := e.X, e.Y
	if b.isNil(x) {
		x, y = y, x
	}
	if b.isNil(y) {
		return compareToNil(b.expr(x), b.TypeOf(x), e.Op)
	}
	return b.compare(b.comparand(x), b.TypeOf(x), e.Op, b.comparand(y), b.TypeOf(y))
}

// comparand spares string(bytes) its copy, as Go's compiler does.
func (b *body) comparand(e ast.Expr) code {
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok && b.IsType(call.Fun) && is(b.TypeOf(call), types.IsString) && isBytes(b.TypeOf(call.Args[0])) {
		return apply("goStrView", b.expr(call.Args[0])).mayChange()
	}
	c := b.expr(e)
	if t := b.TypeOf(e); (isA[*types.Struct](t) || isA[*types.Array](t)) && !b.isAddressable(e) {
		return b.early(c, t)
	}
	return c
}

func (b *body) isAddressable(e ast.Expr) bool { return b.Package.Info.Types[e].Addressable() }

func compareToNil(x code, t types.Type, op token.Token) code {
	switch t.Underlying().(type) {
	case *types.Interface:
		return operate(member(x, "type"), op, intCode(0))
	case *types.Slice, *types.Map, *types.Signature:
		x = member(x, "p")
	}
	return operate(x, op, code{text: "nullptr"})
}

func (g *generator) compare(x code, xType types.Type, op token.Token, y code, yType types.Type) code {
	t := xType
	if types.IsInterface(xType) || types.IsInterface(yType) {
		x, y, t = g.assignable(x, xType, anyType), g.assignable(y, yType, anyType), anyType
	}
	switch {
	case is(t, types.IsString) && precedences[op] == relational:
		return operate(apply("goCompare", x, y), op, intCode(0))
	case isA[*types.Pointer](t) && sizeOf(elemOf(t)) == 0:
		g.refuse("whether pointers to empty values are equal is left open by Go, and is not imitated in C++")
	case isA[*types.Pointer](t) || isA[*types.Basic](t) && !is(t, types.IsComplex):
		return operate(x, op, y)
	}
	g.needEqual(t)
	equal := operate(x, token.EQL, y)
	equal.volatile = equal.volatile || hasPointers(t) // an interface inside may hold a value that cannot be compared
	if op == token.NEQ {
		return not(equal)
	}
	return equal
}
