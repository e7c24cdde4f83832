package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// Tables of numbers, such as Unicode's, are a third of the time to check the library, and few programs use
// any. So a package is checked with them empty, and each is checked alone when it is first needed.

// smallestTable is the size in bytes of the smallest literal that is worth that.
const smallestTable = 200

// emptyTables takes the elements out of the tables that initialise variables, and returns the whole of each by what is left.
func emptyTables(files []*ast.File) map[ast.Expr]ast.Expr {
	tables := map[ast.Expr]ast.Expr{}
	for _, file := range files {
		ast.Inspect(file, func(node ast.Node) bool {
			if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 && spec.Type == nil {
				if empty := emptied(spec.Values[0]); empty != nil {
					tables[empty], spec.Values[0] = spec.Values[0], empty
				}
			}
			_, isFunc := node.(*ast.FuncDecl)
			_, isExpr := node.(ast.Expr)
			return !isFunc && !isExpr
		})
	}
	return tables
}

// emptied returns a literal of the same type with no elements, or nil if e is no table.
func emptied(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.UnaryExpr:
		if inner := emptied(e.X); inner != nil {
			return &ast.UnaryExpr{OpPos: e.OpPos, Op: e.Op, X: inner}
		}
	case *ast.CompositeLit:
		if array, ok := e.Type.(*ast.ArrayType); e.End()-e.Pos() >= smallestTable && (!ok || array.Len == nil) && isNumbers(e) {
			return &ast.CompositeLit{Type: e.Type, Lbrace: e.Lbrace, Rbrace: e.Rbrace}
		}
	}
	return nil
}

// isNumbers reports whether e needs no other variable, so that the order of initialisation does not hang on it.
func isNumbers(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.BasicLit:
		return e.Kind == token.INT
	case *ast.KeyValueExpr:
		return isNumbers(e.Value)
	case *ast.CompositeLit:
		_, isMap := e.Type.(*ast.MapType)
		return !isMap && !slices.ContainsFunc(e.Elts, func(element ast.Expr) bool { return !isNumbers(element) })
	}
	return false
}

// ValueOf returns an initialiser's expression, and the package in which its types are recorded.
func (p *Program) ValueOf(pkg *Package, initializer *types.Initializer) (*Package, ast.Expr) {
	table := pkg.tables[initializer.Rhs]
	if table == nil {
		return pkg, initializer.Rhs
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	alone := &Package{Types: pkg.Types, Info: newInfo()}
	if err := types.CheckExpr(p.Fset, pkg.Types, table.Pos(), table, alone.Info); err != nil {
		alone.problems = []Problem{{table.Pos(), err.Error()}}
	}
	return alone, table
}
