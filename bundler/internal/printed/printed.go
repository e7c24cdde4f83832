// Package printed warns where a program may print a name that one package cannot reproduce:
// the package of a library's type, or a type or embedded field that had to be renamed.
package printed

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
	"github.com/oigo-cp/oigo/bundler/internal/rename"
)

// Check returns the warnings for p under these names, and the types and fields behind them
// that would print right had they kept their names.
func Check(p *prune.Program, names *rename.Names) (warnings []diag.Note, renamed []types.Object) {
	c := checker{Program: p, names: names, isFormat: map[ast.Expr]bool{}}
	c.reflects = c.reflectedNames()
	c.readsPanics = c.usesRecovered()
	for _, d := range p.Decls {
		d.Inspect(func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.CallExpr:
				c.call(n)
			case *ast.TypeAssertExpr:
				c.assertion(n)
			}
			return true
		})
	}
	c.unknownFormats()
	c.loggedPlaces()
	return c.notes, c.renamed
}

type checker struct {
	*prune.Program
	names   *rename.Names
	notes   []diag.Note
	renamed []types.Object

	reflects    shown // what the program asks package reflect for
	readsPanics bool
	isFormat    map[ast.Expr]bool
	computed    []*ast.CallExpr // calls of the Printf family whose format is not constant
}

func (c *checker) warn(pos token.Pos, subject string, what shown, t types.Type) {
	if change := c.change(t, what); change != "" {
		c.notes = append(c.notes, diag.At(c.Position(pos), "%s %s", subject, change))
	}
}

// warnOfFirst warns of the first of the types whose name prints differently.
func (c *checker) warnOfFirst(pos token.Pos, subject string, candidates ...types.Type) {
	before := len(c.notes)
	for _, t := range candidates {
		if c.warn(pos, subject, typeName, t); len(c.notes) > before {
			return
		}
	}
}

func (c *checker) call(call *ast.CallExpr) {
	if format := c.formatIndex(call); format >= 0 {
		if text, ok := c.constantString(call.Args[format]); ok {
			c.isFormat[call.Args[format]] = true
			c.format(call, text, call.Args[format+1:])
		} else if callee := typeutil.StaticCallee(c.Info, call); callee != nil && strings.HasSuffix(callee.Name(), "f") {
			c.computed = append(c.computed, call)
		}
	}
	callee, ok := typeutil.Callee(c.Info, call).(*types.Func)
	if !ok || !c.IsStd(callee) {
		return
	}
	subject := callee.Pkg().Name() + "." + callee.Name()
	switch path := callee.Pkg().Path(); {
	case slices.Contains([]string{"runtime.Caller", "runtime.Callers", "runtime.FuncForPC", "runtime.Stack", "debug.Stack"}, subject):
		c.notes = append(c.notes, diag.At(c.Position(call.Pos()), "%s will report the bundle's own file, lines and function names", subject))
	case subject == "reflect.TypeFor":
		if instance, ok := call.Fun.(*ast.IndexExpr); ok {
			c.warn(call.Pos(), subject, typeName|c.reflects, c.Info.TypeOf(instance.Index))
		}
	case subject == "reflect.TypeOf":
		c.warn(call.Pos(), subject, typeName|c.reflects, c.Info.TypeOf(call.Args[0]))
	case subject == "reflect.ValueOf":
		c.warn(call.Pos(), subject, c.reflects, c.Info.TypeOf(call.Args[0]))
	case slices.Contains([]string{"encoding/json", "encoding/xml", "encoding/gob", "text/template", "html/template"}, path):
		what := fieldNames
		if path == "encoding/xml" || path == "encoding/gob" {
			what |= innerTypeNames
		}
		for i, arg := range call.Args {
			if params := callee.Signature().Params(); i < params.Len() && isAny(params.At(i).Type()) {
				c.warn(call.Pos(), subject, what, c.Info.TypeOf(arg))
			}
		}
	}
}

// assertion warns of the message of a failed assertion, which a program that recovers can print.
func (c *checker) assertion(e *ast.TypeAssertExpr) {
	if _, commaOK := c.Info.TypeOf(e).(*types.Tuple); c.readsPanics && e.Type != nil && !commaOK {
		c.warnOfFirst(e.Pos(), "the recovered panic of this assertion", c.Info.TypeOf(e.Type), c.Info.TypeOf(e.X))
	}
}

func (c *checker) loggedPlaces() {
	for _, use := range c.StdUses {
		if name := use.Obj.Name(); use.Path() == "log" && (name == "Lshortfile" || name == "Llongfile") {
			c.notes = append(c.notes, diag.At(c.Position(use.Ident.Pos()), "log.%s will report the bundle's own file and lines", name))
		}
	}
}

func (c *checker) usesRecovered() bool {
	return slices.ContainsFunc(c.StdUses, func(u prune.Use) bool { return u.Obj == types.Universe.Lookup("recover") })
}

func (c *checker) reflectedNames() (what shown) {
	if c.Uses("reflect", "Type") {
		what |= typeName
	}
	if c.Uses("reflect", "Field", "Fields", "FieldByName", "FieldByNameFunc", "FieldByIndex", "VisibleFields") {
		what |= fieldNames
		if what&typeName != 0 {
			what |= innerTypeNames
		}
	}
	return what
}

// formatIndex returns the index of the format if call looks like one of Printf, or else -1.
// The user's own wrappers count, by their signature.
func (c *checker) formatIndex(call *ast.CallExpr) int {
	t := c.Info.TypeOf(call.Fun)
	if t == nil || c.Info.Types[call.Fun].IsType() {
		return -1
	}
	signature, ok := t.Underlying().(*types.Signature)
	if !ok || !signature.Variadic() {
		return -1
	}
	params := signature.Params()
	format := params.Len() - 2
	if format < 0 || format >= len(call.Args) || !types.Identical(params.At(format).Type(), types.Typ[types.String]) {
		return -1
	}
	if rest, ok := params.At(format + 1).Type().(*types.Slice); !ok || !isAny(rest.Elem()) {
		return -1
	}
	if callee := typeutil.StaticCallee(c.Info, call); callee != nil && strings.Contains(strings.ToLower(callee.Name()), "scan") {
		return -1
	}
	return format
}

func (c *checker) format(call *ast.CallExpr, format string, args []ast.Expr) {
	verbs, reordered := parseVerbs(format)
	used := 0
	for _, v := range verbs {
		used = max(used, v.operand+1)
		operand := min(v.operand, len(args)-1)
		if operand < 0 || operand < v.operand && !call.Ellipsis.IsValid() {
			continue
		}
		t := c.Info.TypeOf(args[operand])
		if call.Ellipsis.IsValid() {
			t = types.Universe.Lookup("any").Type()
		}
		c.warn(call.Pos(), v.text, v.shows(t), t)
		c.warnOfFirst(call.Pos(), v.text, v.misfits(t)...)
	}
	if callee := typeutil.StaticCallee(c.Info, call); callee != nil && c.IsStd(callee) && !reordered && !call.Ellipsis.IsValid() && used < len(args) {
		for _, extra := range args[used:] {
			c.warn(call.Pos(), "an operand without a verb", typeName, c.Info.TypeOf(extra))
		}
	}
}

// unknownFormats assumes that any other string in the program may become a computed format.
func (c *checker) unknownFormats() {
	if len(c.computed) == 0 {
		return
	}
	var what shown
	for _, d := range c.Decls {
		d.Inspect(func(n ast.Node) bool {
			e, _ := n.(ast.Expr)
			text, ok := c.constantString(e)
			if ok && !c.isFormat[e] {
				verbs, _ := parseVerbs(text)
				for _, v := range verbs {
					what |= v.shows(nil)
				}
			}
			return !ok
		})
	}
	for _, call := range c.computed {
		for _, arg := range call.Args[c.formatIndex(call)+1:] {
			c.warn(call.Pos(), fmt.Sprintf("depending on the format, %s", types.ExprString(call.Fun)), what, c.Info.TypeOf(arg))
		}
	}
}

func (c *checker) constantString(e ast.Expr) (string, bool) {
	if value := c.Info.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}

func isAny(t types.Type) bool {
	iface, ok := t.Underlying().(*types.Interface)
	return ok && iface.Empty()
}
