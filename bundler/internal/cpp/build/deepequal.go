package build

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// deepEqual builds reflect.DeepEqual of two interfaces, as a function for their type where that is in sight.
func (b *builder) deepEqual(x, y *ir.Expr) *ir.Expr {
	if x.Op == ir.Box && y.Op == ir.Box && types.Identical(x.Args[0].Type, y.Args[0].Type) {
		x, y = x.Args[0], y.Args[0]
	}
	if canCycle(x.Type) {
		b.emit(ir.Eval(b.program.Library("reflect", "startVisits").Call()))
	}
	return b.early(b.program.deeplyEqual(x, y))
}

// canCycle reports whether following a value of type t may never end.
func canCycle(t types.Type) bool {
	var path []types.Type
	var visit func(t types.Type) bool
	visit = func(t types.Type) bool {
		if types.IsInterface(t) || slices.ContainsFunc(path, func(outer types.Type) bool { return types.Identical(outer, t) }) {
			return true
		}
		path = append(path, t)
		defer func() { path = path[:len(path)-1] }()
		if _, hasElem := t.Underlying().(interface{ Elem() types.Type }); hasElem {
			return visit(ir.Elem(t))
		}
		return slices.ContainsFunc(ir.Parts(t), func(field *types.Var) bool { return visit(field.Type()) })
	}
	return visit(t)
}

func isNil(x *ir.Expr) *ir.Expr { return ir.NewExpr(ir.IsNil, ir.BoolType, x) }

// answerIf returns the statement that gives a comparison its answer under a condition.
func answerIf(condition, answer *ir.Expr) *ir.Stmt {
	return ir.When(condition, ir.Returning(answer)...)
}

// deeplyEqual compares two values of one type.
func (p *Program) deeplyEqual(a, b *ir.Expr) *ir.Expr {
	t := a.Type
	if !ir.Contains(t, func(part types.Type) bool {
		return !ir.IsAggregate(part) && !ir.IsA[*types.Basic](part) && !ir.IsA[*types.Chan](part)
	}) {
		return ir.Operate(a, token.EQL, b)
	}
	return p.helper("deepEqual", ir.AnyOperand, []types.Type{t}, func(fn *ir.Func) {
		x, y := parameter("x", t), parameter("y", t)
		fn.Params, fn.Result = []*ir.Var{x, y}, ir.BoolType
		bothNil := func() *ir.Expr { return ir.Join(ir.And, isNil(x.Use()), isNil(y.Use())) }
		switch t.Underlying().(type) {
		case *types.Signature:
			fn.Body = ir.Returning(bothNil())
		case *types.Interface:
			fn.Body = ir.Returning(bothNil())
			fn.ByType = &ir.ByType{Case: func(value func() *ir.Expr) []*ir.Stmt {
				held := value().Type
				return ir.Returning(ir.Join(ir.And, holds(y.Use(), held), p.deeplyEqual(value(), unbox(y.Use(), held))))
			}}
		case *types.Struct, *types.Array:
			fn.Body = p.compareParts(x, y)
		default:
			fn.Body = slices.Concat([]*ir.Stmt{answerIf(ir.Join(ir.Or, isNil(x.Use()), isNil(y.Use())), bothNil())}, p.compareReferences(x, y), p.compareParts(x, y))
		}
	}).Call(a, b)
}

// compareReferences answers, where it can without looking behind them, for pointers, slices or maps that are not nil.
func (p *Program) compareReferences(x, y *ir.Var) (list []*ir.Stmt) {
	t := x.Type
	if length := map[kind]*ir.Primitive{sliceKind: ir.Length, mapKind: ir.MapLength}[kindOf(t)]; length != nil {
		list = append(list, answerIf(ir.Operate(length.Of(ir.IntType, x.Use()), token.NEQ, length.Of(ir.IntType, y.Use())), ir.Bool(false)))
	}
	if ir.Is(ir.Elem(t), types.IsInteger|types.IsBoolean|types.IsString) && !ir.IsA[*types.Map](t) {
		return list // these equal themselves, which a NaN or a func does only by being the same one
	}
	isSettled := ir.Operate(addressOf(x.Use()), token.EQL, addressOf(y.Use()))
	if canCycle(t) {
		isSettled = ir.Join(ir.Or, isSettled, p.Library("reflect", "isVisited").Call(addressOf(x.Use()), addressOf(y.Use()), ir.Int(p.numberOf(t))))
	}
	return append(list, answerIf(isSettled, ir.Bool(true)))
}

// compareParts compares what two values of one size hold or point to.
func (p *Program) compareParts(x, y *ir.Var) (list []*ir.Stmt) {
	differ := func(a, b *ir.Expr) *ir.Stmt { return answerIf(ir.Not(p.deeplyEqual(a, b)), ir.Bool(false)) }
	switch t := x.Type; kindOf(t) {
	case pointerKind:
		list = append(list, differ(ir.Pointee(x.Use()), ir.Pointee(y.Use())))
	case structKind:
		for i := range ir.Parts(t) {
			list = append(list, differ(ir.FieldOf(x.Use(), i), ir.FieldOf(y.Use(), i)))
		}
	case mapKind:
		entry, other := parameter("entry", ir.TupleOf(ir.Key(t), ir.Elem(t))), parameter("other", types.NewPointer(ir.Elem(t)))
		list = append(list, &ir.Stmt{Kind: ir.Each, Var: entry, X: x.Use(), Label: &ir.Label{}, Body: []*ir.Stmt{
			ir.Let(other, ir.MapFind.Of(other.Type, y.Use(), ir.FieldOf(entry.Use(), 0))),
			answerIf(isNil(other.Use()), ir.Bool(false)),
			differ(ir.FieldOf(entry.Use(), 1), ir.Pointee(other.Use())),
		}})
	default:
		list = append(list, eachIndex(x.Use(), func(i *ir.Var) []*ir.Stmt {
			return []*ir.Stmt{differ(ir.IndexOf(x.Use(), i.Use()).Unchecked(), ir.IndexOf(y.Use(), i.Use()).Unchecked())}
		}))
	}
	return append(list, ir.Returning(ir.Bool(true))...)
}

// eachIndex returns a loop over the indexes of an array or a slice.
func eachIndex(x *ir.Expr, body func(i *ir.Var) []*ir.Stmt) *ir.Stmt {
	i, length := parameter("i", ir.IntType), ir.Length.Of(ir.IntType, x)
	if ir.IsA[*types.Array](x.Type) {
		length = ir.Int(ir.Len(x.Type))
	}
	return &ir.Stmt{
		Kind: ir.Loop, Label: &ir.Label{}, Init: []*ir.Stmt{ir.Let(i, ir.Int(0))}, X: ir.Operate(i.Use(), token.LSS, length),
		Post: []*ir.Stmt{{Kind: ir.Update, X: i.Use(), Token: token.ADD, Y: ir.Int(1)}}, Body: body(i),
	}
}
