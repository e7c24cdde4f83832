package printed

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/prune"
	"github.com/oigo-cp/oigo/bundler/internal/typeset"
)

func (f *flow) assignAll(to, values []types.Type) {
	for i := range min(len(to), len(values)) {
		f.assign(to[i], values[i])
	}
}

func (f *flow) declare(names []*ast.Ident, values []ast.Expr) {
	var to []types.Type
	for _, name := range names {
		to = append(to, f.Info.TypeOf(name))
	}
	f.assignAll(to, valuesOf(f.Info, values))
}

// visit finds the places where Go converts a value to an interface.
func (f *flow) visit(n ast.Node, around []ast.Node) {
	typeOf := f.Info.TypeOf
	switch n := n.(type) {
	case *ast.Ident:
		f.instantiate(n)
	case *ast.FuncDecl:
		f.linkReceiver(n)
	case *ast.ValueSpec:
		f.declare(n.Names, n.Values)
	case *ast.AssignStmt:
		f.assignAll(valuesOf(f.Info, n.Lhs), valuesOf(f.Info, n.Rhs))
	case *ast.ReturnStmt:
		f.assignAll(results(f.Info, around), valuesOf(f.Info, n.Results))
	case *ast.CallExpr:
		f.call(n)
	case *ast.CompositeLit:
		f.literal(n)
	case *ast.SendStmt:
		for _, t := range shapes(typeOf(n.Chan)) {
			if channel, ok := t.(*types.Chan); ok {
				f.assign(channel.Elem(), typeOf(n.Value))
			}
		}
	case *ast.IndexExpr:
		for _, t := range shapes(typeOf(n.X)) {
			if m, ok := t.(*types.Map); ok {
				f.assign(m.Key(), typeOf(n.Index))
			}
		}
	case *ast.TypeAssertExpr:
		if n.Type != nil {
			f.assign(typeOf(n.Type), typeOf(n.X))
		}
	case *ast.TypeSwitchStmt:
		f.typeSwitch(n)
	case *ast.RangeStmt:
		if n.Tok == token.ASSIGN && slices.ContainsFunc([]ast.Expr{n.Key, n.Value}, func(e ast.Expr) bool { return typeOf(e) != nil && types.IsInterface(typeOf(e)) }) {
			f.boxParts(typeOf(n.X))
		}
	}
}

func (f *flow) instantiate(id *ast.Ident) {
	instance, ok := f.Info.Instances[id]
	if !ok {
		return
	}
	if generic, ok := f.Info.Uses[id].Type().(interface{ TypeParams() *types.TypeParamList }); ok {
		for i := range generic.TypeParams().Len() {
			param := generic.TypeParams().At(i)
			f.arguments[param] = append(f.arguments[param], instance.TypeArgs.At(i))
		}
	}
}

// linkReceiver lets a method's own type parameters stand for its type's.
func (f *flow) linkReceiver(decl *ast.FuncDecl) {
	fn, ok := f.Info.Defs[decl.Name].(*types.Func)
	if !ok || decl.Recv == nil {
		return
	}
	if named, ok := prune.Deref(fn.Signature().Recv().Type()).(*types.Named); ok {
		own := fn.Signature().RecvTypeParams()
		for i := range own.Len() {
			f.arguments[own.At(i)] = append(f.arguments[own.At(i)], named.Origin().TypeParams().At(i))
		}
	}
}

// results returns the result types of the innermost function around a node.
func results(info *types.Info, around []ast.Node) (results []types.Type) {
	for _, n := range slices.Backward(around) {
		var t types.Type
		switch n := n.(type) {
		case *ast.FuncLit:
			t = info.TypeOf(n)
		case *ast.FuncDecl:
			t = info.TypeOf(n.Name)
		}
		if signature, ok := t.(*types.Signature); ok {
			for v := range signature.Results().Variables() {
				results = append(results, v.Type())
			}
			break
		}
	}
	return results
}

func (f *flow) call(call *ast.CallExpr) {
	if f.Info.Types[call.Fun].IsType() {
		f.assign(f.Info.TypeOf(call.Fun), f.Info.TypeOf(call.Args[0]))
		return
	}
	if callee := typeutil.StaticCallee(f.Info, call); callee != nil && forgetsOperands(callee) {
		return
	}
	for _, t := range shapes(f.Info.TypeOf(call.Fun)) {
		if signature, ok := t.(*types.Signature); ok {
			for i, operand := range operandsOf(f.Info, call) {
				f.assign(parameterOf(signature, i), operand)
			}
		}
	}
}

// forgetsOperands reports whether no operand of fn can come back to the program in an interface.
func forgetsOperands(fn *types.Func) bool {
	if fn.Pkg() == nil {
		return false
	}
	path := fn.Pkg().Path()
	return path == "fmt" && fn.Name() != "Errorf" || path == "log" || path == "sort" && fn.Name() != "Reverse"
}

func (f *flow) literal(lit *ast.CompositeLit) {
	for _, shape := range pointedShapes(f.Info.TypeOf(lit)) {
		for i, value := range lit.Elts {
			var key ast.Expr
			if pair, ok := value.(*ast.KeyValueExpr); ok {
				key, value = pair.Key, pair.Value
			}
			switch t := shape.(type) {
			case *types.Struct:
				if name, ok := key.(*ast.Ident); ok {
					f.assign(f.Info.TypeOf(name), f.Info.TypeOf(value))
				} else {
					f.assign(t.Field(i).Type(), f.Info.TypeOf(value))
				}
			case *types.Map:
				f.assign(t.Key(), f.Info.TypeOf(key))
				f.assign(t.Elem(), f.Info.TypeOf(value))
			case *types.Slice:
				f.assign(t.Elem(), f.Info.TypeOf(value))
			case *types.Array:
				f.assign(t.Elem(), f.Info.TypeOf(value))
			}
		}
	}
}

func (f *flow) typeSwitch(s *ast.TypeSwitchStmt) {
	assign, ok := s.Assign.(*ast.AssignStmt)
	if !ok {
		return
	}
	subject := f.Info.TypeOf(ast.Unparen(assign.Rhs[0]).(*ast.TypeAssertExpr).X)
	for _, clause := range s.Body.List {
		for _, t := range clause.(*ast.CaseClause).List {
			f.assign(f.Info.TypeOf(t), subject)
		}
	}
}

// boxParts stands for assigning the keys or elements of a range over t to interfaces.
func (f *flow) boxParts(t types.Type) {
	f.assign(anyType, t)
	for _, shape := range pointedShapes(t) {
		if m, ok := shape.(*types.Map); ok {
			f.assign(anyType, m.Key())
		}
		switch shape := shape.(type) {
		case interface{ Elem() types.Type }:
			f.assign(anyType, shape.Elem())
		case *types.Signature:
			for _, yield := range shapes(shape.Params().At(0).Type()) {
				for v := range yield.(*types.Signature).Params().Variables() {
					f.assign(anyType, v.Type())
				}
			}
		}
	}
}

// shapes is typeset.Underlyings for an expression that may have no type.
func shapes(t types.Type) []types.Type {
	if t == nil {
		return nil
	}
	return typeset.Underlyings(t)
}

// pointedShapes is shapes, but looks through a pointer.
func pointedShapes(t types.Type) (found []types.Type) {
	for _, shape := range shapes(t) {
		found = append(found, shapes(prune.Deref(shape))...)
	}
	return found
}
