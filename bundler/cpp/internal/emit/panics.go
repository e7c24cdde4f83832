package emit

import (
	"go/ast"
	"go/types"
	"slices"
)

// deferStatement hands a call to the frame of a function that defers in a loop or a branch.
func (b *body) deferStatement(s *ast.DeferStmt) {
	b.evaluateOperands(s.Call, false)
	b.block("goDefer("+b.guard+", goFunc([=]() -> void {", func() { b.do(b.expr(s.Call)) }, "}));")
}

// deferring writes the statements of a function that defers in order: what follows a defer is nested in it.
func (b *body) deferring(list []ast.Stmt) {
	i := slices.IndexFunc(list, func(s ast.Stmt) bool { _, ok := s.(*ast.DeferStmt); return ok })
	if i < 0 {
		b.statements(list)
		return
	}
	if b.statements(list[:i]) {
		return
	}
	call := list[i].(*ast.DeferStmt).Call
	b.note(call)
	b.evaluateOperands(call, true)
	b.block("goDeferring([&]() -> void {", func() { b.do(b.expr(call)) }, "}, [&] {")
	b.insideGuard = true
	b.lines = append(append(b.lines, b.nested(func() { b.deferring(list[i+1:]) })...), "});")
}

// evaluateOperands saves a deferred call's function and arguments, for the call to use later.
// While they are in scope, a literal or a receiver needs no func value.
func (b *body) evaluateOperands(call *ast.CallExpr, inScope bool) {
	fun := ast.Unparen(call.Fun)
	type operand struct {
		key   ast.Expr
		value code
		typ   types.Type
	}
	var operands []operand
	evaluate := func(e ast.Expr) {
		switch e = ast.Unparen(e); {
		case b.isNil(e) || b.constantOf(e) != nil || b.Var(e) != nil && b.closureOf(b.Var(e)) != nil:
		case isA[*types.Tuple](b.TypeOf(e)):
			b.evaluated[e], _ = b.values(e)
		default:
			operands = append(operands, operand{e, b.expr(e), b.TypeOf(e)})
		}
	}
	method, isMethod := b.Method(fun)
	literal, isLiteral := fun.(*ast.FuncLit)
	switch {
	case b.Function(fun) != nil:
		b.facts.mayBeDeferred(b.Function(fun))
	case b.Builtin(fun) == "recover":
		b.refuse(`"defer recover()" is not supported in C++; call recover in a deferred function`)
	case b.Builtin(fun) != "":
	case inScope && isLiteral:
		b.evaluated[fun] = []code{b.bind("auto", b.lambda(literal))}
	case inScope && isMethod && method.Func != nil:
		b.facts.mayBeDeferred(method.Func)
		x := fun.(*ast.SelectorExpr).X
		receiver := b.receiver(method, b.expr(x), b.TypeOf(x))
		operands = append(operands, operand{fun.(*ast.SelectorExpr).Sel, receiver, method.Func.Type(method.Func.Object.Signature().Recv().Type())})
	default:
		evaluate(fun)
	}
	for _, arg := range call.Args {
		evaluate(arg)
	}
	for _, o := range operands {
		o.value.volatile = o.value.volatile || len(call.Args) > 0 // the calls in other operands come first
		b.evaluated[o.key] = []code{b.save(o.value, o.typ)}
	}
}

func (b *body) recovery() string {
	if b.claim == "" {
		return "nullptr" // an initialiser is never a deferred call
	}
	return b.claim
}

// panicValue turns a nil into the run-time error that Go raises for it.
func (g *generator) panicValue(value code, t types.Type) code {
	if !types.IsInterface(t) && !isKind(t, types.UntypedNil) || !g.facts.recovers {
		return value
	}
	return apply(g.helper("panic", "goPanicValue", "Any %s(Any _x)", func() string {
		return `if (!_x.type) goFail("panic called with nil argument (obsolete and ignored: GODEBUG=panicnil=1)"); return _x;`
	}), value)
}

// dieBody reports a panic that nobody recovered. Only texts are shown: calling every
// Error method would make each program larger, and the Go build gives the full story.
func (g *generator) dieBody() string {
	message := g.switchOn("_x", g.facts.boxed.list, func(t types.Type) string {
		switch {
		case is(t, types.IsString):
			return "_y = _x.as<Str>(); break;"
		case g.printedType(t) == "*errors.errorString":
			return "_y = " + member(dereference(g.unbox(code{text: "_x"}, t)), g.fieldName(elemOf(t), 0)).text + "; break;"
		}
		return ""
	}, "if (_x.type == 1) _y = _x.as<Str>();")
	return `Str _y = "(not a text)"_s;` + message + g.flushOutput() +
		`goWrite(2, "panic: ", 7); goWrite(2, _y.p, _y.n); goWrite(2, "\n", 1); goExit(2);`
}
