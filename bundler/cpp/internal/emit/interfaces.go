package emit

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/link"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
)

func (g *generator) box(c code, t types.Type) code {
	g.spell(t)
	g.facts.add(&g.facts.boxed, t)
	function := "goBox"
	if c.loose && !isA[*types.Pointer](t) {
		function += "<" + g.spell(t) + ">"
	}
	return apply(function, code{text: g.facts.id(t)}, c)
}

// unbox returns the value in x, which is known to have type t.
func (g *generator) unbox(x code, t types.Type) code {
	if types.IsInterface(t) {
		return x
	}
	return invoke(member(x, "as<"+g.spell(t)+">"))
}

// typeKey identifies a type within one pass.
func (g *generator) typeKey(t types.Type) string {
	if g.types.keys.At(t) == nil {
		g.types.keys.Set(t, fmt.Sprint(" ", g.types.keys.Len()))
	}
	return g.types.keys.At(t).(string)
}

// dispatcher returns the function that calls a method of an interface. It is a switch
// over the types that the program boxes, which lets g++ inline the likely ones.
func (g *generator) dispatcher(method mono.Method) string {
	signature := method.Object.Signature()
	visible := map[string]bool{}
	newName := func(wish string) string {
		name := g.names.local(wish, visible)
		visible[name] = true
		return name
	}
	self := code{text: newName("")}
	params, args := g.parameters(signature.Params(), newName)
	head := g.spell(signature.Results()) + " %s(" + strings.Join(append([]string{"Any " + self.text}, params...), ", ") + ")"
	return g.helper("call "+method.Object.Id()+g.typeKey(method.Owner), "call_"+method.Object.Name(), head, func() string {
		return g.switchOn(self.text, matching(g.facts.boxed.list, method.Owner), func(t types.Type) string {
			concrete := g.program.Method(t, method.Object)
			g.facts.mayBeDeferred(concrete.Func)
			return g.nilReceiverCheck(concrete, self, t) + "return " + g.methodCall(concrete, g.receiver(concrete, g.unbox(self, t), t), args).text + ";"
		}, "goNilFail();")
	})
}

// nilReceiverCheck gives Go's own text for a value method reached through a nil pointer, if the program can read it.
func (g *generator) nilReceiverCheck(method mono.Method, self code, t types.Type) string {
	if !g.facts.recovers || !isA[*types.Pointer](t) || method.ByPointer || len(method.Path) > 0 {
		return ""
	}
	owner := g.printedType(elemOf(t))
	_, bare, _ := strings.Cut(owner, ".")
	text := fmt.Sprintf("value method %s.%s called using nil *%s pointer", owner, method.Object.Name(), bare)
	return "if (!" + self.text + ".word) goFailText(" + stringCode(text).text + ");"
}

// holds returns the test that x, which is one of candidates or nil, can be asserted to t.
func (g *generator) holds(x code, candidates []types.Type, t types.Type) code {
	matches := matching(candidates, t)
	if len(matches) == 0 {
		return falseCode
	}
	if len(matches) == len(candidates) && len(matches) > 1 {
		return operate(member(x, "type"), token.NEQ, intCode(0))
	}
	return g.oneOf(x, matches)
}

func (g *generator) oneOf(x code, matches []types.Type) code {
	var test code
	for i, match := range matches {
		equal := operate(member(x, "type"), token.EQL, code{text: g.facts.id(match)})
		if i > 0 {
			equal = operate(test, token.LOR, equal)
		}
		test = equal
	}
	return test
}

func (b *body) testedAssertion(e *ast.TypeAssertExpr) []code {
	own, t := b.TypeOf(e.X), b.TypeOf(e.Type)
	x := b.pin(b.expr(e.X), own)
	ok := b.holds(x, b.candidates(own), t)
	if ok.isFalse() {
		return []code{b.zero(t), ok}
	}
	return []code{from(ok.at(logicalOr)+" ? "+b.unbox(x, t).text+" : "+b.exact(b.zero(t), t).text, assignment), ok}
}

func (b *body) assertion(e *ast.TypeAssertExpr) code {
	own, t := b.TypeOf(e.X), b.TypeOf(e.Type)
	x := code{text: "_x"}
	name := b.helper("assert"+b.typeKey(own)+b.typeKey(t), "goAs", b.spell(t)+" %s(Any _x)", func() string {
		candidates := matching(b.facts.boxed.list, own)
		return "if (" + not(b.holds(x, candidates, t)).text + ") {" + b.assertionFailure(candidates, own, t) + "} return " + b.unbox(x, t).text + ";"
	})
	c := apply(name, b.expr(e.X)).mayChange()
	if isA[*types.Pointer](t) || isA[*types.Map](t) || isA[*types.Signature](t) {
		return c // Go's compiler leaves these for the second round
	}
	return b.early(c, t)
}

// assertionFailure panics. Go's own text needs every type's name, so only a program that can recover gets it.
func (g *generator) assertionFailure(candidates []types.Type, own, t types.Type) string {
	fail := func(text string) string { return "goFailText(" + stringCode("interface conversion: "+text).text + ");" }
	if !g.facts.recovers {
		return fail("wrong type")
	}
	iface, toInterface := t.Underlying().(*types.Interface)
	nilText := g.printedType(own) + " is nil, not " + g.printedType(t)
	if toInterface {
		nilText = "interface is nil, not " + g.printedType(t)
	}
	return g.switchOn("_x", candidates, func(have types.Type) string {
		if !toInterface {
			return fail(g.printedType(own) + " is " + g.printedType(have) + ", not " + g.printedType(t) + scopeNote(g.printedType(have) == g.printedType(t)))
		}
		if missing, _ := types.MissingMethod(have, iface, true); missing != nil {
			return fail(g.printedType(have) + " is not " + g.printedType(t) + ": missing method " + missing.Name())
		}
		return ""
	}, fail(nilText))
}

func scopeNote(sameName bool) string {
	if sameName {
		return " (types from different scopes)"
	}
	return ""
}

// byWord reports whether two boxed values of type t are equal exactly when their words are.
func byWord(t types.Type) bool {
	return isA[*types.Pointer](t) || is(t, types.IsInteger|types.IsBoolean)
}

func (g *generator) uncomparable(what string, t types.Type) string {
	if g.facts.recovers {
		what += " " + g.printedType(t)
	}
	return "goFailText(" + stringCode("runtime error: "+what).text + ");"
}

// anyOperator declares an operator on interfaces, once, and defines the function behind it.
func (g *generator) anyOperator(name, prototype, operator string, body func() string) {
	if g.helpers[name] == "" {
		g.helpers[name] = name
		g.types.operators = append(g.types.operators, link.Definition{Code: prototype + ";" + operator})
		g.lastly(func() { g.define(name, prototype, body(), false) })
	}
}

func (g *generator) needAnyEqual() {
	g.anyOperator("goAnyEqual", "bool goAnyEqual(Any _x, Any _y)", "inline bool operator==(Any _x, Any _y) {return _x.type == _y.type && goAnyEqual(_x, _y);}", func() string {
		return g.switchOn("_x", g.facts.boxed.list, func(t types.Type) string {
			switch {
			case !types.Comparable(t):
				return g.uncomparable("comparing uncomparable type", t)
			case byWord(t):
				return ""
			}
			g.needEqual(t)
			return "return " + g.unbox(code{text: "_x"}, t).text + " == " + g.unbox(code{text: "_y"}, t).text + ";"
		}, "return _x.word == _y.word;")
	})
}

func (g *generator) needAnyHash() {
	g.anyOperator("goAnyHash", "u64 goAnyHash(u64 _y, Any _x)", "inline u64 goHash(u64 _y, Any _x) {return goAnyHash(_y + _x.type, _x);}", func() string {
		return g.switchOn("_x", g.facts.boxed.list, func(t types.Type) string {
			switch {
			case !types.Comparable(t):
				return g.uncomparable("hash of unhashable type", t)
			case byWord(t):
				return ""
			}
			g.needHash(t)
			return "return goHash(_y, " + g.unbox(code{text: "_x"}, t).text + ");"
		}, "return goHash(_y, _x.word);")
	})
}
