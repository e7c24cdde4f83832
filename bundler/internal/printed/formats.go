package printed

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/verbs"
)

func (c *checker) formatCall(call *ast.CallExpr) {
	format := c.formatIndex(call)
	if format < 0 {
		return
	}
	callee := typeutil.StaticCallee(c.Info, call)
	text := call.Args[min(format, len(call.Args)-1)]
	if callee != nil && scans(callee) {
		c.isFormat[text] = true
		return
	}
	// A func(string, ...any) of another name may take a label and values.
	isPrintf := callee == nil || strings.HasSuffix(callee.Name(), "f")
	if value, ok := c.constantString(text); ok {
		c.isFormat[text] = true
		c.format(call, value, operandsOf(c.Info, call)[format+1:], isPrintf)
	} else if isPrintf {
		c.computed = append(c.computed, call)
	}
}

// formatIndex returns the index of the format if call looks like one of Printf or Scanf, or else -1.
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
	format := signature.Params().Len() - 2
	if format < 0 || !types.Identical(parameterOf(signature, format), types.Typ[types.String]) {
		return -1
	}
	if rest := parameterOf(signature, format+1); rest == nil || !isAny(rest) {
		return -1
	}
	return format
}

func scans(fn *types.Func) bool { return strings.Contains(strings.ToLower(fn.Name()), "scan") }

func (c *checker) format(call *ast.CallExpr, format string, operands []types.Type, isPrintf bool) {
	all, reordered := verbs.Parse(format)
	spread := call.Ellipsis.IsValid()
	callee := typeutil.StaticCallee(c.Info, call)
	used := 0
	for _, v := range all {
		used = max(used, v.Operand+1)
		if v.Operand >= len(operands) && !spread {
			continue
		}
		at, t := site{pos: call.Pos(), subject: v.Text}, operands[min(v.Operand, len(operands)-1)]
		if v.Letter == 'w' && callee != nil && c.IsStd(callee) && callee.Name() != "Errorf" {
			c.warn(at, typeName, t)
		} else {
			c.apply(at, v, t)
		}
	}
	if isPrintf && !reordered && !spread && used < len(operands) {
		c.warn(site{call.Pos(), "an operand without a verb", callee == nil || !c.IsStd(callee)}, typeName, operands[used:]...)
	}
}

// apply warns of what a verb prints for an operand of type t.
func (c *checker) apply(at site, v verbs.Verb, t types.Type) {
	c.warn(at, shows(v, t), t)
	wrongFor, certain := c.misfits(v, t)
	at.sometimes = at.sometimes || !certain
	c.warn(at, typeName, wrongFor...)
}

// unknownFormats assumes that any other string in the program may become a computed format.
func (c *checker) unknownFormats() {
	if len(c.computed) == 0 {
		return
	}
	var loose []verbs.Verb
	for _, d := range c.Decls {
		d.Inspect(func(n ast.Node) bool {
			e, _ := n.(ast.Expr)
			text, ok := c.constantString(e)
			if ok && !c.isFormat[e] {
				found, _ := verbs.Parse(text)
				for _, v := range found {
					// Text such as "50% of" is no format, and one verb of each kind is enough.
					if !strings.Contains(v.Text, " ") && !slices.ContainsFunc(loose, func(w verbs.Verb) bool { return w.Letter == v.Letter && shows(w, nil) == shows(v, nil) }) {
						loose = append(loose, v)
					}
				}
			}
			return !ok
		})
	}
	for _, call := range c.computed {
		at, before := site{pos: call.Pos(), subject: "depending on the format, " + types.ExprString(call.Fun)}, len(c.notes)
		for _, t := range operandsOf(c.Info, call)[c.formatIndex(call)+1:] {
			for _, v := range loose {
				if len(c.notes) == before {
					c.apply(at, v, t)
				}
			}
		}
	}
}

func (c *checker) constantString(e ast.Expr) (string, bool) {
	if value := c.Info.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}

// shows returns the names that the verb prints for an operand of type t, which may be nil.
func shows(v verbs.Verb, t types.Type) shown {
	switch {
	case v.Letter == 'T':
		return typeName
	case v.Letter == 'v' && strings.Contains(v.Text, "#"):
		if t != nil {
			if _, isBasic := t.Underlying().(*types.Basic); isBasic {
				return 0
			}
		}
		return typeName | innerTypeNames | fieldNames
	case v.Letter == 'v' && strings.Contains(v.Text, "+"):
		return fieldNames
	}
	return 0
}
