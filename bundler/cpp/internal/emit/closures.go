package emit

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
)

// closureOf returns the literal that v stands for, if v is a C++ function object and not a func value.
func (b *body) closureOf(v *types.Var) *ast.FuncLit {
	if mono.IsGlobal(v) || !isA[*types.Signature](b.Type(v.Type())) || isRecursive(b.Type(v.Type())) {
		return nil
	}
	return b.Closure(v)
}

// captured returns what a literal takes from outside, and for each variable whether a copy will do.
func (b *body) captured(literal *ast.FuncLit) (vars []*types.Var, byValue []bool) {
	for _, v := range b.Captures(literal) {
		if !b.variables[v].isConstant && b.closureOf(v) != literal {
			vars, byValue = append(vars, v), append(byValue, b.closureOf(v) == nil && b.ByValue(v))
		}
	}
	return vars, byValue
}

func (b *body) lambda(literal *ast.FuncLit) code {
	vars, byValue := b.captured(literal)
	var captures []string
	for i, v := range vars {
		capture := b.variables[v].text
		if slices.Contains(b.members, v) {
			capture += " = " + capture
		}
		if !byValue[i] {
			capture = "&" + capture
		}
		captures = append(captures, capture)
	}
	signature := b.Package.Info.TypeOf(literal).(*types.Signature)
	params, lines := b.functionBody(signature, literal.Body, true, nil)
	head := fmt.Sprintf("[%s](%s) -> %s {", strings.Join(captures, ", "), strings.Join(params, ", "), b.spell(b.Type(signature.Results())))
	return code{text: head + "\n" + strings.Join(append(lines, "}"), "\n")}
}

// declareClosure defines v as a function object, which g++ can call directly and inline.
func (b *body) declareClosure(v *types.Var) {
	literal := b.closureOf(v)
	b.declarations++
	if !slices.Contains(b.Captures(literal), v) {
		value := b.lambda(literal)
		b.line("auto " + b.name(v) + " = " + value.text + ";")
		return
	}
	// A C++ lambda cannot name itself, so a recursive closure is a struct.
	name := b.name(v)
	vars, byValue := b.captured(literal)
	var fields []string
	var values []code
	for i, captured := range vars {
		value, spelling := b.variables[captured], b.spell(b.Type(captured.Type()))
		switch {
		case b.closureOf(captured) != nil:
			spelling = "decltype(" + b.bind("auto&", value).text + ")"
		case !byValue[i]:
			spelling += "&"
		}
		fields, values = append(fields, spelling+" "+value.text+";"), append(values, value)
	}
	signature := b.Package.Info.TypeOf(literal).(*types.Signature)
	params, lines := b.functionBody(signature, literal.Body, true, vars)
	head := fmt.Sprintf("%s operator()(%s) const {", b.spell(b.Type(signature.Results())), strings.Join(params, ", "))
	for _, line := range slices.Concat([]string{"struct {"}, fields, []string{head, "auto& " + name + " = *this;"}, lines) {
		b.line(line)
	}
	b.line("}")
	b.line("} " + name + braces(values...).text + ";")
}
