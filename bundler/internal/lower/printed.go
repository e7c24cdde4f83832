package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
)

var typeVerb = regexp.MustCompile(`%[-+# 0-9.*\[\]]*T|%[-+ 0]*#[-+# 0-9.*\[\]]*v`)

// mayPrint reports whether the user's code may print or inspect the name of a type that matches.
func (f *file) mayPrint(matches func(*types.TypeName) bool) (found bool) {
	walk(f.syntax, func(n ast.Node, around ancestors) {
		lit, ok := n.(*ast.BasicLit)
		if found || !ok || lit.Kind != token.STRING || !typeVerb.MatchString(lit.Value) || f.isCopied(lit.Pos()) {
			return
		}
		call, ok := around.up(1).(*ast.CallExpr)
		if !ok || !f.takesFormat(call, lit) {
			found = true // who knows what it will format
			return
		}
		found = slices.ContainsFunc(call.Args[slices.Index(call.Args, ast.Expr(lit))+1:], func(operand ast.Expr) bool {
			return holds(f.info.TypeOf(operand), matches, map[types.Type]bool{})
		})
	})
	for id, obj := range f.info.Uses {
		found = found || obj.Pkg() != nil && obj.Pkg().Path() == "reflect" && !f.isCopied(id.Pos())
	}
	return found
}

// takesFormat reports whether the call is like one of Printf, with this format and some operands.
func (f *file) takesFormat(call *ast.CallExpr, format ast.Expr) bool {
	signature, ok := f.info.TypeOf(call.Fun).(*types.Signature)
	if !ok || !signature.Variadic() {
		return false
	}
	at := signature.Params().Len() - 2
	return at >= 0 && at < len(call.Args)-1 && call.Args[at] == format
}

// holds reports whether the description of t, or of a value in one, can name a type that matches.
func holds(t types.Type, matches func(*types.TypeName) bool, seen map[types.Type]bool) bool {
	if seen[t] {
		return false
	}
	seen[t] = true
	var parts []types.Type
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
	case *types.Named:
		if matches(t.Obj()) {
			return true
		}
		parts = append(slices.Collect(t.TypeArgs().Types()), t.Underlying())
	case *types.Struct:
		for field := range t.Fields() {
			parts = append(parts, field.Type())
		}
	case *types.Map:
		parts = []types.Type{t.Key(), t.Elem()}
	case interface{ Elem() types.Type }:
		parts = []types.Type{t.Elem()}
	default: // an interface or type parameter can be anything, and functions are rarely printed
		return true
	}
	return slices.ContainsFunc(parts, func(part types.Type) bool { return holds(part, matches, seen) })
}

// warnOfNewName warns that a type of the user's is renamed, if that can show.
func (f *file) warnOfNewName(obj types.Object, name string) {
	if f.mayPrint(func(printed *types.TypeName) bool { return printed == obj }) {
		f.warn(obj.Pos(), "type %s is called %s for Go 1.%d, and prints as that", obj.Name(), name, f.target)
	}
}
