package lower

import (
	"go/ast"
	"go/types"
	"slices"
)

// openConstraintCycles deals with generic types that their own constraints lead back to.
// Before Go 1.26 a list of type parameters could not name a type whose declaration was
// still being checked. Declaring the generic type first avoids that, unless the list
// names the type itself or the cycle holds another such list.
func (f *file) openConstraintCycles() {
	f.eachTypeSpec(func(spec *ast.TypeSpec, around ancestors) {
		self := f.Info.Defs[spec.Name]
		reached := f.reachedFromConstraints(spec)
		if !reached[self] {
			return
		}
		_, local := around.up(2).(*ast.DeclStmt)
		unbreakable := local || slices.Contains(f.typesNamed(spec.TypeParams), self)
		for other := range reached {
			unbreakable = unbreakable || other != self && f.reachedFromConstraints(f.typeSpecOf(other))[self]
		}
		if unbreakable {
			f.refuse(spec.Pos(), "%s appears in its own constraints, which needs Go 1.26, and the target is 1.%d", self.Name(), f.target)
			return
		}
		f.prependDecl(f.Fset.Position(spec.Pos()), "type "+f.text(spec))
		f.removeTypeSpec(spec, around)
	})
}

// reachedFromConstraints returns the top-level types that spec's type parameters lead to,
// and spec's own type if they lead to that.
func (f *file) reachedFromConstraints(spec *ast.TypeSpec) map[types.Object]bool {
	if spec.TypeParams == nil {
		return nil
	}
	reached := map[types.Object]bool{}
	var follow func(ast.Node)
	follow = func(n ast.Node) {
		for _, obj := range f.typesNamed(n) {
			if obj == f.Info.Defs[spec.Name] {
				reached[obj] = true
			} else if obj.Parent() == f.Pkg.Scope() && !reached[obj] {
				reached[obj] = true
				follow(f.typeSpecOf(obj))
			}
		}
	}
	follow(spec.TypeParams)
	return reached
}

func (f *file) typesNamed(root ast.Node) []types.Object {
	var named []types.Object
	for n := range ast.Preorder(root) {
		if id, ok := n.(*ast.Ident); ok && isTypeName(f.Info.Uses[id]) {
			named = append(named, f.Info.Uses[id])
		}
	}
	return named
}

// typeSpecOf returns the declaration of a top-level type.
func (f *file) typeSpecOf(obj types.Object) *ast.TypeSpec {
	i, _ := slices.BinarySearchFunc(f.Syntax.Decls, obj, func(d ast.Decl, obj types.Object) int { return int(d.End() - obj.Pos() - 1) })
	specs := f.Syntax.Decls[i].(*ast.GenDecl).Specs
	return specs[slices.IndexFunc(specs, func(s ast.Spec) bool { return contains(s, obj.Pos()) })].(*ast.TypeSpec)
}
