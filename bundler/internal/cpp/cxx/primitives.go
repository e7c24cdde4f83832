package cxx

import (
	"fmt"
	"go/constant"
	"go/types"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// textFunctions are the runtime's names for the operations that it has apart for strings.
var textFunctions = map[*ir.Primitive]string{ir.Slice: "substring", ir.SliceFrom: "substringFrom"}

// primitive writes a call of the runtime.
func (p *printer) primitive(e *ir.Expr, limit precedence) {
	if ir.IsRecursive(typeOrInt(e.Type)) && e.Primitive != ir.MapGet { // the runtime gives the wrapper's base
		bare := *e
		bare.Type = e.Type.Underlying()
		p.call(p.spell(e.Type), func() { p.primitive(&bare, conditional) })
		return
	}
	if p.specialForm(e, limit) {
		return
	}
	name, typeArgs := e.Primitive.Name, ""
	switch e.Primitive {
	case ir.Make:
		if typeArgs = p.spell(ir.Elem(e.Type)); len(e.Args) > 1 {
			name = "makeWithRoom"
		}
	case ir.MakeMap, ir.MapOf:
		p.spell(e.Type)
		typeArgs = p.spell(ir.Key(e.Type)) + ", " + p.spell(ir.Elem(e.Type))
	case ir.AsArray:
		typeArgs = fmt.Sprint(ir.Len(ir.Elem(e.Type)))
	case ir.Reinterpret:
		typeArgs = p.spell(e.Type)
	case ir.Slice, ir.SliceFrom:
		if ir.Is(e.Type, types.IsString) {
			name = textFunctions[e.Primitive]
		} else if (p.Features.TracesPanics || p.Features.Recovers) && e.Is(ir.Slice) && e.Args[0].Is(ir.View) {
			name = "sliceArray" // the message speaks of its length
		}
	case ir.Own:
		if ir.IsA[*types.Pointer](e.Args[0].Type) {
			name = "ownVariable"
		}
	case ir.NotNil:
		if types.IsInterface(e.Type) {
			name = "notNilInterface"
		}
	case ir.Flush:
		p.needs["flushing"] = true
	case ir.Hash:
		p.needHash(e.Args[1].Type)
	}
	if name = p.runtime(name); typeArgs != "" {
		name += "<" + typeArgs + ">"
	}
	p.call(name, func() { p.list(e.Args, func(i int, arg *ir.Expr) { p.primitiveArgument(e, i, arg) }) })
}

func typeOrInt(t types.Type) types.Type {
	if t == nil {
		return ir.IntType
	}
	return t
}

func (p *printer) primitiveArgument(e *ir.Expr, i int, arg *ir.Expr) {
	role := e.Primitive.Role(i)
	takesElement := i == 1 && (e.Is(ir.Append) || e.Is(ir.Push) || e.Is(ir.PushOwned) || e.Is(ir.PushAlone) || e.Is(ir.PushFresh) || e.Is(ir.MapGet) || e.Is(ir.MapFind) || e.Is(ir.MapDelete))
	switch {
	case role&ir.Place != 0:
		p.expr(arg.Args[0], conditional)
	case role&ir.Number != 0:
		p.expr(arg, conditional)
	case takesElement:
		p.value(arg)
	case e.Is(ir.Print):
		p.printed(arg)
	case e.Is(ir.Scan) || e.Is(ir.Scanln) || e.Is(ir.Scanf) || e.Is(ir.Fail):
		if arg.Op == ir.Const {
			p.stringLiteral(constant.StringVal(arg.Value))
			return
		}
		p.needs[scanningPart(ir.Elem(arg.Type))] = true
		p.exact(arg, conditional)
	default:
		p.exact(arg, conditional)
	}
}

func scanningPart(t types.Type) string {
	switch {
	case ir.Is(t, types.IsString):
		return "scanningStrings"
	case ir.IsBytes(t):
		return "scanningBytes"
	}
	return "scanningIntegers"
}

// printed writes an argument of print, in the form that needs the least of the runtime.
func (p *printer) printed(e *ir.Expr) {
	switch {
	case e.Is(ir.PrintRune) || e.Is(ir.PrintFixed) || e.Is(ir.PrintPadded):
		p.write(p.runtime(e.Primitive.Name), "{")
		p.list(e.Args, func(i int, arg *ir.Expr) {
			if i == 0 && ir.Is(arg.Type, types.IsUnsigned) && ir.SizeOf(arg.Type) == 8 {
				p.cast(ir.IntType, arg, conditional)
			} else {
				p.expr(arg, conditional)
			}
		})
		p.write("}")
	case ir.Is(e.Type, types.IsInteger):
		if p.needs["printingIntegers"] = true; e.Op == ir.Const && e.Text != "" {
			p.exact(e, conditional)
		} else {
			p.expr(e, conditional)
		}
	case ir.Is(e.Type, types.IsBoolean):
		p.needs["printingBools"] = true
		p.expr(e, conditional)
	case e.Op != ir.Const || e.Var != nil || strings.Contains(constant.StringVal(e.Value), "\x00"):
		p.needs["printingStrings"] = true
		p.expr(e, conditional)
	case len(constant.StringVal(e.Value)) == 1 && constant.StringVal(e.Value) != "'":
		quoted := quote(constant.StringVal(e.Value))
		p.write("'", quoted[1:len(quoted)-1], "'")
	default:
		p.needs["printingLiterals"] = true
		p.stringLiteral(constant.StringVal(e.Value))
	}
}

// specialForm writes a primitive that is not a plain call, and reports whether e is one.
func (p *printer) specialForm(e *ir.Expr, limit precedence) bool {
	switch e.Primitive {
	case ir.View:
		items, isList := e.Elements()
		if !isList || len(items) == 0 {
			return false
		}
		// The count is spelled out: g++ 8 cannot deduce it when an item needs converting.
		p.call(fmt.Sprintf("%s<%s, %d>", p.runtime("list"), p.spell(ir.Elem(e.Type)), len(items)), func() { p.braced(items) })
	case ir.Concat:
		p.call(p.runtime("concat"), func() {
			p.write("{")
			p.list(e.Args, func(_ int, part *ir.Expr) { p.expr(part, conditional) })
			p.write("}")
		})
	case ir.MapSlot:
		p.prefixed("&", ir.Pointee(e), limit)
	case ir.TypeID:
		p.member(e.Args[0], "type")
	case ir.Word:
		p.member(e.Args[0], "word")
	case ir.Data:
		p.within(unary, limit, func() {
			p.write("(", p.spell(e.Type), ")")
			p.member(e.Args[0], "p")
		})
	case ir.FromData:
		if ir.Is(e.Type, types.IsString) {
			p.arguments(p.runtime("stringAt"), e.Args, nil)
		} else {
			p.arguments(p.runtime("sliceAt"), e.Args, nil)
		}
	case ir.Min, ir.Max:
		function := p.runtime(e.Primitive.Name)
		if isLoose(e.Args[0]) || isLoose(e.Args[1]) {
			function += "<" + p.spell(e.Type) + ">"
		}
		p.call(function, func() { p.list(e.Args, func(_ int, arg *ir.Expr) { p.expr(arg, conditional) }) })
	default:
		return false
	}
	return true
}

func (p *printer) braced(items []*ir.Expr) {
	p.write("{")
	p.list(items, func(_ int, item *ir.Expr) { p.value(item) })
	p.write("}")
}
