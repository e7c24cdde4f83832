package emit

import (
	"go/ast"
	"go/types"
)

// deferStatement evaluates the function and its arguments now, and hands the call to the frame.
func (b *body) deferStatement(s *ast.DeferStmt) {
	fun := ast.Unparen(s.Call.Fun)
	operands := s.Call.Args
	if fn := b.Function(fun); fn != nil {
		b.facts.mayBeDeferred(fn)
	} else if name := b.Builtin(fun); name == "recover" {
		b.refuse(`"defer recover()" is not supported in C++; it recovers nothing, so call recover in a deferred function`)
	} else if name == "" {
		operands = append([]ast.Expr{fun}, operands...)
	}
	var saved []ast.Expr
	for _, e := range operands {
		switch e = ast.Unparen(e); {
		case b.isNil(e) || b.constantOf(e) != nil:
			continue
		case isA[*types.Tuple](b.TypeOf(e)):
			b.evaluated[e], _ = b.values(e)
		default:
			b.evaluated[e], saved = []code{b.expr(e)}, append(saved, e)
		}
	}
	for _, e := range saved {
		value := b.evaluated[e][0]
		value.volatile = value.volatile || len(saved) > 1 // the calls of later operands come first
		b.evaluated[e][0] = b.save(value, b.TypeOf(e))
	}
	b.block("goDefer("+b.guard+", goFunc([=]() -> void {", func() { b.do(b.expr(s.Call)) }, "}));")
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
