package build

import (
	"go/constant"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// numberWalk writes rt.EachNumber, which encoding/binary's stand-in is built on.
type numberWalk struct {
	*Program
	stores, visit *ir.Var
}

func (p *Program) eachNumber(signature *types.Signature) *ir.Func {
	return p.helper("eachNumber", ir.AnyOperand, nil, func(fn *ir.Func) {
		for param := range signature.Params().Variables() {
			fn.Params = append(fn.Params, variableFor(param, param.Type()))
		}
		fn.Result, fn.Body = ir.BoolType, ir.Returning(ir.Bool(false))
		fn.ByType = &ir.ByType{Case: numberWalk{p, fn.Params[1], fn.Params[2]}.statements}
	})
}

func hasFixedSize(t types.Type) bool {
	return !ir.Contains(t, func(part types.Type) bool {
		return !ir.IsAggregate(part) && !ir.Is(part, types.IsNumeric|types.IsBoolean) ||
			ir.IsKind(part, types.Int) || ir.IsKind(part, types.Uint) || ir.IsKind(part, types.Uintptr)
	})
}

func (w numberWalk) statements(value func() *ir.Expr) []*ir.Stmt {
	x := parameter("value", value().Type)
	list, place := []*ir.Stmt{ir.Let(x, value())}, x.Use()
	if ir.IsA[*types.Pointer](x.Type) {
		list, place = append(list, answerIf(isNil(x.Use()), ir.Bool(false))), ir.Pointee(place)
	}
	if t := place.Type; !hasFixedSize(t) && (!ir.IsA[*types.Slice](t) || !hasFixedSize(ir.Elem(t))) {
		return nil
	}
	return append(append(list, w.walk(place, "")...), ir.Returning(ir.Bool(true))...)
}

// walk visits the numbers at a place. hidden is the name of the blank or unexported field that it is inside, if any.
func (w numberWalk) walk(place *ir.Expr, hidden string) (list []*ir.Stmt) {
	t := place.Type
	switch kindOf(t) {
	case arrayKind, sliceKind:
		return []*ir.Stmt{eachIndex(place.Clone(), func(i *ir.Var) []*ir.Stmt { return w.walk(ir.IndexOf(place.Clone(), i.Use()).Unchecked(), hidden) })}
	case structKind:
		for i, field := range ir.Parts(t) {
			inside := hidden
			if name := w.printedField(field); hidden == "" && !token.IsExported(name) && !field.Embedded() {
				inside = name
			}
			list = append(list, w.walk(ir.FieldOf(place.Clone(), i), inside)...)
		}
		return list
	}
	var decoded *ir.Expr
	if kindOf(t) == complexKind {
		half := types.Typ[map[int64]types.BasicKind{8: types.Float32, 16: types.Float64}[ir.SizeOf(t)]]
		decoded = ir.Complex.Of(t, w.exchange(ir.Real.Of(half, place.Clone()), &list), w.exchange(ir.Imag.Of(half, place.Clone()), &list))
	} else {
		decoded = w.exchange(place.Clone(), &list)
	}
	switch hidden {
	case "":
		return append(list, ir.When(w.stores.Use(), ir.Set(place, decoded)))
	case "_":
		return list
	}
	return append(list, ir.When(w.stores.Use(), fail("reflect: cannot set a value obtained using the unexported field "+hidden)))
}

// exchange adds the call that shows a number's bits to the visitor, and returns the number for the bits that come back.
func (w numberWalk) exchange(x *ir.Expr, list *[]*ir.Stmt) *ir.Expr {
	t, bits := x.Type, ir.Temp(ir.Uint64Type)
	*list = append(*list, ir.Let(bits, ir.NewExpr(ir.CallValue, ir.Uint64Type, w.visit.Use(), ir.Int(ir.SizeOf(t)), ir.Reinterpret.Of(ir.Uint64Type, x))))
	if ir.Is(t, types.IsBoolean) {
		return assignable(ir.Operate(bits.Use(), token.NEQ, ir.Constant(constant.MakeInt64(0), ir.Uint64Type)), t)
	}
	return ir.Reinterpret.Of(t, bits.Use())
}
