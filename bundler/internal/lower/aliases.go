package lower

import (
	"go/ast"
	"go/types"
)

// expandAliases writes out the aliases that the target cannot declare: generic ones,
// and before Go 1.20 those inside generic functions.
func (f *file) expandAliases() {
	expanded := map[types.Object]bool{}
	f.eachTypeSpec(func(spec *ast.TypeSpec, around ancestors) {
		if spec.Assign.IsValid() && (spec.TypeParams != nil || f.target < 20 && f.outerTypeParams(around) != nil) {
			expanded[f.Info.Defs[spec.Name]] = true
		}
	})
	if len(expanded) == 0 {
		return
	}
	ast.PreorderStack(f.Syntax, nil, func(n ast.Node, around []ast.Node) bool {
		switch n := n.(type) {
		case *ast.TypeSpec:
			if expanded[f.Info.Defs[n.Name]] {
				f.removeTypeSpec(n, around)
				return false
			}
		case *ast.IndexExpr:
			return !f.expandAlias(n, n.X, expanded, around)
		case *ast.IndexListExpr:
			return !f.expandAlias(n, n.X, expanded, around)
		case *ast.Ident:
			f.expandAlias(n, n, expanded, around)
		}
		return true
	})
}

// expandAlias replaces use if its name is one of the aliases, and reports whether it was.
func (f *file) expandAlias(use, name ast.Expr, aliases map[types.Object]bool, around ancestors) bool {
	id, _ := name.(*ast.Ident)
	if !aliases[f.Info.Uses[id]] {
		return false
	}
	t := f.Info.Uses[id].Type()
	if instance, ok := f.Info.Instances[id]; ok {
		t = instance.Type
	}
	text := f.spell(t, use.Pos())
	if f.Info.Defs[id] != nil && embeddedName(text) != id.Name {
		f.refuse(id.Pos(), "Go 1.%d cannot declare the alias %s, whose name this embedded field has; name the field", f.target, id.Name)
	}
	switch parent := around.up(1).(type) {
	case *ast.CallExpr:
		if parent.Fun == use {
			text = asOperand(text)
		}
	case *ast.SelectorExpr:
		text = "(" + text + ")"
	case *ast.ChanType:
		text = asOperand(text)
	}
	f.replaceNode(use, text)
	return true
}

func (f *file) eachTypeSpec(visit func(*ast.TypeSpec, ancestors)) {
	ast.PreorderStack(f.Syntax, nil, func(n ast.Node, around []ast.Node) bool {
		if spec, ok := n.(*ast.TypeSpec); ok {
			visit(spec, around)
		}
		return true
	})
}

func (f *file) removeTypeSpec(spec *ast.TypeSpec, around ancestors) {
	if decl := around.up(1).(*ast.GenDecl); len(decl.Specs) == 1 {
		f.remove(decl)
	} else {
		f.remove(spec)
	}
}
