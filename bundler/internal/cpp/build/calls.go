package build

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/mono"
)

func (b *builder) call(e *ast.CallExpr) *ir.Expr {
	if b.IsType(e.Fun) {
		return b.conversion(e)
	}
	if name := b.Builtin(e.Fun); name != "" {
		return b.builtin(name, e)
	}
	fun, signature := ast.Unparen(e.Fun), b.Underlying(e.Fun).(*types.Signature)
	if fn := b.Function(fun); fn != nil && b.isIntrinsic(fn) {
		return b.intrinsic(fn, e)
	} else if fn != nil {
		return b.early(b.program.function(fn).Call(b.arguments(e, fn.Signature)...))
	}
	if method, ok := b.Method(fun); ok {
		selector := fun.(*ast.SelectorExpr)
		var self *ir.Expr
		if saved, ok := b.evaluated[selector.Sel]; ok {
			self = saved[0].Clone()
		} else {
			self = receiver(method, b.expr(selector.X))
		}
		return b.early(b.program.methodCall(method, self, b.arguments(e, signature)))
	}
	callee := b.expr(fun)
	return b.early(ir.NewExpr(ir.CallValue, ir.ResultOf(signature), append([]*ir.Expr{callee}, b.arguments(e, signature)...)...))
}

// arguments builds a call's arguments for its parameters.
func (b *builder) arguments(e *ast.CallExpr, signature *types.Signature) []*ir.Expr {
	params := signature.Params()
	packs, last := signature.Variadic() && e.Ellipsis == token.NoPos, params.Len()-1
	args := b.expandedAs(e.Args, func(i int) types.Type {
		if packs && i >= last {
			return ir.Elem(params.At(last).Type())
		}
		return params.At(i).Type()
	})
	switch {
	case !packs:
		return args
	case len(args) == last:
		return append(args, ir.ZeroOf(params.At(last).Type()))
	}
	return append(args[:last:last], ir.SliceOf(params.At(last).Type(), args[last:]))
}

// receiver turns x into the receiver that method wants.
func receiver(method mono.Method, x *ir.Expr) *ir.Expr {
	x = fields(x, method.Path)
	switch isPointer := ir.IsA[*types.Pointer](method.Owner); {
	case method.ByPointer && !isPointer:
		return ir.AddrOf(x)
	case !method.ByPointer && isPointer:
		return ir.DerefOf(x)
	}
	return x
}

func (p *Program) methodCall(method mono.Method, self *ir.Expr, args []*ir.Expr) *ir.Expr {
	args = append([]*ir.Expr{self}, args...)
	if method.Func != nil {
		return p.function(method.Func).Call(args...)
	}
	return &ir.Expr{Op: ir.CallMethod, Type: ir.ResultOf(method.Object.Signature()), Method: method.Object, Args: args}
}

// callOn returns the call of the method that x has under the name of wanted.
func (p *Program) callOn(x *ir.Expr, wanted *types.Func, args []*ir.Expr) *ir.Expr {
	method := p.Method(x.Type, wanted)
	return p.methodCall(method, receiver(method, x), args)
}

// boundReceiver evaluates the receiver of a method that is called later.
func (b *builder) boundReceiver(method mono.Method, e *ast.SelectorExpr) *ir.Expr {
	self := receiver(method, b.expr(e.X))
	if method.Func == nil {
		return ir.NotNil.Of(self.Type, self)
	}
	return self
}

func (b *builder) methodValue(e *ast.SelectorExpr) *ir.Expr {
	method, _ := b.Method(e)
	self := b.boundReceiver(method, e)
	return b.isolated(func() *ir.Expr {
		bound := b.save(self)
		return b.wrapper(b.TypeOf(e), func(args []*ir.Expr) *ir.Expr { return b.program.methodCall(method, bound.Use(), args) })
	})
}

func (b *builder) methodExpression(e *ast.SelectorExpr) *ir.Expr {
	wanted := b.Package.Info.Selections[e].Obj().(*types.Func)
	return b.wrapper(b.TypeOf(e), func(args []*ir.Expr) *ir.Expr { return b.program.callOn(args[0], wanted, args[1:]) })
}
