package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/typeset"
)

// withTodaysSort is the release since which unstable sorts order equal elements as they do now.
// Go 1.19 changed the algorithm, and 1.24 its constants for breaking patterns.
const withTodaysSort = 24

// changesTies reports whether the use of a standard function is an unstable sort whose
// equal elements can be told apart, and would come out in another order on the target.
func (f *file) changesTies(s symbol, around ancestors) bool {
	if f.target >= withTodaysSort || !slices.Contains([]string{"sort.Slice", "sort.Sort", "slices.SortFunc", "slices.SortedFunc"}, s.String()) {
		return false
	}
	call, ok := around.up(1).(*ast.CallExpr)
	if !ok || len(call.Args) == 0 || s.path != "sort" {
		return true
	}
	data := call.Args[0]
	if inner, ok := data.(*ast.CallExpr); ok && symbolOf(f.callee(inner)).String() == "sort.Reverse" {
		data = inner.Args[0]
	}
	if s.name == "Slice" {
		return len(call.Args) != 2 || !f.comparesElements(data, call.Args[1])
	}
	name := f.Info.TypeOf(data).String()
	return name != "sort.IntSlice" && name != "sort.StringSlice"
}

// comparesElements reports whether less is just data[i] < data[j], or the reverse, on integers or strings.
func (f *file) comparesElements(data, less ast.Expr) bool {
	lit, ok := less.(*ast.FuncLit)
	if !ok || len(lit.Body.List) != 1 {
		return false
	}
	ret, ok := lit.Body.List[0].(*ast.ReturnStmt)
	if !ok || len(ret.Results) != 1 {
		return false
	}
	comparison, ok := ret.Results[0].(*ast.BinaryExpr)
	if !ok || comparison.Op != token.LSS && comparison.Op != token.GTR {
		return false
	}
	isElement := func(e ast.Expr) bool {
		index, ok := e.(*ast.IndexExpr)
		if !ok {
			return false
		}
		i, _ := index.Index.(*ast.Ident)
		return i != nil && contains(lit.Type, f.Info.Uses[i].Pos()) && types.ExprString(index.X) == types.ExprString(data) &&
			isBasic(typeset.Core(f.Info.TypeOf(e)), types.IsInteger|types.IsString)
	}
	return isElement(comparison.X) && isElement(comparison.Y)
}
