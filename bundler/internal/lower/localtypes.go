package lower

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// A hoistedType is a local type moved to the top level.
type hoistedType struct {
	name  string
	outer []*types.TypeParam // of the function it was in, which become its own
}

// outerTypeParams returns the type parameters of the function declaration around a node.
func (f *file) outerTypeParams(around ancestors) []*types.TypeParam {
	decl, ok := around[1].(*ast.FuncDecl)
	if !ok {
		return nil
	}
	signature := f.Info.Defs[decl.Name].Type().(*types.Signature)
	return slices.AppendSeq(slices.Collect(signature.TypeParams().TypeParams()), signature.RecvTypeParams().TypeParams())
}

// hoistLocalTypes moves to the top level the types that no function could declare before
// Go 1.20: generic ones, and any inside a generic function. The latter take on all the
// function's type parameters, so each instance stays a type of its own and prints the same.
func (f *file) hoistLocalTypes() {
	hoisted := map[*types.TypeName]hoistedType{}
	f.eachTypeSpec(func(spec *ast.TypeSpec, around ancestors) {
		_, local := around.up(2).(*ast.DeclStmt)
		outer := f.outerTypeParams(around)
		if !local || outer == nil && spec.TypeParams == nil {
			return
		}
		obj := f.Info.Defs[spec.Name].(*types.TypeName)
		if outer != nil && spec.TypeParams != nil {
			f.refuse(spec.Pos(), "the generic type %s inside a generic function needs Go 1.20; move it out", obj.Name())
		}
		hoisted[obj] = hoistedType{f.topLevelName(obj), outer}
	})
	if len(hoisted) == 0 {
		return
	}
	ast.PreorderStack(f.Syntax, nil, func(n ast.Node, around []ast.Node) bool {
		switch n := n.(type) {
		case *ast.TypeSpec:
			obj := f.Info.Defs[n.Name].(*types.TypeName)
			if _, ok := hoisted[obj]; ok {
				f.declareHoisted(obj, n, hoisted)
				f.removeTypeSpec(n, around)
				return false
			}
		case *ast.Ident:
			obj, _ := f.Info.Uses[n].(*types.TypeName)
			if h, ok := hoisted[obj]; ok {
				f.replaceNode(n, h.name+speller{file: f, pos: n.Pos()}.ownArguments(h.outer))
			}
		}
		return true
	})
}

// topLevelName returns the type's own name if nothing else in the file can be confused with it.
func (f *file) topLevelName(obj *types.TypeName) string {
	free := types.Universe.Lookup(obj.Name()) == nil && f.Info.Scopes[f.Syntax].Lookup(obj.Name()) == nil &&
		obj.Name() != "init" && obj.Name() != "main"
	for _, other := range f.Info.Defs {
		// Other local names would still hide it only where they hid it before.
		if other != nil && other != obj && other.Name() == obj.Name() && (isTypeName(other) || other.Parent() == f.Pkg.Scope()) {
			free = false
		}
	}
	if free || obj.Name() == "_" {
		return obj.Name()
	}
	name := f.fresh(obj.Name())
	if f.isEmbedded(obj) {
		f.refuse(obj.Pos(), "Go 1.%d needs the type %s outside its function, where the name is taken; rename it", f.target, obj.Name())
	} else {
		f.noteNewName(obj, name)
	}
	return name
}

func (f *file) declareHoisted(obj *types.TypeName, spec *ast.TypeSpec, hoisted map[*types.TypeName]hoistedType) {
	s := speller{file: f, pos: spec.Type.Pos(), hoisted: hoisted}
	var params []string
	for _, p := range slices.AppendSeq(slices.Clone(hoisted[obj].outer), obj.Type().(*types.Named).TypeParams().TypeParams()) {
		params = append(params, s.typ(p)+" "+s.typ(p.Constraint()))
	}
	f.appendDecl(f.Fset.Position(spec.Pos()),
		"type "+hoisted[obj].name+"["+strings.Join(params, ", ")+",] "+s.typ(obj.Type().Underlying()))
}
