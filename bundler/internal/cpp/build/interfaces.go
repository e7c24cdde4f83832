package build

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// holds returns the test that the interface x can be asserted to t.
func holds(x *ir.Expr, t types.Type) *ir.Expr {
	return &ir.Expr{Op: ir.TypeIs, Type: ir.BoolType, Args: []*ir.Expr{x}, Accepts: func(held types.Type) bool { return Fits(held, t) }}
}

// Fits reports whether an assertion to t accepts an interface that holds a value of that type.
func Fits(held, t types.Type) bool {
	if iface, ok := t.Underlying().(*types.Interface); ok {
		return types.Implements(held, iface)
	}
	return types.Identical(held, t)
}

// unbox returns the value in x, which is known to fit t.
func unbox(x *ir.Expr, t types.Type) *ir.Expr {
	if types.IsInterface(t) {
		return assignable(x, t)
	}
	return ir.NewExpr(ir.Unbox, t, x)
}

func (b *builder) assertion(e *ast.TypeAssertExpr) *ir.Expr {
	t := b.TypeOf(e.Type)
	value := ir.NewExpr(ir.Assert, t, b.expr(e.X))
	if ir.IsA[*types.Pointer](t) || ir.IsA[*types.Map](t) || ir.IsA[*types.Signature](t) {
		return value // Go's compiler leaves these for the second round
	}
	return b.early(value)
}

// helperKey identifies a function that the compiler writes.
type helperKey struct {
	name     string
	types    [2]int
	operands ir.Operands
}

// helper returns the function known by its name and up to two types, which define completes on first use.
func (p *Program) helper(name string, operands ir.Operands, about []types.Type, define func(fn *ir.Func)) *ir.Func {
	key := helperKey{name: name, operands: operands}
	for i, t := range about {
		key.types[i] = p.numberOf(t)
	}
	if p.helpers[key] == nil {
		p.helpers[key] = &ir.Func{Name: name[strings.LastIndex(name, ".")+1:], Operands: operands}
		define(p.helpers[key])
	}
	return p.helpers[key]
}

// numberOf returns a number that only the types identical to t have.
func (p *Program) numberOf(t types.Type) int {
	if p.typeIDs.At(t) == nil {
		p.typeIDs.Set(t, p.typeIDs.Len())
	}
	return p.typeIDs.At(t).(int)
}

func parameter(name string, t types.Type) *ir.Var { return &ir.Var{Name: name, Type: t} }

func fail(text string) *ir.Stmt { return ir.Eval(ir.Fail.Of(nil, ir.String(text))) }

// ifMessagesSeen guards statements whose only point is a panic's whole text.
func ifMessagesSeen(list ...*ir.Stmt) *ir.Stmt {
	return ir.When(&ir.Expr{Op: ir.Fact, Fact: ir.MessagesSeen, Type: ir.BoolType}, list...)
}

// NilText is Go's message for a nil pointer, interface or function.
const NilText = "runtime error: invalid memory address or nil pointer dereference"

// Dispatcher returns the function that calls a method of an interface. It is a switch
// over the types that the program boxes, which lets g++ inline the likely ones.
func (p *Program) Dispatcher(iface types.Type, method *types.Func) *ir.Func {
	return p.helper(method.Id(), ir.AnyOperand, []types.Type{iface}, func(fn *ir.Func) {
		fn.Name, fn.IsWrapper, fn.Result = "call"+method.Name(), true, ir.ResultOf(method.Signature())
		fn.Params = []*ir.Var{parameter("self", iface)}
		for param := range method.Signature().Params().Variables() {
			fn.Params = append(fn.Params, variableFor(param, param.Type()))
		}
		fn.Body = []*ir.Stmt{fail(NilText)}
		fn.ByType = &ir.ByType{Case: func(value func() *ir.Expr) []*ir.Stmt {
			return ir.Returning(p.CallThrough(value(), method, uses(fn.Params[1:])))
		}}
	})
}

// CallThrough returns the call of a method of x, which came out of an interface. For a value
// method behind a nil pointer Go then has a text of its own, which the Deref carries.
func (p *Program) CallThrough(x *ir.Expr, wanted *types.Func, args []*ir.Expr) *ir.Expr {
	call := p.callOn(x, wanted, args)
	if self := call.Args[0]; self.Op == ir.Deref && self.Args[0] == x {
		owner := p.printedType(self.Type)
		_, bare, _ := strings.Cut(owner, ".")
		self.Text = fmt.Sprintf("value method %s.%s called using nil *%s pointer", owner, wanted.Name(), bare)
	}
	return call
}

// Assertion returns the function that asserts an interface of type own to t.
func (p *Program) Assertion(own, t types.Type) *ir.Func {
	return p.helper("as", ir.AnyOperand, []types.Type{own, t}, func(fn *ir.Func) {
		x := parameter("x", own)
		fn.Params, fn.Result = []*ir.Var{x}, t
		fn.Body = []*ir.Stmt{
			ir.When(holds(x.Use(), t), ir.Returning(unbox(x.Use(), t))...),
			ifMessagesSeen(ir.Eval(p.assertionFailure(own, t).Call(x.Use()))),
			fail("interface conversion: wrong type"),
		}
	})
}

// assertionFailure returns the function that panics with Go's own text, which needs every type's name.
func (p *Program) assertionFailure(own, t types.Type) *ir.Func {
	return p.helper("failAssertion", ir.AnyOperand, []types.Type{own, t}, func(fn *ir.Func) {
		failure := func(text string) []*ir.Stmt { return []*ir.Stmt{fail("interface conversion: " + text)} }
		iface, toInterface := t.Underlying().(*types.Interface)
		fn.Params, fn.Body = []*ir.Var{parameter("x", own)}, failure(p.printedType(own)+" is nil, not "+p.printedType(t))
		if toInterface {
			fn.Body = failure("interface is nil, not " + p.printedType(t))
		}
		fn.ByType = &ir.ByType{Case: func(value func() *ir.Expr) []*ir.Stmt {
			held := value().Type
			if !toInterface {
				note := map[bool]string{true: " (types from different scopes)"}[p.printedType(held) == p.printedType(t)]
				return failure(p.printedType(own) + " is " + p.printedType(held) + ", not " + p.printedType(t) + note)
			}
			if missing, _ := types.MissingMethod(held, iface, true); missing != nil {
				return failure(p.printedType(held) + " is not " + p.printedType(t) + ": missing method " + missing.Name())
			}
			return nil
		}}
	})
}

// isKeptInWord reports whether two boxed values of type t are equal exactly when their words are.
func isKeptInWord(t types.Type) bool {
	return ir.IsA[*types.Pointer](t) || ir.Is(t, types.IsInteger|types.IsBoolean)
}

func (p *Program) uncomparable(what string, t types.Type) []*ir.Stmt {
	return []*ir.Stmt{ifMessagesSeen(fail("runtime error: " + what + " " + p.printedType(t))), fail("runtime error: " + what)}
}

// Equal returns the function that compares two interfaces of type t.
func (p *Program) Equal(t types.Type) *ir.Func {
	return p.helper("equal", ir.AnyOperand, []types.Type{t}, func(fn *ir.Func) {
		x, y := parameter("x", t), parameter("y", t)
		alike := func(part *ir.Primitive, partType types.Type) *ir.Expr {
			return ir.Operate(part.Of(partType, x.Use()), token.EQL, part.Of(partType, y.Use()))
		}
		fn.Params, fn.Result = []*ir.Var{x, y}, ir.BoolType
		fn.Body = ir.Returning(ir.Join(ir.And, alike(ir.TypeID, ir.IntType), alike(ir.Word, ir.Uint64Type)))
		fn.ByType = &ir.ByType{Case: func(value func() *ir.Expr) []*ir.Stmt {
			held := value().Type
			differ := ir.When(ir.Not(alike(ir.TypeID, ir.IntType)), ir.Returning(ir.Bool(false))...)
			switch {
			case !types.Comparable(held):
				return append([]*ir.Stmt{differ}, p.uncomparable("comparing uncomparable type", held)...)
			case isKeptInWord(held):
				return nil
			}
			return append([]*ir.Stmt{differ}, ir.Returning(ir.Operate(value(), token.EQL, unbox(y.Use(), held)))...)
		}}
	})
}

// Hash returns the function that mixes an interface into a hash.
func (p *Program) Hash() *ir.Func {
	return p.helper("hashAny", ir.AnyOperand, nil, func(fn *ir.Func) {
		x, seed := parameter("x", ir.AnyType), parameter("seed", ir.Uint64Type)
		mixing := func(value *ir.Expr) []*ir.Stmt { return ir.Returning(ir.Hash.Of(ir.Uint64Type, seed.Use(), value)) }
		fn.Params, fn.Result, fn.Body = []*ir.Var{x, seed}, ir.Uint64Type, mixing(ir.Word.Of(ir.Uint64Type, x.Use()))
		fn.ByType = &ir.ByType{Case: func(value func() *ir.Expr) []*ir.Stmt {
			switch held := value().Type; {
			case !types.Comparable(held):
				return p.uncomparable("hash of unhashable type", held)
			case isKeptInWord(held):
				return nil
			}
			return mixing(value())
		}}
	})
}

// Report returns the function that ends the program for a panic's value. Unless panics are traced,
// only texts are shown: calling every Error method would make each program larger.
func (p *Program) Report() *ir.Func {
	return p.helper("reportPanic", ir.AnyOperand, nil, func(fn *ir.Func) {
		crash := func(text *ir.Expr) []*ir.Stmt { return []*ir.Stmt{ir.Eval(ir.Crash.Of(nil, text))} }
		fn.Params, fn.Body = []*ir.Var{parameter("x", ir.AnyType)}, crash(ir.String("(not a text)"))
		if p.TracesPanics {
			fn.Body = crash(ir.String("panic called with nil argument (obsolete and ignored: GODEBUG=panicnil=1)"))
		}
		fn.ByType = &ir.ByType{Case: func(value func() *ir.Expr) []*ir.Stmt {
			switch held := value().Type; {
			case p.TracesPanics:
				return p.reportInFull(value())
			case ir.Is(held, types.IsString):
				return crash(value())
			case p.printedType(held) == "*errors.errorString":
				return crash(fields(value(), []int{0}))
			}
			return nil
		}}
	})
}
