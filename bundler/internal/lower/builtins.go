package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"github.com/oigo-cp/oigo/bundler/internal/typeset"
)

// lowerBuiltins rewrites the calls and conversions that the target does not have.
func (f *file) lowerBuiltins() {
	walk(f.Syntax, func(n ast.Node, _ ancestors) {
		call, ok := n.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			return
		}
		switch name := f.builtin(call); {
		case name == "new" && !f.Info.Types[call.Args[0]].IsType():
			f.replaceNode(call.Fun, f.use("pointerTo"))
		case f.target < 21 && (name == "min" || name == "max"):
			f.lowerExtreme(call, name)
		case f.target < 21 && name == "clear":
			f.lowerClear(call)
		case f.target < 20 && (name == "SliceData" || name == "StringData"):
			f.replaceNode(call.Fun, f.use("unsafe"+name))
		case f.target < 20 && name == "String":
			f.replaceNode(call.Fun, f.use("unsafeString")+"("+speller{file: f, pos: call.Pos()}.name(types.Unsafe.Scope().Lookup("Slice")))
			f.After(call.End(), ")")
		case f.target < 20 && f.Info.Types[call.Fun].IsType():
			f.lowerArrayConversion(call)
		}
	})
}

// orderClass says what min and max must allow for: floats have NaN and two zeros.
type orderClass string

const (
	exactOrder orderClass = "exact"
	floatOrder orderClass = "float"
	mixedOrder orderClass = "ordered"
)

func classify(t types.Type) orderClass {
	terms := typeset.Underlyings(t)
	isFloat := func(t types.Type) bool { return isBasic(t, types.IsFloat) }
	switch {
	case !slices.ContainsFunc(terms, isFloat):
		return exactOrder
	case len(slices.DeleteFunc(terms, isFloat)) == 0:
		return floatOrder
	}
	return mixedOrder
}

func (h helper) baseName() string {
	if h.Builtin == "" {
		return h.Template
	}
	name := h.Builtin
	if h.Arity != 2 {
		name += strconv.Itoa(h.Arity)
	}
	if h.Type == "" {
		return name + capitalize(string(h.Class))
	}
	return name + capitalize(h.Type)
}

// lowerExtreme rewrites min or max. Predeclared types get plain functions, which old
// compilers inline better than generic ones.
func (f *file) lowerExtreme(call *ast.CallExpr, builtin string) {
	result := f.Info.Types[call]
	if result.Value != nil || f.allConstant(call.Args) {
		f.foldExtreme(call, builtin)
		return
	}
	h := helper{Template: "extreme", Builtin: builtin, Class: classify(result.Type), Arity: len(call.Args)}
	if results, ok := f.Info.TypeOf(call.Args[0]).(*types.Tuple); ok {
		h.Arity = results.Len()
	}
	if basic, ok := types.Default(types.Unalias(result.Type)).(*types.Basic); ok {
		h.Type = types.Typ[basic.Kind()].Name()
	}
	f.replaceNode(call.Fun, f.helperName(h))
}

func (f *file) allConstant(list []ast.Expr) bool {
	return !slices.ContainsFunc(list, func(e ast.Expr) bool { return f.Info.Types[e].Value == nil })
}

// foldExtreme replaces a constant min or max with the argument that wins, in the type of the whole.
func (f *file) foldExtreme(call *ast.CallExpr, builtin string) {
	// The recorded types are those that the context gives, so each part is checked alone.
	alone := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	evaluate := func(e ast.Expr) (types.TypeAndValue, bool) {
		err := types.CheckExpr(f.Fset, f.Pkg, call.Pos(), e, alone)
		return alone.Types[e], err == nil
	}
	whole, ok := evaluate(call)
	if !ok {
		f.refuse(call.Pos(), "%s of iota needs Go 1.21, and cannot be written for Go 1.%d", builtin, f.target)
		return
	}
	better := token.LSS
	if builtin == "max" {
		better = token.GTR
	}
	var winner ast.Expr
	var best types.TypeAndValue
	for _, arg := range call.Args {
		if value, _ := evaluate(arg); winner == nil || constant.Compare(value.Value, better, best.Value) {
			winner, best = arg, value
		}
	}
	text := f.text(winner)
	switch {
	case types.Identical(best.Type, whole.Type):
		text = "(" + text + ")"
	case whole.Type == types.Typ[types.UntypedFloat]:
		text = "(" + text + " + 0.0)"
	case whole.Type == types.Typ[types.UntypedRune]:
		text = "(" + text + ` + '\x00')`
	default:
		text = f.convert(whole.Type, call.Pos(), text)
	}
	f.replaceNode(call, text)
}

func (f *file) lowerClear(call *ast.CallExpr) {
	switch t := typeset.Core(f.Info.TypeOf(call.Args[0])).(type) {
	case *types.Slice:
		f.replaceNode(call.Fun, f.use("clearSlice"))
	case *types.Map:
		switch {
		case keyHolds(t.Key(), func(t types.Type) bool { return isBasic(t, types.IsFloat|types.IsComplex) }):
			f.refuse(call.Pos(), "clear of a map with floating-point keys needs Go 1.21, since Go 1.%d cannot delete a NaN; make a new map", f.target)
		case f.target < 20 && keyHolds(t.Key(), types.IsInterface):
			// Such a key does not satisfy the helper's comparable.
			f.replaceNode(call.Fun, f.code(call.Pos(),
				`func(m %s) { for k := range m { delete(m, k) }; if len(m) != 0 { panic("clear: this version of Go cannot delete a NaN key") } }`,
				f.spell(t, call.Pos())))
		default:
			f.replaceNode(call.Fun, f.use("clearMap"))
		}
	default:
		f.refuse(call.Pos(), "clear of a type parameter with several underlying types needs Go 1.21")
	}
}

// keyHolds reports whether comparing values of type t compares a part whose underlying
// type matches. Type parameters do not match.
func keyHolds(t types.Type, matches func(types.Type) bool) bool {
	if isTypeParam(t) {
		return false
	}
	switch t := t.Underlying().(type) {
	case *types.Array:
		return keyHolds(t.Elem(), matches)
	case *types.Struct:
		for field := range t.Fields() {
			if keyHolds(field.Type(), matches) {
				return true
			}
		}
	}
	return matches(t.Underlying())
}

// lowerArrayConversion rewrites [N]T(slice) through the array pointer that Go 1.17 allows.
func (f *file) lowerArrayConversion(call *ast.CallExpr) {
	array, toArray := typeset.Core(f.Info.TypeOf(call.Fun)).(*types.Array)
	slice, fromSlice := typeset.Core(f.Info.TypeOf(call.Args[0])).(*types.Slice)
	if !toArray || !fromSlice {
		return
	}
	typ := f.text(call.Fun)
	switch {
	case array.Len() == 0: // a nil slice converts to a nil pointer
		result := f.unused("array")
		f.replaceNode(call.Fun, "func("+f.spell(slice, call.Pos())+") ("+result+" "+typ+") { return }")
	case isTypeParam(f.Info.TypeOf(call.Fun)):
		f.replaceNode(call.Fun, typ+"(*(*"+f.spell(array, call.Pos())+")")
		f.After(call.End(), ")")
	default:
		// The outer conversion makes it a value, which Go reads at another moment than a variable.
		f.replaceNode(call.Fun, typ+"(*(*"+typ+")")
		f.After(call.End(), ")")
	}
}
