package emit

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
)

// expr translates an expression that has one value.
func (b *body) expr(e ast.Expr) code {
	e = ast.Unparen(e)
	if saved, ok := b.evaluated[e]; ok {
		return saved[0]
	}
	b.note(e)
	if value := b.constantOf(e); value != nil {
		return b.constant(value, b.TypeOf(e))
	}
	if v := b.Var(e); v != nil {
		return b.variable(v)
	}
	if fn := b.Function(e); fn != nil {
		b.noteOperands(fn, nil)
		return code{text: "goFunc(goValue<" + b.functionValue(fn) + ">())"}
	}
	switch e := e.(type) {
	case *ast.FuncLit:
		return apply("goFunc", b.lambda(e))
	case *ast.CompositeLit:
		return b.literal(e)
	case *ast.SelectorExpr:
		return b.selector(e)
	case *ast.IndexExpr:
		if m, ok := b.Underlying(e.X).(*types.Map); ok {
			return invoke(member(b.expr(e.X), "get"), b.exprAs(e.Index, m.Key())).mayChange()
		}
		return b.place(e, nil)
	case *ast.StarExpr:
		return b.place(e, nil)
	case *ast.SliceExpr:
		return b.early(b.slicing(e).mayChange(), b.TypeOf(e))
	case *ast.TypeAssertExpr:
		return b.assertion(e)
	case *ast.CallExpr:
		return b.call(e)
	case *ast.UnaryExpr:
		return b.unary(e)
	case *ast.BinaryExpr:
		return b.binary(e)
	}
	b.refuse("this expression is not supported in C++")
	return code{}
}

func (b *body) constantOf(e ast.Expr) constant.Value { return b.Package.Info.Types[e].Value }

func (b *body) isNil(e ast.Expr) bool { return b.Package.Info.Types[e].IsNil() }

// exprAs translates e for assignment to a variable of type t.
func (b *body) exprAs(e ast.Expr, t types.Type) code {
	if b.isNil(e) {
		return b.zero(t)
	}
	c, own := b.expr(e), b.TypeOf(e)
	if types.IsInterface(t) && boxedByAddress(own) && !b.isAddressable(e) {
		c = b.early(c, own) // Go's compiler copies it, to have an address
	}
	return b.assignable(c, own, t)
}

// values translates an expression that has several values, and returns them with their types.
func (b *body) values(e ast.Expr) ([]code, []types.Type) {
	e = ast.Unparen(e)
	var valueTypes []types.Type
	for v := range b.TypeOf(e).(*types.Tuple).Variables() {
		valueTypes = append(valueTypes, v.Type())
	}
	if saved, ok := b.evaluated[e]; ok {
		return saved, valueTypes
	}
	b.note(e)
	switch e := e.(type) {
	case *ast.IndexExpr:
		m := b.Underlying(e.X).(*types.Map)
		found := b.bind("auto", b.absorb(invoke(member(b.expr(e.X), "find"), b.exprAs(e.Index, m.Key())).mayChange()))
		value := b.spell(m.Elem())
		return []code{
			{text: found.text + " ? *" + found.text + " : " + value + "{}", prec: assignment, volatile: true},
			{text: found.text + " != nullptr", prec: equality},
		}, valueTypes
	case *ast.TypeAssertExpr:
		return b.testedAssertion(e), valueTypes
	case *ast.CallExpr:
		tuple := b.save(b.call(e), b.TypeOf(e))
		results := make([]code, len(valueTypes))
		for i := range results {
			results[i] = member(tuple, "v"+intCode(i).text)
		}
		return results, valueTypes
	}
	b.refuse("channels are not supported in C++")
	return nil, nil
}

// holder lets a parallel assignment save the operands of a target before any store.
type holder func(operand code, t types.Type) code

func (b *body) held(e ast.Expr, t types.Type, hold holder) code {
	if hold == nil {
		return b.exprAs(e, t)
	}
	return hold(b.exprAs(e, t), t)
}

// place translates e to something that can be assigned to; a map's key is inserted. The
// pointers, slices, maps and indexes that it is reached by go through hold, which may be nil.
func (b *body) place(e ast.Expr, hold holder) code {
	operand := func(e ast.Expr) code { return b.held(e, types.Default(b.TypeOf(e)), hold) }
	switch e := ast.Unparen(e).(type) {
	case *ast.StarExpr:
		return dereference(operand(e.X))
	case *ast.SelectorExpr:
		if selection := b.Package.Info.Selections[e]; selection != nil && selection.Kind() == types.FieldVal {
			t, path := b.TypeOf(e.X), selection.Index()
			if _, indirect := mono.FollowFields(t, path); indirect || isA[*types.Pointer](t) {
				return b.fields(b.expr(e.X), t, path, hold)
			}
			return b.fields(b.place(e.X, hold), t, path, nil)
		}
	case *ast.IndexExpr:
		switch t := b.Underlying(e.X).(type) {
		case *types.Array:
			return index(b.arrayPlace(e.X, hold), operand(e.Index))
		case *types.Pointer:
			return index(dereference(operand(e.X)), operand(e.Index))
		case *types.Slice, *types.Basic:
			return index(operand(e.X), operand(e.Index))
		case *types.Map:
			return index(operand(e.X), b.held(e.Index, t.Key(), hold))
		}
	}
	return b.expr(e)
}

func (b *body) arrayPlace(e ast.Expr, hold holder) code {
	if hold == nil {
		return b.expr(e)
	}
	return b.place(e, hold)
}

func index(x, i code) code { return from(x.at(postfix)+"["+i.typed()+"]", postfix, x, i).mayChange() }

// fields selects a path of fields from x, which has type t. The last pointer on the way goes through hold.
func (g *generator) fields(x code, t types.Type, path []int, hold holder) code {
	for step, i := range path {
		if owner, isPointer := mono.Pointee(t); isPointer {
			if _, more := mono.FollowFields(t, path[step:]); hold != nil && !more {
				x = hold(x, t)
			}
			x, t = dereference(x), owner
		}
		x, t = member(x, g.fieldName(t, i)), t.Underlying().(*types.Struct).Field(i).Type()
	}
	return x
}

func (b *body) selector(e *ast.SelectorExpr) code {
	switch selection := b.Package.Info.Selections[e]; selection.Kind() {
	case types.FieldVal:
		return b.fields(b.expr(e.X), b.TypeOf(e.X), selection.Index(), nil)
	case types.MethodVal:
		return b.methodValue(e)
	}
	return b.methodExpression(e)
}

func (b *body) slicing(e *ast.SliceExpr) code {
	x := b.expr(e.X)
	switch b.Underlying(e.X).(type) {
	case *types.Array:
		x = apply("goView", x)
	case *types.Pointer:
		x = apply("goView", dereference(x))
	}
	// A bound that is more than a name is evaluated at once.
	bound := func(e ast.Expr) code {
		switch {
		case e == nil:
			return intCode(0)
		case b.Var(e) != nil:
			return b.expr(e)
		}
		return b.early(b.expr(e), b.TypeOf(e))
	}
	switch {
	case e.Slice3:
		return apply("goSub3", x, bound(e.Low), bound(e.High), bound(e.Max))
	case e.High != nil:
		return invoke(member(x, "sub"), bound(e.Low), bound(e.High))
	case e.Low != nil:
		return invoke(member(x, "from"), bound(e.Low))
	}
	return from(x.text, x.prec, x)
}

func (b *body) unary(e *ast.UnaryExpr) code {
	t := b.TypeOf(e)
	switch e.Op {
	case token.AND:
		if literal, ok := ast.Unparen(e.X).(*ast.CompositeLit); ok {
			return b.literalAddress(literal, b.TypeOf(literal), b.Escapes(e))
		}
		return addressOf(b.expr(e.X))
	case token.NOT:
		return not(b.expr(e.X))
	case token.ADD:
		return b.expr(e.X)
	case token.SUB:
		return b.narrowed(prefix("-", b.exact(b.expr(e.X), t)), t)
	case token.XOR:
		return b.narrowed(prefix("~", b.exact(b.expr(e.X), t)), t)
	}
	b.refuse("channels are not supported in C++")
	return code{}
}
