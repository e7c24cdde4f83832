package emit

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/link"
)

// target is the left side of an assignment: a place, a new variable, or neither for a blank.
type target struct {
	place    code
	declares *types.Var
	typ      types.Type // nil for a blank
	inMap    bool
	// operands are what place is reached by. Its text has placeholders for them.
	operands     []code
	operandTypes []types.Type
}

func placeholder(i int) string { return "\x03" + strconv.Itoa(i) + "\x04" }

// target translates e. With holding, its operands are kept apart, for store to save them.
func (b *body) target(e ast.Expr, holding bool) (t target) {
	e = ast.Unparen(e)
	if name, ok := e.(*ast.Ident); ok {
		if name.Name == "_" {
			return target{}
		}
		if v, ok := b.Package.Info.Defs[name].(*types.Var); ok {
			return target{declares: v, typ: b.Type(v.Type())}
		}
	}
	var hold holder
	if holding {
		hold = func(operand code, typ types.Type) code {
			t.operands, t.operandTypes = append(t.operands, operand), append(t.operandTypes, typ)
			return code{text: placeholder(len(t.operands) - 1)}
		}
	}
	place := b.place(e, hold)
	t.place, t.typ, t.inMap = place, b.TypeOf(e), b.isMapElement(e)
	return t
}

func (b *body) isMapElement(e ast.Expr) bool {
	element, ok := ast.Unparen(e).(*ast.IndexExpr)
	return ok && isA[*types.Map](b.TypeOf(element.X))
}

// resolved returns the place with its operands filled in.
func (t target) resolved() code {
	place := t.place
	for i, operand := range t.operands {
		place.text = strings.Replace(place.text, "["+placeholder(i)+"]", "["+operand.text+"]", 1)
		place.text = strings.Replace(place.text, placeholder(i), operand.at(postfix), 1)
	}
	return place
}

func (b *body) assignStatement(s *ast.AssignStmt) {
	if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
		b.assign(s.Lhs, s.Rhs)
		return
	}
	t := b.target(s.Lhs[0], b.isMapElement(s.Lhs[0]))
	b.update(t, s.Tok-token.ADD_ASSIGN+token.ADD, b.expr(s.Rhs[0]), b.constantOf(s.Rhs[0]))
}

func (b *body) assign(left, right []ast.Expr) {
	if len(left) == len(right) && b.assignSpecially(left, right) {
		return
	}
	if call, ok := right[0].(*ast.CallExpr); ok && len(right) == 1 && !slices.ContainsFunc(left, isUsed) {
		b.discard(b.expr(call))
		b.flush()
		return
	}
	targets := make([]target, len(left))
	for i, e := range left {
		targets[i] = b.target(e, len(left) > 1)
	}
	var ownTypes []types.Type
	if tuple, ok := b.TypeOf(right[0]).(*types.Tuple); ok {
		for v := range tuple.Variables() {
			ownTypes = append(ownTypes, v.Type())
		}
	}
	b.store(targets, b.expandedAs(right, func(i int) types.Type {
		switch {
		case targets[i].typ != nil:
			return targets[i].typ
		case ownTypes != nil:
			return ownTypes[i]
		}
		return b.TypeOf(right[i])
	}, b.exprAs))
}

// assignSpecially handles the assignments that have a better form than a store.
func (b *body) assignSpecially(left, right []ast.Expr) bool {
	if i := slices.IndexFunc(left, func(e ast.Expr) bool { return b.Var(e) != nil && b.closureOf(b.Var(e)) != nil }); i >= 0 && len(left) > 1 {
		// Such a variable is new, so it can be set before the others.
		b.declareClosure(b.Var(left[i]))
		b.assign(slices.Delete(slices.Clone(left), i, i+1), slices.Delete(slices.Clone(right), i, i+1))
		return true
	}
	if len(left) == 2 && b.same(left[0], right[1]) && b.same(left[1], right[0]) && !b.isMapElement(left[0]) && !b.isMapElement(left[1]) &&
		types.Identical(b.TypeOf(left[0]), b.TypeOf(left[1])) {
		b.line(b.absorb(apply("goSwap", b.expr(left[0]), b.expr(left[1]))).text + ";")
		return true
	}
	if len(left) > 1 {
		return false
	}
	if v := b.Var(left[0]); v != nil && (b.Package.Info.Defs[b.Name(left[0])] == v || b.closureOf(v) != nil) {
		b.declareFrom(v, right[0])
		return true
	}
	call, ok := ast.Unparen(right[0]).(*ast.CallExpr)
	if !ok || b.Builtin(call.Fun) != "append" || len(call.Args) != 2 || call.Ellipsis != token.NoPos || !b.same(left[0], call.Args[0]) {
		return false
	}
	t := b.target(left[0], false)
	t.place, t.typ = member(t.place, "push"), elemOf(t.typ)
	place, value := b.settle(t, b.exprAs(call.Args[1], t.typ))
	b.line(invoke(place, value).text + ";")
	return true
}

// same reports whether two expressions are written alike and call nothing, so that they denote one place.
func (b *body) same(x, y ast.Expr) bool {
	plain := true
	ast.Inspect(x, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr:
			plain = plain && (b.IsType(node.Fun) || b.Builtin(node.Fun) == "len")
		case *ast.CompositeLit, *ast.FuncLit:
			plain = false
		case *ast.Ident:
			plain = plain && b.Package.Info.Defs[node] == nil
		}
		return plain
	})
	return plain && types.ExprString(x) == types.ExprString(y)
}

// settle puts back the steps of one place and one value. A call joins the statement
// only if it cannot move the place, and a map gets its key only after the value is there.
func (b *body) settle(t target, value code) (place, settled code) {
	place = t.resolved()
	if t.inMap || b.facts.arraysOverlap && isA[*types.Array](t.typ) {
		if value = b.absorb(value); value.volatile || value.calls {
			value = b.save(value, t.typ)
		}
	}
	value.volatile = value.volatile || !place.fixed
	value = b.absorb(value)
	place.volatile, place.calls = true, value.calls
	return b.absorb(place), value
}

// store assigns in parallel: whatever an earlier store could change is read first.
func (b *body) store(targets []target, values []code) {
	var stored []string
	inMemory := false
	affected := func(c code) bool {
		for name := range link.Names(c.text) {
			if slices.Contains(stored, name) {
				return true
			}
		}
		return c.volatile && inMemory
	}
	for i := range targets {
		t := &targets[i]
		for j, operand := range t.operands {
			if affected(operand) {
				t.operands[j] = b.save(operand.mayChange(), t.operandTypes[j])
			}
		}
		if t.typ == nil {
			b.discardLate(values[i], len(targets) > 1)
		} else if affected(values[i]) {
			values[i] = b.save(values[i].mayChange(), t.typ)
		}
		if t.place.text != "" {
			stored, inMemory = slices.AppendSeq(stored, link.Names(t.place.text)), true
		}
	}
	for i, t := range targets {
		if len(targets) > 1 {
			b.flush()
		}
		switch {
		case t.declares != nil:
			b.declare(t.declares, values[i])
		case t.typ == nil:
			b.flush()
		case values[i].isZero && cppSize(t.typ) > largestTemporary:
			b.line(apply("goZero", t.resolved()).text + ";")
		default:
			place, value := b.settle(t, values[i])
			b.line(place.text + " = " + value.typed() + ";")
		}
	}
}

// discardLate evaluates a value that goes to a blank. Among others, it must leave their steps alone.
func (b *body) discardLate(value code, amongOthers bool) {
	if amongOthers {
		value.text = unmark.Replace(value.text)
	}
	b.discard(value)
}

// update translates x op= y. The constant is y's value, if it has one.
func (b *body) update(t target, op token.Token, y code, yValue constant.Value) {
	if isPlain(op, yValue, t.typ) {
		y = b.rightOperand(op, y, yValue)
		y.volatile = y.volatile || t.place.volatile
		place, value := b.settle(t, y)
		b.line(place.text + " " + op.String() + "= " + value.text + ";")
		return
	}
	if t.inMap {
		for i, operand := range t.operands {
			t.operands[i] = b.pin(operand.mayChange(), t.operandTypes[i])
		}
		current := invoke(member(t.operands[0], "get"), t.operands[1]).mayChange()
		b.store([]target{t}, []code{b.arithmetic(current, op, y, yValue, t.typ)})
		return
	}
	if !t.place.fixed {
		t.place = b.bind("auto&", b.absorb(t.place)).mayChange()
	}
	b.store([]target{t}, []code{b.arithmetic(t.place, op, y, yValue, t.typ)})
}

func (b *body) incDecStatement(s *ast.IncDecStmt) {
	if t := b.TypeOf(s.X); is(t, types.IsComplex) {
		op := map[token.Token]token.Token{token.INC: token.ADD, token.DEC: token.SUB}[s.Tok]
		b.update(b.target(s.X, b.isMapElement(s.X)), op, b.constant(constant.MakeInt64(1), t), nil)
		return
	}
	b.line(b.absorb(b.place(s.X, nil)).at(postfix) + s.Tok.String() + ";")
}
