package cxx

import (
	"fmt"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/link"
	"github.com/oigo-cp/oigo/internal/base/signature"
)

// A library task's functions cross between Go and the judge's C++ through bridges at
// the end of the file, after the judge's header. A bridge uses none of the user's
// names, since the header may define any of them as macros. Values are copied, and
// copied back where the other side may have changed them.

type bridge struct {
	*printer
	*ir.Bridge
	fn *ir.Func
	// inner is the function that connects the program with the end of the file.
	inner string
}

func (p *printer) eachBridge(visit func(bridge)) {
	for i, fn := range slices.DeleteFunc(slices.Clone(p.Funcs), func(fn *ir.Func) bool { return fn.Bridge == nil }) {
		visit(bridge{p, fn.Bridge, fn, p.runtime(fmt.Sprint("goBridge", i+1))})
	}
}

func (p *printer) bridgeIncludes() (includes []string) {
	p.eachBridge(func(bridge) { includes = []string{"#include <cstddef>", "#include <cstdint>"} })
	return includes
}

// bridges returns the judge's headers, and the functions that use them.
func (p *printer) bridges(runtime *link.Selection) string {
	var headers []string
	code := ""
	p.eachBridge(func(b bridge) {
		if line := "#include \"" + b.Bridge.Header + "\"\n"; b.Bridge.Header != "" && !slices.Contains(headers, line) {
			headers = append(headers, line)
		}
		if b.IsExtern {
			code += b.callOfJudge(runtime)
		} else {
			code += b.exported()
		}
	})
	return strings.Join(headers, "") + code
}

// exportedEntries returns the inner functions of the exports, which start the program on their first call.
func (p *printer) exportedEntries(runtime *link.Selection) (code string) {
	if len(p.Exports) == 0 {
		return ""
	}
	code = "void " + p.runtime("startOnce") + "() {\n\tstatic bool hasStarted;\n\tif (hasStarted) return;\n\t" +
		strings.Join(append([]string{"hasStarted = true;"}, p.startUp("go::")...), "\n\t") + "\n}\n"
	p.eachBridge(func(b bridge) {
		if b.IsExtern {
			return
		}
		prototype, args := b.prototype()
		call, end := "go::"+p.funcName(b.fn)+"("+args+");", []string(nil)
		if b.fn.Result != nil {
			call, end = "auto goResult = "+call, []string{"return goResult;"}
		}
		code += definition(prototype, slices.Concat([]string{"startOnce();", call}, p.flushOutput(runtime, ""), end))
	})
	return code
}

func definition(head string, lines []string) string {
	return head + " {\n\t" + strings.Join(lines, "\n\t") + "\n}\n"
}

// externBody writes the body of a Go function that stands for the judge's.
func (p *printer) externBody(fn *ir.Func) {
	p.eachBridge(func(b bridge) {
		if b.fn != fn {
			return
		}
		var args []string
		for _, param := range fn.Params {
			args = append(args, p.varName(param))
		}
		p.line("return ", b.inner, "(", strings.Join(args, ", "), ");")
	})
}

// externPrototypes declares the inner functions of the externs.
func (p *printer) externPrototypes() (code string) {
	p.eachBridge(func(b bridge) {
		if prototype, _ := b.prototype(); b.IsExtern {
			code += prototype + ";\n"
		}
	})
	return code
}

// bare spells a Go type without the user's aliases.
func (p *printer) bare(t types.Type) string {
	switch {
	case t == nil:
		return "void"
	case ir.IsA[*types.Slice](t):
		return "go::" + p.runtime("Slice") + "<" + p.bare(ir.Elem(t)) + ">"
	case ir.Is(t, types.IsBoolean|types.IsFloat):
		return p.spell(t.Underlying())
	}
	return "go::" + p.spell(t.Underlying())
}

func argument(i int) string { return "goArg" + strconv.Itoa(i) }

// prototype declares the inner function with the Go function's types, and returns its parameters as arguments.
func (b bridge) prototype() (prototype, args string) {
	var params, names []string
	for i, param := range b.fn.Params {
		params, names = append(params, b.bare(param.Type)+" "+argument(i)), append(names, argument(i))
	}
	return b.bare(b.fn.Result) + " " + b.inner + "(" + strings.Join(params, ", ") + ")", strings.Join(names, ", ")
}

// carrier returns the C++ type that holds a copy of the value, and how to pass a variable of it.
func carrier(t types.Type, cpp signature.Type) (spelling, pass string) {
	switch {
	case cpp.Kind == signature.Pointer && ir.Is(t, types.IsString):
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
	return !cpp.Const && ir.IsA[*types.Slice](t) && (cpp.Reference || cpp.Kind == signature.Pointer)
}

// convert returns a statement that calls one of the runtime's functions for copying.
func (b bridge) convert(function, to, from string) string {
	return "go::" + b.runtime(function) + "(" + to + ", " + from + ");"
}

func (b bridge) callOfJudge(runtime *link.Selection) string {
	before := b.flushOutput(runtime, "go::")
	var after, passed []string
	for i, param := range b.Params {
		t, copied := b.fn.Params[i].Type, "goCopy"+strconv.Itoa(i)
		if isScalar(param.Type) {
			passed = append(passed, "("+param.Type.Spelling+")"+argument(i))
			continue
		}
		spelling, pass := carrier(t, param.Type)
		before = append(before, spelling+" "+copied+";", b.convert("toCpp", copied, argument(i)))
		if param.Type.Spelling == "char*" && ir.IsA[*types.Slice](t) {
			before = append(before, copied+".push_back(0);") // the judge may read it as a string
		}
		if passed = append(passed, fmt.Sprintf(pass, copied)); isWritable(t, param.Type) {
			after = append(after, b.convert("copyBack", argument(i), copied))
		}
	}
	call := "::" + b.Name + "(" + strings.Join(passed, ", ") + ")"
	switch {
	case b.fn.Result == nil:
		before = append(before, call+";")
	case isScalar(b.Result):
		before, after = append(before, b.bare(b.fn.Result)+" goResult = "+call+";"), append(after, "return goResult;")
	default:
		before, after = append(before, b.bare(b.fn.Result)+" goResult{};", b.convert("fromCpp", "goResult", call)), append(after, "return goResult;")
	}
	prototype, _ := b.prototype()
	return "namespace { namespace go {\n" + definition(prototype, append(before, after...)) + "}}\n"
}

func (b bridge) exported() string {
	var params, passed, before, after []string
	if b.Features.Collector {
		before = []string{"go::" + b.runtime("Entered") + " goScope(__builtin_frame_address(0));"}
	}
	for i, param := range b.Params {
		t, copied := b.fn.Params[i].Type, "goCopy"+strconv.Itoa(i)
		if params = append(params, param.Type.String()+" "+argument(i)); isScalar(param.Type) {
			passed = append(passed, argument(i))
			continue
		}
		value, back := argument(i), "toCpp"
		if lengthAt, isArray := b.Lengths[i]; isArray {
			n, _ := strconv.Atoi(param.Length) // it is a number unless a parameter gives it
			length := strconv.Itoa(n)
			if lengthAt >= 0 {
				length = argument(lengthAt)
			}
			spelling, _ := carrier(t, param.Type)
			value, back = fmt.Sprintf("%s(%s, %[2]s + %s)", spelling, argument(i), length), "toCppArray"
		}
		before = append(before, b.bare(t)+" "+copied+"{};", b.convert("fromCpp", copied, value))
		if passed = append(passed, copied); isWritable(t, param.Type) {
			after = append(after, b.convert(back, argument(i), copied))
		}
	}
	call := "go::" + b.inner + "(" + strings.Join(passed, ", ") + ")"
	switch {
	case b.fn.Result == nil:
		before = append(before, call+";")
	case isScalar(b.Result):
		before, after = append(before, b.Result.Spelling+" goResult = "+call+";"), append(after, "return goResult;")
	default:
		spelling, pass := carrier(b.fn.Result, b.Result)
		if b.Result.Kind == signature.Pointer || b.Result.Reference {
			spelling = "static " + spelling // the caller keeps using it
		}
		before = append(before, spelling+" goResult;", b.convert("toCpp", "goResult", call))
		after = append(after, "return "+fmt.Sprintf(pass, "goResult")+";")
	}
	return definition(b.Result.String()+" "+b.Name+"("+strings.Join(params, ", ")+")", append(before, after...))
}
