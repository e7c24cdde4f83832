package build

import (
	"go/constant"
	"go/token"
	"go/types"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/mono"
)

// kind is rt.Kind.
type kind int

const (
	noKind kind = iota
	boolKind
	intKind
	uintKind
	floatKind
	complexKind
	stringKind
	arrayKind
	sliceKind
	mapKind
	structKind
	pointerKind
	funcKind
)

func kindOf(t types.Type) kind {
	switch t.Underlying().(type) {
	case *types.Array:
		return arrayKind
	case *types.Slice:
		return sliceKind
	case *types.Map:
		return mapKind
	case *types.Struct:
		return structKind
	case *types.Pointer:
		return pointerKind
	case *types.Signature, *types.Chan: // fmt prints both as an address
		return funcKind
	}
	for _, basic := range []struct {
		info types.BasicInfo
		kind kind
	}{
		{types.IsBoolean, boolKind}, {types.IsUnsigned, uintKind}, {types.IsInteger, intKind},
		{types.IsFloat, floatKind}, {types.IsComplex, complexKind}, {types.IsString, stringKind},
	} {
		if ir.Is(t, basic.info) {
			return basic.kind
		}
	}
	return noKind
}

var scalarKinds = map[string]kind{
	"Bool": boolKind, "Int": intKind, "Uint": uintKind, "Float": floatKind, "Complex": complexKind, "String": stringKind, "Bytes": sliceKind,
}

// reflection writes a function of package rt that looks inside an interface.
type reflection struct {
	*Program
	name string
	fn   *ir.Func
}

// reflector returns the function that answers an intrinsic for every type among the operands.
func (p *Program) reflector(intrinsic *mono.Func, operands ir.Operands) *ir.Func {
	name := intrinsic.Object.Name()
	return p.helper("reflect"+name, operands, nil, func(fn *ir.Func) {
		r := reflection{p, name, fn}
		for param := range intrinsic.Signature.Params().Variables() {
			fn.Params = append(fn.Params, variableFor(param, param.Type()))
		}
		fn.Result = ir.ResultOf(intrinsic.Signature)
		fn.ByType = &ir.ByType{Case: r.statements}
		// These answer for nil, and for the types that have no case.
		switch name {
		case "KindOf", "BytesTarget", "Assign":
			fn.Body = ir.Returning(ir.ZeroOf(fn.Result))
		case "Comparable":
			fn.Body = ir.Returning(ir.Bool(true))
		case "TypeName":
			fn.Body = ir.Returning(ir.String("<nil>"))
		case "SliceLen":
			fn.Body = []*ir.Stmt{fail("reflect: call of Swapper on a value that is no slice")}
		}
	})
}

func (r reflection) param(i int) *ir.Expr { return r.fn.Params[i].Use() }

func (r reflection) number(n int64) *ir.Expr { return ir.Constant(constant.MakeInt64(n), r.fn.Result) }

func (r reflection) typeName(t types.Type) *ir.Expr { return ir.String(r.printedType(t)) }

// statements returns what the function does for a value, or nothing if it is not meant for its type.
func (r reflection) statements(value func() *ir.Expr) []*ir.Stmt {
	t := value().Type
	k, done := kindOf(t), &ir.Stmt{Kind: ir.Return}
	if scalar, ok := strings.CutPrefix(r.name, "Set"); ok {
		if k != pointerKind || kindOf(ir.Elem(t)) != scalarKinds[scalar] || scalar == "Bytes" && !ir.IsBytes(ir.Elem(t)) {
			return nil
		}
		return []*ir.Stmt{ir.Set(ir.DerefOf(value()), assignable(r.param(1), ir.Elem(t))), done}
	}
	switch {
	case r.name == "Swap" && k == sliceKind:
		return []*ir.Stmt{ir.Eval(ir.Swap.Of(nil, ir.Lend(ir.IndexOf(value(), r.param(1))), ir.Lend(ir.IndexOf(value(), r.param(2))))), done}
	case r.name == "Entries" && k == mapKind:
		return r.entries(value())
	case r.name == "Assign" && k == pointerKind:
		store := ir.Set(ir.DerefOf(value()), unbox(r.param(1), ir.Elem(t)))
		return append([]*ir.Stmt{ir.When(holds(r.param(1), ir.Elem(t)), store, &ir.Stmt{Kind: ir.Return, X: ir.Bool(true)})}, ir.Returning(ir.Bool(false))...)
	case k == structKind && (r.name == "Index" || r.name == "FieldName" || r.name == "FieldAccess" || r.name == "ElemTypeName"):
		return r.perField(value)
	}
	if result := r.result(value()); result != nil {
		return ir.Returning(assignable(result, r.fn.Result))
	}
	return nil
}

func (r reflection) result(x *ir.Expr) *ir.Expr {
	name, t := r.name, x.Type
	k := kindOf(t)
	isList, hasElem := k == sliceKind || k == arrayKind, k == sliceKind || k == arrayKind || k == pointerKind
	switch {
	case strings.HasPrefix(name, "As") && k == scalarKinds[name[2:]] && k != noKind:
		return x
	case name == "KindOf":
		return r.number(int64(k))
	case name == "Size":
		return r.number(ir.SizeOf(t))
	case name == "TypeName":
		return r.typeName(t)
	case name == "Comparable":
		return ir.Bool(types.Comparable(t))
	case name == "BytesTarget":
		return ir.Bool(k == pointerKind && ir.IsBytes(ir.Elem(t)))
	case name == "Address" && (k == pointerKind || k == mapKind || k == funcKind || k == sliceKind):
		return addressOf(x)
	case name == "Len" && k == arrayKind:
		return r.number(ir.Len(t))
	case name == "Len" && k == structKind:
		return r.number(int64(len(ir.Parts(t))))
	case name == "Len" && k == mapKind:
		return ir.MapLength.Of(ir.IntType, x)
	case (name == "Len" || name == "SliceLen") && k == sliceKind:
		return ir.Length.Of(ir.IntType, x)
	case name == "Index" && isList:
		return ir.IndexOf(x, r.param(1)).Unchecked()
	case name == "Deref" && k == pointerKind && (r.fn.Operands == ir.AnyOperand || kindOf(ir.Elem(t)) >= arrayKind && kindOf(ir.Elem(t)) <= structKind):
		return ir.Pointee(x)
	case name == "ElemKind" && hasElem:
		return r.number(int64(kindOf(ir.Elem(t))))
	case name == "ElemSize" && hasElem:
		return r.number(ir.SizeOf(ir.Elem(t)))
	case name == "ElemTypeName" && hasElem:
		return r.typeName(ir.Elem(t))
	case name == "ElemTypeName" && k == mapKind:
		return ir.NewExpr(ir.Cond, ir.StringType, ir.Operate(r.param(1), token.EQL, ir.Int(0)), r.typeName(ir.Key(t)), r.typeName(ir.Elem(t)))
	}
	return nil
}

func (r reflection) perField(value func() *ir.Expr) (list []*ir.Stmt) {
	const exported, embedded, unexported = 0, 1, 2 // rt.Access
	parts := ir.Parts(value().Type)
	for i, field := range parts {
		var result *ir.Expr
		switch {
		case r.name == "Index":
			result = assignable(ir.FieldOf(value(), i), r.fn.Result)
		case r.name == "FieldName":
			result = ir.String(r.printedField(field))
		case r.name == "ElemTypeName":
			result = r.typeName(field.Type())
		case token.IsExported(r.printedField(field)):
			result = r.number(exported)
		case field.Embedded():
			result = r.number(embedded)
		default:
			result = r.number(unexported)
		}
		if i == len(parts)-1 {
			return append(list, ir.Returning(result)...)
		}
		list = append(list, ir.When(ir.Operate(r.param(1), token.EQL, ir.Int(i)), ir.Returning(result)...))
	}
	return nil
}

func (r reflection) entries(m *ir.Expr) []*ir.Stmt {
	listType := types.NewSlice(ir.AnyType)
	lists := []*ir.Var{parameter("keys", listType), parameter("values", listType)}
	loop := &ir.Stmt{Kind: ir.Each, Var: parameter("entry", ir.TupleOf(ir.Key(m.Type), ir.Elem(m.Type))), X: m, Label: &ir.Label{}}
	for i, list := range lists {
		loop.Body = append(loop.Body, ir.Eval(ir.Push.Of(nil, ir.Lend(list.Use()), assignable(ir.FieldOf(loop.Var.Use(), i), ir.AnyType))))
	}
	return []*ir.Stmt{
		ir.Let(lists[0], ir.ZeroOf(listType)), ir.Let(lists[1], ir.ZeroOf(listType)), loop,
		{Kind: ir.Return, X: ir.NewExpr(ir.Composite, r.fn.Result, uses(lists)...)},
	}
}
