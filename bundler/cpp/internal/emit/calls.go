package emit

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/source"
)

func (b *body) call(e *ast.CallExpr) code {
	if b.IsType(e.Fun) {
		return b.conversion(e)
	}
	if name := b.Builtin(e.Fun); name != "" {
		return b.builtin(name, e)
	}
	if fn := b.Function(e.Fun); fn != nil && fn.Package.Types.Path() == source.Intrinsics {
		return b.intrinsic(fn, e)
	}
	return b.effect(b.plainCall(e), b.TypeOf(e))
}

// effect puts a call, with its operands, into the first round.
func (b *body) effect(c code, t types.Type) code {
	c = b.absorb(c)
	c.calls = true
	return b.early(c, t)
}

func (b *body) plainCall(e *ast.CallExpr) code {
	fun, signature := ast.Unparen(e.Fun), b.Underlying(e.Fun).(*types.Signature)
	if saved, ok := b.evaluated[fun]; ok {
		return invoke(saved[0], b.arguments(e, signature, nil)...)
	}
	if fn := b.Function(fun); fn != nil {
		b.noteOperands(fn, e)
		args := b.arguments(e, fn.Signature, fn)
		b.note(e)
		return invoke(code{text: b.function(fn)}, args...)
	}
	if method, ok := b.Method(fun); ok {
		selector := fun.(*ast.SelectorExpr)
		receiver, saved := b.evaluated[selector.Sel]
		if !saved {
			receiver = []code{b.receiver(method, b.expr(selector.X), b.TypeOf(selector.X))}
		}
		args := b.arguments(e, signature, method.Func)
		b.note(e)
		return b.methodCall(method, receiver[0], args)
	}
	var callee code
	if literal, ok := fun.(*ast.FuncLit); ok {
		callee = b.lambda(literal)
		callee.prec = assignment // inside an index, a bare lambda would start an attribute
	} else {
		callee = b.expr(fun)
	}
	return invoke(callee, b.arguments(e, signature, nil)...)
}

// arguments translates a call's arguments to its parameters' types. The callee is nil if it is not known.
func (b *body) arguments(e *ast.CallExpr, signature *types.Signature, callee *mono.Func) []code {
	params := signature.Params()
	packs, last := signature.Variadic() && e.Ellipsis == token.NoPos, params.Len()-1
	typeOf := func(i int) types.Type {
		if packs && i >= last {
			return elemOf(params.At(last).Type())
		}
		return params.At(i).Type()
	}
	args := b.expandedAs(e.Args, typeOf, func(arg ast.Expr, t types.Type) code {
		if literal, ok := arg.(*ast.FuncLit); ok && b.evaluated[arg] == nil && !b.Escapes(literal) {
			return b.assignable(apply("goBorrow", b.lambda(literal)), t.Underlying(), t)
		}
		if v := b.Var(arg); v != nil && b.closureOf(v) != nil {
			return b.assignable(apply("goBorrow", b.variable(v)), t.Underlying(), t)
		}
		return b.exprAs(arg, t)
	})
	switch {
	case !packs:
		return args
	case len(args) == last:
		return append(args, b.zero(params.At(last).Type()))
	}
	function := "goList"
	if callee != nil && !b.ArgumentEscapes(callee, last) {
		function = "goArgs"
	}
	return append(args[:last:last], listed(function, b.spell(typeOf(last)), len(args)-last, braces(args[last:]...)))
}

// expandedAs translates a list of expressions, or one with several values, to the given types.
func (b *body) expandedAs(list []ast.Expr, typeOf func(int) types.Type, translate func(ast.Expr, types.Type) code) (values []code) {
	if len(list) == 1 && isA[*types.Tuple](b.TypeOf(list[0])) {
		results, resultTypes := b.values(list[0])
		for i, result := range results {
			values = append(values, b.assignable(result, resultTypes[i], typeOf(i)))
		}
		return values
	}
	for i, e := range list {
		values = append(values, translate(e, typeOf(i)))
	}
	return values
}

// receiver turns x, of type t, into the receiver that method wants.
func (g *generator) receiver(method mono.Method, x code, t types.Type) code {
	x = g.fields(x, t, method.Path, nil)
	switch isPointer := isA[*types.Pointer](method.Owner); {
	case method.ByPointer && !isPointer:
		return addressOf(x)
	case !method.ByPointer && isPointer:
		return dereference(x)
	}
	return x
}

func (g *generator) methodCall(method mono.Method, receiver code, args []code) code {
	var name string
	if method.Func == nil {
		name = g.dispatcher(method)
	} else {
		name = g.function(method.Func)
	}
	return invoke(code{text: name}, append([]code{receiver}, args...)...)
}

// parameters declares a signature's parameters under made-up names, and returns those as arguments.
func (g *generator) parameters(params *types.Tuple, newName func(string) string) (declarations []string, args []code) {
	for param := range params.Variables() {
		name := newName("")
		declarations, args = append(declarations, g.spell(param.Type())+" "+name), append(args, code{text: name, fixed: true})
	}
	return declarations, args
}

// forwarder returns a func value of type t whose body is one call.
func (b *body) forwarder(captures code, t types.Type, call func(args []code) code) code {
	defer b.scope()()
	signature := t.Underlying().(*types.Signature)
	params, args := b.parameters(signature.Params(), b.newName)
	text := fmt.Sprintf("goFunc([%s](%s) -> %s { return %s; })", captures.text, strings.Join(params, ", "), b.spell(signature.Results()), call(args).text)
	return from(text, postfix, captures)
}

func (b *body) methodValue(e *ast.SelectorExpr) code {
	method, _ := b.Method(e)
	receiver := b.receiver(method, b.expr(e.X), b.TypeOf(e.X))
	if method.Func == nil {
		receiver = apply("goNotNil", receiver).mayChange()
	} else {
		b.facts.mayBeDeferred(method.Func)
	}
	bound := code{text: b.newName("")}
	return b.forwarder(from(bound.text+" = "+receiver.text, assignment, receiver), b.TypeOf(e), func(args []code) code {
		return b.methodCall(method, bound, args)
	})
}

func (b *body) methodExpression(e *ast.SelectorExpr) code {
	t := b.TypeOf(e.X)
	method := b.program.Method(t, b.Package.Info.Selections[e].Obj().(*types.Func))
	b.facts.mayBeDeferred(method.Func)
	return b.forwarder(code{}, b.TypeOf(e), func(args []code) code {
		return b.methodCall(method, b.receiver(method, args[0], t), args[1:])
	})
}
