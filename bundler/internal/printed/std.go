package printed

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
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

func (c *checker) stdCall(call *ast.CallExpr) {
	callee, ok := typeutil.Callee(c.Info, call).(*types.Func)
	if !ok || !c.IsStd(callee) {
		return
	}
	id := calleeName(call.Fun)
	c.called[id] = true
	if callee.FullName() == "reflect.TypeFor" {
		// A pointer shows the name of an interface too, and not of what it holds.
		t := c.Info.Instances[id].TypeArgs.At(0)
		c.warn(site{pos: call.Pos(), subject: "reflect.TypeFor"}, typeName|c.reflects, types.NewPointer(t))
		return
	}
	signature, ok := c.Info.TypeOf(call.Fun).Underlying().(*types.Signature)
	if !ok {
		return
	}
	var operands []types.Type
	for i, t := range operandsOf(c.Info, call) {
		if param := parameterOf(signature, i); param != nil && isAny(param) && t != nil {
			operands = append(operands, t)
		}
	}
	if len(operands) > 0 && scans(callee) && c.reads().isRead(call) {
		if given, ok := c.forwarded(call); ok {
			operands = given
		}
	}
	c.stdFunc(call.Pos(), callee, operands, func() bool { return c.reads().isRead(call) })
}

func calleeName(fun ast.Expr) *ast.Ident {
	switch fun := ast.Unparen(fun).(type) {
	case *ast.IndexExpr:
		return calleeName(fun.X)
	case *ast.IndexListExpr:
		return calleeName(fun.X)
	case *ast.SelectorExpr:
		return fun.Sel
	case *ast.Ident:
		return fun
	}
	return nil
}

// stdValues covers the standard names that are not called on the spot.
func (c *checker) stdValues() {
	for _, use := range c.StdUses {
		name := use.Obj.Name()
		if use.Path() == "log" && (name == "Lshortfile" || name == "Llongfile") {
			c.notes = append(c.notes, diag.At(c.Position(use.Ident.Pos()), "log.%s will report the bundle's own file and lines", name))
		}
		fn, ok := use.Obj.(*types.Func)
		if !ok || fn.Pkg() == nil || c.called[use.Ident] {
			continue
		}
		var operands []types.Type
		for i := range fn.Signature().Params().Len() {
			if isAny(parameterOf(fn.Signature(), i)) {
				operands = []types.Type{anyType}
			}
		}
		c.stdFunc(use.Ident.Pos(), fn, operands, func() bool { return true })
	}
}

// stdFunc warns of what a standard function shows of the operands that it takes as any.
func (c *checker) stdFunc(pos token.Pos, fn *types.Func, operands []types.Type, errorIsRead func() bool) {
	at := site{pos: pos, subject: fn.Pkg().Name() + "." + fn.Name()}
	before := len(c.notes)
	switch {
	case slices.Contains(tracebacks, at.subject):
		c.notes = append(c.notes, diag.At(c.Position(pos), "%s will report the bundle's own file, lines and function names", at.subject))
	case at.subject == "reflect.TypeOf":
		c.warn(at, typeName|c.reflects, operands...)
	case at.subject == "reflect.ValueOf":
		c.warn(at, c.reflects, operands...)
	case at.subject == "context.WithValue":
		c.warn(site{pos, "printing the result of context.WithValue", true}, typeName, operands...)
	default:
		c.warn(at, written[fn.Pkg().Path()], operands...)
	}
	if len(c.notes) > before || !returnsError(fn) {
		return
	}

	what := typeName | innerTypeNames
	if fn.Pkg().Path() == "fmt" {
		if !scans(fn) {
			return
		}
		what, operands = typeName, c.unscannable(operands)
	}
	if len(operands) > 0 && errorIsRead() {
		c.warn(site{pos, "the error of " + at.subject, true}, what, operands...)
	}
}

func returnsError(fn *types.Func) bool {
	results := fn.Signature().Results()
	return results.Len() > 0 && results.At(results.Len()-1).Type() == types.Universe.Lookup("error").Type()
}

// unscannable returns the types for which fmt.Scan would say "can't scan type".
func (c *checker) unscannable(operands []types.Type) (found []types.Type) {
	for _, operand := range operands {
		for _, t := range c.concrete(operand) {
			pointer, isPointer := t.Underlying().(*types.Pointer)
			if isPointer && c.isScannable(pointer.Elem()) || types.NewMethodSet(t).Lookup(nil, "Scan") != nil {
				continue
			}
			found = append(found, t)
		}
	}
	return found
}

func (c *checker) isScannable(t types.Type) bool {
	switch under := t.Underlying().(type) {
	case *types.Basic:
		return true
	case *types.Slice:
		return isByte(under.Elem())
	}
	_, isParam := types.Unalias(t).(*types.TypeParam)
	return isParam && !slices.ContainsFunc(c.flow().held(t), func(held types.Type) bool { return !c.isScannable(held) })
}

// concrete returns t, or what it may stand for.
func (c *checker) concrete(t types.Type) []types.Type {
	if types.IsInterface(t) {
		return c.flow().held(t)
	}
	return []types.Type{t}
}

func (c *checker) reflectedNames() (what shown) {
	printsValue := slices.ContainsFunc(c.StdUses, func(u prune.Use) bool {
		fn, ok := u.Obj.(*types.Func)
		return ok && u.Path() == "reflect" && fn.FullName() == "(reflect.Value).String" // as "<lib.T Value>"
	})
	if c.Uses("reflect", "Type") || printsValue || c.readsPanics {
		what |= typeName
	}
	if c.Uses("reflect", "Field", "Fields", "FieldByName", "FieldByNameFunc", "FieldByIndex", "VisibleFields") {
		what |= fieldNames
	}
	looksInside := what&fieldNames != 0 || c.Uses("reflect", "Elem", "Key", "Index", "MapIndex", "MapKeys", "MapRange", "Seq", "Seq2")
	if looksInside && (what&typeName != 0 || c.Uses("reflect", "Elem", "Key") && c.Uses("reflect", "TypeOf", "TypeFor")) {
		what |= innerTypeNames
	}
	return what
}
