package lower

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/typeset"
)

func (f *file) rangesOverInt(loop *ast.RangeStmt) bool {
	return isBasic(typeset.Core(f.Info.TypeOf(loop.X)), types.IsInteger)
}

// lowerIntRanges turns "for i := range n" into a loop with three clauses.
func (f *file) lowerIntRanges() {
	walk(f.Syntax, func(n ast.Node, _ ancestors) {
		if loop, ok := n.(*ast.RangeStmt); ok && f.rangesOverInt(loop) {
			f.lowerIntRange(loop)
		}
	})
}

func (f *file) lowerIntRange(loop *ast.RangeStmt) {
	bound := f.Info.Types[loop.X]
	zero, limit := "0", f.text(loop.X)
	if t := types.Default(bound.Type); !types.Identical(t, types.Typ[types.Int]) {
		zero = f.convert(t, loop.For, zero)
		if loop.Tok == token.ASSIGN { // an untyped limit takes the variable's type
			limit = f.convert(t, loop.For, limit)
		}
	}

	counter := f.unused("count")
	switch {
	case isBlank(loop.Key):
	case loop.Tok == token.ASSIGN:
		f.prependToBody(loop.Body, f.text(loop.Key)+" = "+counter+";")
	default:
		key := loop.Key.(*ast.Ident)
		if f.usageOf(f.Info.Defs[key], loop.Body) == (usage{}) {
			counter = key.Name
		} else {
			f.prependToBody(loop.Body, key.Name+" := "+counter+";", key.Name)
		}
	}

	header := fmt.Sprintf("for %[1]s := %[2]s; %[1]s < %[3]s; %[1]s++ ", counter, zero, limit)
	if bound.Value == nil || mentions(loop.X, counter) {
		header = fmt.Sprintf("for %[1]s, %[4]s := %[2]s, %[3]s; %[1]s < %[4]s; %[1]s++ ", counter, zero, limit, f.unused("end"))
	}
	f.Replace(loop.For, loop.Body.Lbrace, header)
}
