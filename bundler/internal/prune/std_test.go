//go:build conformance

package prune

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// TestConformanceImplicitInterfaces reads the installed Go's source, and fails if a listed package
// can ask a value for an interface that ImplicitInterfaces does not cover.
func TestConformanceImplicitInterfaces(t *testing.T) {
	roots, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax}, slices.Collect(maps.Keys(ImplicitInterfaces))...)
	if err != nil {
		t.Fatal(err)
	}
	assertions := 0
	for _, root := range roots {
		var covered [][]string
		for pkg := range packages.Postorder([]*packages.Package{root}) {
			for _, methods := range ImplicitInterfaces[pkg.PkgPath] {
				covered = append(covered, strings.Fields(methods))
			}
		}
		for _, asserted := range assertedTypes(root) {
			iface, ok := root.TypesInfo.TypeOf(asserted).Underlying().(*types.Interface)
			if !ok || iface.Empty() {
				continue
			}
			assertions++
			var names []string
			for method := range iface.Methods() {
				names = append(names, method.Name())
			}
			// A type with all these methods must meet interfaces that together keep every one.
			missing := slices.Clone(names)
			for _, methods := range covered {
				if !slices.ContainsFunc(methods, func(name string) bool { return !slices.Contains(names, name) }) {
					missing = slices.DeleteFunc(missing, func(name string) bool { return slices.Contains(methods, name) })
				}
			}
			if len(missing) > 0 && !slices.ContainsFunc(names, func(name string) bool { return !ast.IsExported(name) }) {
				t.Errorf("%s asks for %v", root.Fset.Position(asserted.Pos()), names)
			}
		}
	}
	t.Logf("%d assertions to interfaces in %d standard packages", assertions, len(roots))
}

func assertedTypes(pkg *packages.Package) (asserted []ast.Expr) {
	for _, file := range pkg.Syntax {
		for n := range ast.Preorder(file) {
			switch n := n.(type) {
			case *ast.TypeAssertExpr:
				if n.Type != nil {
					asserted = append(asserted, n.Type)
				}
			case *ast.IndexExpr:
				if name := types.ExprString(n.X); name == "reflect.TypeFor" || name == "reflect.TypeAssert" {
					asserted = append(asserted, n.Index)
				}
			case *ast.TypeSwitchStmt:
				for _, clause := range n.Body.List {
					asserted = append(asserted, clause.(*ast.CaseClause).List...)
				}
			}
		}
	}
	return asserted
}
