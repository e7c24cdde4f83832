package printed

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
)

// written is what the functions of these packages write of a value that they take as any.
var written = map[string]shown{
	"encoding/json": fieldNames,
	"encoding/xml":  fieldNames | innerTypeNames,
	"encoding/gob":  fieldNames | innerTypeNames,
	"text/template": fieldNames,
	"html/template": fieldNames,
	"log/slog":      fieldNames,
}

var tracebacks = []string{"runtime.Caller", "runtime.Callers", "runtime.FuncForPC", "runtime.Stack", "debug.Stack"}

func (f *finder) stdCall(call *ast.CallExpr) {
	callee, ok := typeutil.Callee(f.Info, call).(*types.Func)
	if !ok || !f.IsStd(callee) {
		return
	}
	id := nameOf(call.Fun)
	f.called[id] = true
	if callee.FullName() == "reflect.TypeFor" {
		// A pointer shows the name of an interface too, and not of what it holds.
		t := f.Info.Instances[id].TypeArgs.At(0)
		f.reflected = append(f.reflected, reflected{call.Pos(), "reflect.TypeFor", []types.Type{types.NewPointer(t)}})
		return
	}
	signature, ok := f.Info.TypeOf(call.Fun).Underlying().(*types.Signature)
	if !ok {
		return
	}
	var operands []types.Type
	for i, t := range operandsOf(f.Info, call) {
		if param := parameterOf(signature, i); param != nil && isAny(param) && t != nil {
			operands = append(operands, t)
		}
	}
	if given, ok := f.variadics.forwarded(call); ok && scans(callee.Name()) {
		operands = given
	}
	f.stdFunc(call.Pos(), callee, operands, func() use { return f.reads().useOf(call) })
}

// nameOf returns the x of "x", "pkg.x" or "x[T]", or nil.
func nameOf(fun ast.Expr) *ast.Ident {
	switch fun := ast.Unparen(fun).(type) {
	case *ast.IndexExpr:
		return nameOf(fun.X)
	case *ast.IndexListExpr:
		return nameOf(fun.X)
	case *ast.SelectorExpr:
		return fun.Sel
	case *ast.Ident:
		return fun
	}
	return nil
}

// stdValues covers the standard names that are not called on the spot.
func (f *finder) stdValues() {
	for _, used := range f.StdUses {
		name := used.Obj.Name()
		if used.Path() == "log" && (name == "Lshortfile" || name == "Llongfile") {
			f.tracebacks = append(f.tracebacks, diag.At(f.Position(used.Ident.Pos()), "log.%s will report the bundle's own file and lines", name))
		}
		fn, ok := used.Obj.(*types.Func)
		if !ok || fn.Pkg() == nil || f.called[used.Ident] {
			continue
		}
		var operands []types.Type
		for i := range fn.Signature().Params().Len() {
			if isAny(parameterOf(fn.Signature(), i)) {
				operands = []types.Type{anyType}
			}
		}
		f.stdFunc(used.Ident.Pos(), fn, operands, func() use { return read })
	}
}

// stdFunc adds what a standard function shows of the operands that it takes as any.
func (f *finder) stdFunc(pos token.Pos, fn *types.Func, operands []types.Type, useOfResult func() use) {
	subject := fn.Pkg().Name() + "." + fn.Name()
	switch {
	case slices.Contains(tracebacks, subject):
		f.tracebacks = append(f.tracebacks, diag.At(f.Position(pos), "%s will report the bundle's own file, lines and function names", subject))
	case subject == "reflect.TypeOf" || subject == "reflect.ValueOf":
		f.reflected = append(f.reflected, reflected{pos, subject, operands})
	case subject == "context.WithValue":
		f.add(site{pos: pos, subject: "printing the result of " + subject, use: read, sometimes: true}, f.namesIn(typeName, operands...))
	default:
		f.add(site{pos: pos, subject: subject, use: read}, f.namesIn(written[fn.Pkg().Path()], operands...))
	}
	if !returnsError(fn) {
		return
	}
	what := typeName | innerTypeNames
	if fn.Pkg().Path() == "fmt" {
		if !scans(fn.Name()) {
			return
		}
		what, operands = typeName, f.unscannable(operands)
	}
	if names := f.namesIn(what, operands...); len(names) > 0 {
		f.add(site{pos: pos, subject: "the error of " + subject, use: useOfResult(), sometimes: true}, names)
	}
}

func returnsError(fn *types.Func) bool {
	results := fn.Signature().Results()
	return results.Len() > 0 && results.At(results.Len()-1).Type() == errorType
}

// unscannable returns the types for which fmt.Scan would say "can't scan type".
func (f *finder) unscannable(operands []types.Type) (found []types.Type) {
	for _, operand := range operands {
		for _, t := range f.concrete(operand) {
			pointer, isPointer := t.Underlying().(*types.Pointer)
			if isPointer && f.isScannable(pointer.Elem()) || types.NewMethodSet(t).Lookup(nil, "Scan") != nil {
				continue
			}
			found = append(found, t)
		}
	}
	return found
}

func (f *finder) isScannable(t types.Type) bool {
	switch under := t.Underlying().(type) {
	case *types.Basic:
		return true
	case *types.Slice:
		return isByte(under.Elem())
	}
	_, isParam := types.Unalias(t).(*types.TypeParam)
	return isParam && !slices.ContainsFunc(f.flow().held(t), func(held types.Type) bool { return !f.isScannable(held) })
}

// concrete returns t, or what it may stand for.
func (f *finder) concrete(t types.Type) []types.Type {
	if types.IsInterface(t) {
		return f.flow().held(t)
	}
	return []types.Type{t}
}
