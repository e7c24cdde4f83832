package prune

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
)

// switchKinds are the types that a switch may have.
const switchKinds = types.IsBoolean | types.IsInteger | types.IsString

var zeroValues = map[types.BasicInfo]constant.Value{
	types.IsBoolean: constant.MakeBool(false), types.IsInteger: constant.MakeInt64(0), types.IsString: constant.MakeString(""),
}

// findSwitches returns the variables, such as "var local = false", that no code can change: those of a
// package, and the bools of a function. Each has the expression that it starts as, or nil for the zero value.
func (p *Program) findSwitches(all []*Decl) map[*types.Var]ast.Expr {
	switches, changed := map[*types.Var]ast.Expr{}, map[*types.Var]bool{}
	declare := func(name *ast.Ident, i, count int, values []ast.Expr, kinds types.BasicInfo) {
		v, ok := p.Info.Defs[name].(*types.Var)
		if !ok || len(values) > 0 && len(values) != count {
			return
		}
		// A named type could have a method that changes it.
		if basic, ok := types.Unalias(v.Type()).(*types.Basic); ok && basic.Info()&kinds != 0 {
			if switches[v] = nil; len(values) > 0 {
				switches[v] = values[i]
			}
		}
	}
	for _, d := range all {
		if d.IsVar() && !hasAnyDirective(d.Gen.Doc) && !hasAnyDirective(d.Spec.(*ast.ValueSpec).Doc) {
			for i, name := range d.Names {
				declare(name, i, len(d.Names), d.Values, switchKinds)
			}
		}
		d.Inspect(func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.ValueSpec:
				for i, name := range n.Names {
					declare(name, i, len(n.Names), n.Values, types.IsBoolean)
				}
			case *ast.AssignStmt:
				for i, place := range n.Lhs {
					name, _ := place.(*ast.Ident)
					declare(name, i, len(n.Lhs), n.Rhs, types.IsBoolean)
					changed[p.variable(place)] = true
				}
			case *ast.IncDecStmt:
				changed[p.variable(n.X)] = true
			case *ast.RangeStmt:
				changed[p.variable(n.Key)], changed[p.variable(n.Value)] = true, true
			case *ast.UnaryExpr:
				if n.Op == token.AND {
					changed[p.variable(n.X)] = true
				}
			}
			return true
		})
	}
	maps.DeleteFunc(switches, func(v *types.Var, _ ast.Expr) bool { return changed[v] })
	return switches
}

// variable returns the variable that e names, with or without its package, or nil.
func (p *Program) variable(e ast.Expr) *types.Var {
	e = ast.Unparen(e)
	if selector, ok := e.(*ast.SelectorExpr); ok {
		e = selector.Sel
	}
	name, _ := e.(*ast.Ident)
	v, _ := p.Info.Uses[name].(*types.Var)
	return v
}
