package cxx

import (
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// precedence is how loosely a C++ expression binds.
type precedence int

const (
	postfix precedence = iota
	unary
	multiplicative
	additive
	shift
	relational
	equality
	bitAnd
	bitXor
	bitOr
	logicalAnd
	logicalOr
	conditional
	anything
)

var precedences = map[token.Token]precedence{
	token.MUL: multiplicative, token.QUO: multiplicative, token.REM: multiplicative,
	token.ADD: additive, token.SUB: additive, token.SHL: shift, token.SHR: shift,
	token.LSS: relational, token.LEQ: relational, token.GTR: relational, token.GEQ: relational,
	token.EQL: equality, token.NEQ: equality, token.AND: bitAnd, token.XOR: bitXor, token.OR: bitOr,
}

// within writes an expression of this precedence, in parentheses if its place takes only limit.
func (p *printer) within(own, limit precedence, write func()) {
	if own <= limit {
		write()
		return
	}
	p.call("", write)
}

func (p *printer) call(function string, writeArgs func()) {
	p.write(function, "(")
	writeArgs()
	p.write(")")
}

// list writes items with commas between them.
func (p *printer) list(items []*ir.Expr, write func(i int, item *ir.Expr)) {
	for i, item := range items {
		if i > 0 {
			p.write(",")
			p.space()
		}
		write(i, item)
	}
}

// largestWordOffset is what may be added to a word-sized counter without widening it.
const largestWordOffset = 1 << 10

// isLoose reports whether the C++ type of e only converts to its Go type's, as a literal's does.
func isLoose(e *ir.Expr) bool {
	switch e.Op {
	case ir.Const:
		return e.Var == nil && ir.Is(e.Type, types.IsInteger)
	case ir.Zero:
		return ir.IsA[*types.Pointer](e.Type) || ir.IsKind(e.Type, types.UnsafePointer)
	case ir.Convert:
		return e.Args[0].Type == ir.WordType && ir.SizeOf(e.Type) == 8 && !ir.Is(e.Type, types.IsUnsigned|types.IsFloat)
	case ir.Binary:
		n, isConstant := e.Args[1].Integer()
		return (e.Token == token.ADD || e.Token == token.SUB) && isConstant && n >= 0 && n <= largestWordOffset &&
			e.Args[1].Var == nil && e.Args[1].Op == ir.Const && e.Args[0].Op == ir.Convert && isLoose(e.Args[0])
	}
	return false
}

// exact writes e with exactly the C++ type of its Go type.
func (p *printer) exact(e *ir.Expr, limit precedence) {
	if isLoose(e) {
		p.cast(e.Type, e, limit)
	} else {
		p.expr(e, limit)
	}
}

func (p *printer) cast(t types.Type, e *ir.Expr, limit precedence) {
	if ir.IsA[*types.Pointer](t) || ir.IsKind(t, types.UnsafePointer) {
		p.within(unary, limit, func() {
			p.write("(", p.spell(t), ")")
			p.expr(e, unary)
		})
		return
	}
	p.call(p.spell(t), func() {
		start := len(p.out)
		p.expr(e, conditional)
		if likeDeclarator.Match(p.out[start:min(len(p.out), start+2*lineWidth)]) && ir.Is(e.Type, types.IsNumeric) {
			p.out = slices.Insert(p.out, start, '+')
		}
	})
}

// likeDeclarator matches what g++ first tries as a function and its parameters. In T(f(i64(a), i64(a))) it finds a declared twice.
var likeDeclarator = regexp.MustCompile(`(?s)^[(*]*\w+\([iufd]\w+\(.*,\s+[iufd]\w+\(`)

// isBraced reports whether e is written in braces alone where its type is known.
func (p *printer) isBraced(e *ir.Expr) bool {
	return e.Op == ir.Zero && !isLoose(e) || e.Op == ir.Composite && !ir.IsRecursive(e.Type) || e.Op == ir.Zero && e.Type == ir.OwnerType
}

// value writes e where the context gives its type, as for an argument.
func (p *printer) value(e *ir.Expr) {
	if p.isBraced(e) {
		p.elements(e)
	} else {
		p.expr(e, conditional)
	}
}

func (p *printer) elements(e *ir.Expr) {
	items := e.Args
	if fields := ir.Parts(e.Type); fields != nil {
		items = nil
		for i, item := range e.Args {
			if !p.isOmitted(fields[i]) {
				items = append(items, item)
			}
		}
	}
	braces := map[bool][2]string{false: {"{", "}"}, true: {"{{", "}}"}}[ir.IsA[*types.Array](e.Type) && len(items) > 0]
	p.write(braces[0])
	p.list(items, func(_ int, item *ir.Expr) { p.value(item) })
	p.write(braces[1])
}

func (p *printer) expr(e *ir.Expr, limit precedence) {
	if p.markOperation(e) {
		return
	}
	switch e.Op {
	case ir.Const:
		p.constant(e, limit)
	case ir.Zero, ir.Composite:
		p.literal(e)
	case ir.Ref:
		if !e.Var.IsReference {
			p.write(p.varName(e.Var))
			return
		}
		p.within(unary, limit, func() { p.write("&", p.varName(e.Var)) })
	case ir.Field:
		p.field(e)
	case ir.Deref:
		p.deref(e, limit)
	case ir.Index:
		p.index(e)
	case ir.Addr:
		if place := e.Args[0]; place.Op == ir.Deref && !place.Args[0].Is(ir.MapSlot) {
			p.pointer(place, limit)
		} else {
			p.prefixed("&", place, limit)
		}
	case ir.Unary:
		p.unary(e, limit)
	case ir.Binary:
		p.binary(e, limit)
	case ir.And, ir.Or:
		p.logical(e, limit)
	case ir.Cond:
		p.within(conditional, limit, func() {
			p.expr(e.Args[0], logicalOr)
			p.write(" ? ")
			p.exact(e.Args[1], logicalOr)
			p.write(" :")
			p.space()
			p.exact(e.Args[2], conditional)
		})
	case ir.IsNil:
		p.nilTest(e.Args[0], "==", limit)
	case ir.Convert:
		p.conversion(e, limit)
	case ir.New:
		p.call(p.runtime("create")+"<"+p.spell(ir.Elem(e.Type))+">", func() {
			if !e.Args[0].IsZero() {
				p.value(e.Args[0])
			}
		})
	case ir.Box:
		p.box(e)
	case ir.Unbox:
		p.call(p.runtime("unbox")+"<"+p.spell(e.Type)+">", func() { p.expr(e.Args[0], conditional) })
	case ir.Call:
		p.arguments(p.funcName(e.Func), e.Args, e.Func.Params)
	case ir.CallValue:
		if callee := e.Args[0]; callee.Op == ir.Lambda { // inside an index, a bare lambda would start an attribute
			p.call("", func() { p.lambda(callee.Func) })
		} else {
			p.expr(callee, postfix)
		}
		p.arguments("", e.Args[1:], nil)
	case ir.Lambda:
		p.lambda(e.Func)
	case ir.Native:
		p.primitive(e, limit)
	case ir.Seq:
		p.call("", func() {
			p.write("[&]() -> ", p.spell(e.Type))
			p.functionBody(&ir.Func{Body: append(slices.Clone(e.Body), &ir.Stmt{Kind: ir.Return, X: e.Args[0]})}, func() {})
		})
		p.write("()")
	default:
		panic("cannot print " + e.Op.String())
	}
}

func (p *printer) box(e *ir.Expr) {
	id := strconv.Itoa(e.Index)
	if e.Text != "" {
		id += " /* " + ascii(e.Text) + " */"
	}
	if e.Args[0].IsZero() {
		p.write(p.spell(e.Type), "{", id, ", 0}")
		return
	}
	p.call(p.runtime("box"), func() {
		p.write(id, ", ")
		p.exact(e.Args[0], conditional)
	})
}

func (p *printer) arguments(function string, args []*ir.Expr, params []*ir.Var) {
	p.call(function, func() {
		p.list(args, func(i int, arg *ir.Expr) {
			if params != nil && params[i].IsReference {
				arg = ir.Pointee(arg)
			}
			p.value(arg)
		})
	})
}

func (p *printer) literal(e *ir.Expr) {
	switch {
	case isLoose(e) && e.Type != ir.OwnerType:
		p.write("nullptr")
	case e.Op == ir.Composite && ir.IsRecursive(e.Type):
		p.call(p.spell(e.Type), func() {
			p.write(p.spell(e.Type.Underlying()))
			p.elements(e)
		})
	default:
		p.write(p.spell(e.Type))
		p.elements(e)
	}
}

func (p *printer) prefixed(op string, x *ir.Expr, limit precedence) {
	p.within(unary, limit, func() {
		p.write(op)
		p.exact(x, postfix)
	})
}

// pointer writes the operand of a Deref, with its check.
func (p *printer) pointer(deref *ir.Expr, limit precedence) {
	switch x := deref.Args[0]; {
	case !deref.Checked:
		p.exact(x, limit)
	case deref.Text != "" && (p.Features.Recovers || p.Features.TracesPanics):
		p.call(p.runtime("notNilOr"), func() {
			p.exact(x, conditional)
			p.write(", ", quote(deref.Text))
		})
	default:
		p.call(p.runtime("notNil"), func() { p.exact(x, conditional) })
	}
}

// isShownAsPlace reports whether what a pointer points to is written with no star.
func isShownAsPlace(pointer *ir.Expr) bool {
	return pointer.Op == ir.Ref && pointer.Var.IsReference || pointer.Is(ir.MapSlot) || pointer.Op == ir.Addr
}

func (p *printer) deref(e *ir.Expr, limit precedence) {
	switch x := e.Args[0]; {
	case !isShownAsPlace(x):
		p.within(unary, limit, func() {
			p.write("*")
			p.pointer(e, postfix)
		})
	case x.Op == ir.Ref:
		p.write(p.varName(x.Var))
	case x.Op == ir.Addr:
		p.expr(x.Args[0], limit)
	default:
		p.subscript(x.Args[0], "", func() { p.value(x.Args[1]) })
	}
}

// member writes a field of the C++ struct for x.
func (p *printer) member(x *ir.Expr, name string) {
	if x.Op == ir.Deref && !isShownAsPlace(x.Args[0]) {
		p.pointer(x, postfix)
		p.write("->", name)
	} else {
		p.expr(x, postfix)
		p.write(".", name)
	}
}

func (p *printer) field(e *ir.Expr) {
	x := e.Args[0]
	if x.Op == ir.Ref && p.entries[x.Var] {
		p.member(x, []string{"key", "value"}[e.Index])
		return
	}
	p.spell(x.Type)
	p.member(x, p.fieldName(x.Type, e.Index))
}

func (p *printer) subscript(x *ir.Expr, member string, writeIndex func()) {
	if p.spell(x.Type); member == "" {
		p.expr(x, postfix)
	} else {
		p.member(x, member)
	}
	p.write("[")
	writeIndex()
	p.write("]")
}

func (p *printer) index(e *ir.Expr) {
	x, writeIndex := e.Args[0], func() { p.expr(e.Args[1], conditional) }
	if i := e.Args[1]; i.Op == ir.Const && i.Text != "" { // g++ warns of a char as a subscript
		writeIndex = func() { p.cast(ir.IntType, i, conditional) }
	}
	switch {
	case e.Checked:
		p.needs["checked"] = true
		p.subscript(x, "", writeIndex)
	case ir.Is(x.Type, types.IsString):
		p.call(p.spell(ir.ByteType), func() { p.subscript(x, "p", writeIndex) })
	default:
		p.subscript(x, "p", writeIndex)
	}
}

// isPromoted reports whether C++ computes with values of t as ints.
func isPromoted(t types.Type) bool { return ir.Is(t, types.IsInteger) && ir.SizeOf(t) < 4 }

func (p *printer) unary(e *ir.Expr, limit precedence) {
	x, op := e.Args[0], map[token.Token]string{token.NOT: "!", token.SUB: "-", token.XOR: "~"}[e.Token]
	switch {
	case x.Op == ir.IsNil:
		p.nilTest(x.Args[0], "!=", limit)
	case isPromoted(e.Type):
		p.call(p.spell(e.Type), func() { p.prefixed(op, x, unary) })
	default:
		p.complementsWidened = p.complementsWidened || e.Token == token.XOR && x.Op == ir.Convert
		p.prefixed(op, x, limit)
	}
}

func (p *printer) nilTest(x *ir.Expr, op string, limit precedence) {
	if x.Op == ir.Addr || x.Op == ir.Ref && x.Var.IsReference { // g++ warns that an address is never null
		p.within(equality, limit, func() {
			p.call(p.runtime("copyOf"), func() { p.expr(x, conditional) })
			p.write(" ", op, " nullptr")
		})
		return
	}
	p.within(equality, limit, func() {
		switch x.Type.Underlying().(type) {
		case *types.Interface, *types.Signature:
			p.member(x, "type "+op+" 0")
		case *types.Slice, *types.Map:
			p.member(x, "p "+op+" nullptr")
		default:
			p.exact(x, unary)
			p.write(" ", op, " nullptr")
		}
	})
}

var checkedOperators = map[token.Token]string{token.QUO: "divide", token.REM: "modulo", token.SHL: "shiftLeft", token.SHR: "shiftRight"}

func (p *printer) binary(e *ir.Expr, limit precedence) {
	x, y := e.Args[0], e.Args[1]
	switch {
	case e.Checked:
		p.call(p.runtime(checkedOperators[e.Token]), func() {
			p.exact(x, conditional)
			p.write(", ")
			p.expr(y, conditional)
		})
	case isPromoted(e.Type):
		p.call(p.spell(e.Type), func() { p.infix(e, e.Token, anything) })
	case e.Token == token.NEQ && (ir.IsAggregate(x.Type) || ir.Is(x.Type, types.IsComplex)):
		p.within(unary, limit, func() { p.call("!", func() { p.infix(e, token.EQL, anything) }) })
	default:
		p.infix(e, e.Token, limit)
	}
}

// infix writes more parentheses than C++ needs where its order of operators surprises, as g++ asks.
func (p *printer) infix(e *ir.Expr, op token.Token, limit precedence) {
	x, y, own := e.Args[0], e.Args[1], precedences[op]
	left, right := own, own-1
	switch {
	case ir.IsComparison(op):
		if left, right = shift, shift; ir.Is(x.Type, types.IsBoolean) {
			left = postfix
		}
		p.needEqual(x.Type)
		p.comparesMaskInVain = p.comparesMaskInVain || canNeverEqual(x, y) || canNeverEqual(y, x)
	case own >= shift:
		if right = multiplicative; x.Op != ir.Binary || x.Token != op {
			left = multiplicative
		}
	}
	p.within(own, limit, func() {
		if ir.IsComparison(op) && !ir.Is(x.Type, types.IsFloat) && x.Op == y.Op && x.Key() == y.Key() { // g++ warns of x != x, which generic code uses to find a NaN
			p.call(p.runtime("copyOf"), func() { p.exact(x, conditional) })
		} else if !ir.IsComparison(op) && isLoose(x) && (isLoose(y) || own == shift) && !isLoose(e) {
			p.cast(x.Type, x, left)
		} else if ir.IsA[*types.Pointer](x.Type) {
			p.exact(x, left)
		} else {
			p.expr(x, left)
		}
		p.write(" ", op.String())
		p.space()
		p.expr(y, right)
	})
}

func (p *printer) logical(e *ir.Expr, limit precedence) {
	own, op := logicalAnd, "&&"
	if e.Op == ir.Or {
		own, op = logicalOr, "||"
	}
	p.within(own, limit, func() {
		for i, operand := range e.Args {
			if i > 0 {
				p.write(" ", op)
				p.space()
			}
			p.expr(operand, map[bool]precedence{true: own, false: bitOr}[operand.Op == e.Op])
		}
	})
}

func (p *printer) conversion(e *ir.Expr, limit precedence) {
	x, to := e.Args[0], e.Type
	from := x.Type
	switch {
	case isLoose(e):
		p.expr(x, limit)
	case ir.Is(to, types.IsComplex) && ir.SizeOf(to) != ir.SizeOf(from):
		method := "to<" + map[int64]string{8: "float", 16: "double"}[ir.SizeOf(to)] + ">()"
		if p.top != nil && takesCallback(p.top) { // the type of x may depend on a parameter
			method = "template " + method
		}
		p.member(x, method)
	case ir.Is(to, types.IsInteger|types.IsFloat) && (isLoose(x) || to == ir.WordType || p.spell(to.Underlying()) != p.spell(from.Underlying())),
		ir.IsA[*types.Chan](to) && !ir.IsA[*types.Chan](from), ir.IsA[*types.Pointer](to) && !ir.IsA[*types.Pointer](from),
		ir.IsA[*types.Pointer](to) && (ir.IsRecursive(ir.Elem(to)) || ir.IsRecursive(ir.Elem(from))):
		p.cast(to, x, limit)
	case ir.IsRecursive(from) || ir.IsRecursive(to):
		p.call(p.spell(to), func() { p.cast(to.Underlying(), x, conditional) })
	default:
		p.exact(x, limit)
	}
}
