package emit

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/link"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/signature"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/source"
)

// A library task's functions cross between Go and the judge's C++ through bridges at
// the end of the file, after the judge's header. A bridge uses none of the user's
// names, since the header may define any of them as macros. Values are copied, and
// copied back where the other side may have changed them.

// bridge is one directive, checked against its Go function.
type bridge struct {
	*generator
	*signature.Function
	fn *mono.Func
	// inner is the function that connects the program with the end of the file.
	inner string
}

func (g *generator) newBridge(fn *mono.Func, directive string) bridge {
	g.blame, g.via = fn.Decl.Pos(), nil
	declared, err := signature.Parse(directive)
	if err != nil {
		g.refuse("cannot read the C++ declaration of " + fn.Object.Name() + ": " + err.Error())
	}
	params, results := fn.Signature.Params(), fn.Signature.Results()
	switch {
	case fn.Decl.Recv != nil || fn.Decl.Type.TypeParams != nil:
		g.refuse("a method or generic function cannot stand for a C++ function")
	case params.Len() != len(declared.Params):
		g.refuse(fmt.Sprintf("%s has %d parameters in Go and %d in C++", fn.Object.Name(), params.Len(), len(declared.Params)))
	case results.Len() > 1 || (results.Len() == 0) != (declared.Result.Kind == signature.Void):
		g.refuse("the results of " + fn.Object.Name() + " differ between Go and C++")
	case results.Len() == 1 && declared.Result.Kind == signature.Pointer && !is(results.At(0).Type(), types.IsString):
		g.refuse("a C++ pointer has no length, so it cannot be the result of " + fn.Object.Name())
	case results.Len() == 1:
		g.checkMatch(results.At(0).Type(), declared.Result)
	}
	for i, param := range declared.Params {
		g.checkMatch(params.At(i).Type(), param.Type)
	}
	if declared.Header != "" {
		g.result.Includes = append(g.result.Includes, `#include "`+declared.Header+`"`)
	}
	g.result.Includes = append(g.result.Includes, "#include <cstddef>", "#include <cstdint>")
	return bridge{g, declared, fn, g.names.global("goBridge")}
}

func (g *generator) checkMatch(t types.Type, cpp signature.Type) {
	var matches bool
	switch cpp.Kind {
	case signature.Integer:
		matches = is(t, types.IsInteger)
	case signature.Bool:
		matches = is(t, types.IsBoolean)
	case signature.Float:
		matches = is(t, types.IsFloat)
	case signature.String:
		matches = is(t, types.IsString)
	default:
		matches = isCString(t, cpp)
		if isA[*types.Slice](t) {
			g.checkMatch(elemOf(t), *cpp.Elem)
			matches = true
		}
	}
	if !matches {
		g.refuse(fmt.Sprintf("Go's %s cannot stand for C++'s %s", g.printedType(t), cpp))
	}
	if cpp.Reference && !cpp.Const && cpp.Kind != signature.Vector {
		g.refuse(fmt.Sprintf("a change through C++'s %s could not reach Go; only a vector may be passed that way", cpp))
	}
}

func isCString(t types.Type, cpp signature.Type) bool {
	return is(t, types.IsString) && cpp.Spelling == "char*"
}

// bare spells a Go type without the user's aliases.
func (g *generator) bare(t types.Type) string {
	if isA[*types.Slice](t) {
		return "go::Slice<" + g.bare(elemOf(t)) + ">"
	}
	if spelling := g.spell(t.Underlying()); !link.IsReserved(spelling) {
		return "go::" + spelling
	}
	return g.spell(t.Underlying())
}

func (b bridge) resultType() string {
	if b.fn.Signature.Results().Len() == 0 {
		return "void"
	}
	return b.bare(b.fn.Signature.Results().At(0).Type())
}

func (b bridge) param(i int) types.Type { return b.fn.Signature.Params().At(i).Type() }

// prototype declares name with the Go function's types, and returns its parameters as arguments.
func (b bridge) prototype(name string) (prototype, args string) {
	var params, names []string
	for i := range b.Params {
		names = append(names, "goArg"+strconv.Itoa(i))
		params = append(params, b.bare(b.param(i))+" "+names[i])
	}
	return b.resultType() + " " + name + "(" + strings.Join(params, ", ") + ")", strings.Join(names, ", ")
}

// carrier returns the C++ type that holds a copy of the value, and how to pass a variable of it.
func carrier(t types.Type, cpp signature.Type) (spelling, pass string) {
	switch {
	case isCString(t, cpp):
		return "std::string", "%s.data()"
	case cpp.Spelling == "bool*": // a vector<bool> has no array inside
		return "std::vector<char>", "(bool*)%s.data()"
	case cpp.Kind == signature.Pointer:
		return "std::vector<" + cpp.Elem.Spelling + ">", "%s.data()"
	}
	return cpp.Spelling, "%s"
}

func isScalar(cpp signature.Type) bool { return cpp.Kind <= signature.Float }

func isWritable(t types.Type, cpp signature.Type) bool {
	return !cpp.Const && isA[*types.Slice](t) && (cpp.Reference || cpp.Kind == signature.Pointer)
}

// extern defines fn as a call of the judge's function.
func (g *generator) extern(fn *mono.Func, directive string) {
	b := g.newBridge(fn, directive)
	if b.Header == "" {
		g.refuse(`//oigo:extern needs the header first, as in: //oigo:extern "lib.h" int ask(int x)`)
	}
	own, args := b.prototype(g.funcs[fn])
	inner, _ := b.prototype(b.inner)
	g.lastly(func() { g.define(g.funcs[fn], own, g.flushOutput()+"return "+b.inner+"("+args+");", false) })
	g.globals.declarations = append(g.globals.declarations, link.Definition{Code: inner + ";"})

	var before, after string
	var passed []string
	for i, param := range b.Params {
		arg, copied := "goArg"+strconv.Itoa(i), "goCopy"+strconv.Itoa(i)
		if isScalar(param.Type) {
			passed = append(passed, "("+param.Type.Spelling+")"+arg)
			continue
		}
		spelling, pass := carrier(b.param(i), param.Type)
		before += fmt.Sprintf("%s %s; goToCpp(%[2]s, %s); ", spelling, copied, arg)
		if param.Type.Spelling == "char*" && isA[*types.Slice](b.param(i)) {
			before += copied + ".push_back(0); " // the judge may read it as a string
		}
		passed = append(passed, fmt.Sprintf(pass, copied))
		if isWritable(b.param(i), param.Type) {
			after += fmt.Sprintf("goCopyBack(%s, %s); ", arg, copied)
		}
	}
	call := "::" + b.Name + "(" + strings.Join(passed, ", ") + ")"
	switch {
	case b.Result.Kind == signature.Void:
		call += "; " + after
	case isScalar(b.Result):
		call = b.resultType() + " goResult = " + call + "; " + after + "return goResult;"
	default:
		call = b.resultType() + " goResult{}; goFromCpp(goResult, " + call + "); " + after + "return goResult;"
	}
	g.result.Outside += "namespace{namespace go{" + inner + " { " + before + call + " }}}\n"
}

// exports defines the functions that the judge's main calls. For each it returns
// the writer of its inner function, which needs the statement that flushes output.
func (g *generator) exports() (inner []func(flush string) string) {
	for _, decl := range g.program.Main.Files[0].Decls {
		if decl, ok := decl.(*ast.FuncDecl); ok {
			if directive, ok := source.Directive(decl, "export"); ok {
				b := g.newBridge(g.program.Func(g.program.Main.Info.Defs[decl.Name].(*types.Func), nil), directive)
				prototype, args := b.prototype(b.inner)
				call := g.function(b.fn) + "(" + args + ")"
				g.result.Outside += b.exported()
				inner = append(inner, func(flush string) string {
					if b.Result.Kind == signature.Void {
						return prototype + "{goStart();" + call + ";" + flush + "}"
					}
					return prototype + "{goStart(); auto _x = " + call + ";" + flush + "return _x;}"
				})
			}
		}
	}
	return inner
}

func (b bridge) exported() string {
	var params, passed []string
	before, after := "go::goEntered goScope(__builtin_frame_address(0)); ", ""
	for i, param := range b.Params {
		arg, copied := "goArg"+strconv.Itoa(i), "goCopy"+strconv.Itoa(i)
		params = append(params, param.Type.String()+" "+arg)
		if isScalar(param.Type) {
			passed = append(passed, arg)
			continue
		}
		value, back := arg, "go::goToCpp(%s, %s); "
		if param.Type.Kind == signature.Pointer && !isCString(b.param(i), param.Type) {
			spelling, _ := carrier(b.param(i), param.Type)
			value, back = fmt.Sprintf("%s(%s, %[2]s + %s)", spelling, arg, b.length(param)), "go::goToArray(%s, %s); "
		}
		before += fmt.Sprintf("%s %s{}; go::goFromCpp(%[2]s, %s); ", b.bare(b.param(i)), copied, value)
		passed = append(passed, copied)
		if isWritable(b.param(i), param.Type) {
			after += fmt.Sprintf(back, arg, copied)
		}
	}
	call := "go::" + b.inner + "(" + strings.Join(passed, ", ") + ")"
	switch {
	case b.Result.Kind == signature.Void:
		call += "; " + after
	case isScalar(b.Result):
		call = b.Result.Spelling + " goResult = " + call + "; " + after + "return goResult;"
	default:
		spelling, pass := carrier(b.fn.Signature.Results().At(0).Type(), b.Result)
		if b.Result.Kind == signature.Pointer || b.Result.Reference {
			spelling = "static " + spelling // the caller keeps using it
		}
		call = spelling + " goResult; go::goToCpp(goResult, " + call + "); " + after + "return " + fmt.Sprintf(pass, "goResult") + ";"
	}
	return b.Result.String() + " " + b.Name + "(" + strings.Join(params, ", ") + ") { " + before + call + " }\n"
}

// length returns the number of elements behind an exported function's array parameter.
func (b bridge) length(array signature.Param) string {
	if n, err := strconv.Atoi(array.Length); err == nil {
		return strconv.Itoa(n)
	}
	i := slices.IndexFunc(b.Params, func(p signature.Param) bool {
		return p.Name != "" && p.Name == array.Length && p.Type.Kind == signature.Integer
	})
	if i < 0 {
		b.refuse("an array that the judge passes in needs its length: write it as in \"int a[n]\", where n is another parameter or a number")
	}
	return "goArg" + strconv.Itoa(i)
}
