package printed

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/load"
)

// forwarded returns the operands that the callers of the current function give it, if call
// only passes them on, as in "func scan(a ...any) { fmt.Fscan(in, a...) }".
func (c *checker) forwarded(call *ast.CallExpr) (operands []types.Type, ok bool) {
	if !call.Ellipsis.IsValid() || c.current.Func == nil {
		return nil, false
	}
	wrapper, _ := c.Info.Defs[c.current.Func.Name].(*types.Func)
	if wrapper == nil || !wrapper.Signature().Variadic() || c.IsDemanded(wrapper) {
		return nil, false
	}
	last := wrapper.Signature().Params().Len() - 1
	rest := wrapper.Signature().Params().At(last)
	if spread, _ := call.Args[len(call.Args)-1].(*ast.Ident); c.Info.Uses[spread] != rest {
		return nil, false
	}
	otherUses := -1 // of rest, and of the wrapper as a value
	for _, d := range c.Decls {
		d.Inspect(func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.Ident:
				if obj := c.Info.Uses[n]; obj != nil && (obj == rest || load.Origin(obj) == wrapper) {
					otherUses++
				}
			case *ast.CallExpr:
				if callee := typeutil.StaticCallee(c.Info, n); callee != nil && callee.Origin() == wrapper {
					otherUses--
					given := operandsOf(c.Info, n)
					operands = append(operands, given[min(last, len(given)):]...)
				}
			}
			return true
		})
	}
	return operands, otherUses == 0
}
