package minify

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/verbs"
)

// printing finds the values whose type or field names fmt may write.
type printing struct {
	*program
	kept       *observed
	wrappers   map[types.Object]bool // the program's own functions like Printf
	forwarding map[*ast.CallExpr]bool
	seen       map[exposure]bool
}

// An exposure is a type whose values are printed with names.
type exposure struct {
	typ    types.Type
	fields bool // the names of fields too, and not only of types
}

func (p *program) observePrinting(kept *observed) {
	f := printing{p, kept, map[types.Object]bool{}, map[*ast.CallExpr]bool{}, map[exposure]bool{}}
	for f.findWrapper() {
	}
	ast.PreorderStack(p.syntax, nil, func(n ast.Node, around []ast.Node) bool {
		id, _ := n.(*ast.Ident)
		fn, ok := p.info.Uses[id].(*types.Func)
		if !ok || !f.formats(fn) && !scans(fn) {
			return true
		}
		if selector, ok := around[len(around)-1].(*ast.SelectorExpr); ok {
			n, around = selector, around[:len(around)-1]
		}
		call, ok := around[len(around)-1].(*ast.CallExpr)
		switch {
		case !ok || call.Fun != n:
			kept.allTypes, kept.allFields = true, true // called later, with who knows what
		case scans(fn):
			f.observeScan(call, around[len(around)-2])
		case !f.forwarding[call]:
			f.observeFormat(call)
		}
		return true
	})
}

// formats reports whether the function ends in a format and its operands.
func (f printing) formats(fn *types.Func) bool {
	if f.wrappers[fn.Origin()] {
		return true
	}
	return fn.Pkg() != nil && (fn.Pkg().Path() == "fmt" || fn.Pkg().Path() == "log") &&
		strings.HasSuffix(fn.Name(), "f") && !scans(fn)
}

func scans(fn *types.Func) bool {
	return fn.Pkg() != nil && fn.Pkg().Path() == "fmt" && fn.Signature().Variadic() && strings.Contains(strings.ToLower(fn.Name()), "scan")
}

// findWrapper looks for functions that only pass their last two parameters on as a format
// and its operands, whose callers then count as Printf's. It reports whether it found more.
func (f printing) findWrapper() (found bool) {
	dynamic := f.interfaceMethods()
	for _, decl := range f.syntax.Decls {
		decl, ok := decl.(*ast.FuncDecl)
		if !ok || decl.Body == nil || decl.Recv != nil && dynamic[decl.Name.Name] {
			continue
		}
		fn := f.info.Defs[decl.Name].(*types.Func)
		params := slices.Collect(fn.Signature().Params().Variables())
		if !fn.Signature().Variadic() || len(params) < 2 || f.wrappers[fn] {
			continue
		}
		format, operands := params[len(params)-2], params[len(params)-1]
		var calls []*ast.CallExpr
		uses := 0
		for n := range ast.Preorder(decl.Body) {
			switch n := n.(type) {
			case *ast.Ident:
				if obj := f.info.Uses[n]; obj == format || obj == operands {
					uses++
				}
			case *ast.CallExpr:
				if callee, ok := f.named(n.Fun).(*types.Func); ok && f.formats(callee) && n.Ellipsis.IsValid() &&
					f.named(n.Args[len(n.Args)-2]) == format && f.named(n.Args[len(n.Args)-1]) == operands {
					calls = append(calls, n)
				}
			}
		}
		if len(calls) > 0 && uses == 2*len(calls) {
			f.wrappers[fn], found = true, true
			for _, call := range calls {
				f.forwarding[call] = true
			}
		}
	}
	return found
}

// named returns what x or x.y refers to.
func (p *program) named(e ast.Expr) types.Object {
	if selector, ok := e.(*ast.SelectorExpr); ok {
		e = selector.Sel
	}
	id, _ := e.(*ast.Ident)
	return p.info.Uses[id]
}

// observeScan allows for the error "can't scan type: *main.T".
func (f printing) observeScan(call *ast.CallExpr, parent ast.Node) {
	if ignoresValue(parent) {
		return
	}
	first := f.info.TypeOf(call.Fun).(*types.Signature).Params().Len() - 1
	if slices.ContainsFunc(call.Args, f.isTuple) {
		f.kept.allTypes = true
		return
	}
	for _, arg := range call.Args[first:] {
		f.expose(exposure{typ: f.info.TypeOf(arg)})
	}
}

func (f printing) observeFormat(call *ast.CallExpr) {
	first := f.info.TypeOf(call.Fun).(*types.Signature).Params().Len() - 1
	if len(call.Args) < first || slices.ContainsFunc(call.Args, f.isTuple) {
		f.kept.allTypes, f.kept.allFields = true, true
		return
	}
	operands := call.Args[first:]
	var all []verbs.Verb
	paired := false
	if format := f.info.Types[call.Args[first-1]].Value; format != nil && !call.Ellipsis.IsValid() {
		all, _ = verbs.Parse(constant.StringVal(format))
		paired = len(all) == len(operands) && !slices.ContainsFunc(all, func(v verbs.Verb) bool { return strings.ContainsAny(v.Text, "[*") })
	}
	for i, operand := range operands {
		if t := f.info.TypeOf(operand); !paired {
			f.expose(exposure{t, true})
		} else if !suits(all[i], t) {
			f.expose(exposure{t, strings.ContainsAny(all[i].Text, "+#")})
		}
	}
}

func (p *program) isTuple(e ast.Expr) bool {
	_, ok := p.info.TypeOf(e).(*types.Tuple)
	return ok
}

// suits reports whether the verb certainly prints a value of type t without any name.
func suits(v verbs.Verb, t types.Type) bool {
	if v.Letter == 'v' {
		return !strings.ContainsAny(v.Text, "+#")
	}
	if types.Identical(t, types.Universe.Lookup("error").Type()) {
		return v.Letter == 's'
	}
	basic, ok := t.Underlying().(*types.Basic)
	return ok && v.Suits(basic)
}

// expose keeps the names of a type and of all that its values can hold.
func (f printing) expose(e exposure) {
	if f.seen[e] {
		return
	}
	f.seen[e] = true
	inner := func(t types.Type) { f.expose(exposure{t, e.fields}) }
	switch t := types.Unalias(e.typ).(type) {
	case *types.Named:
		f.kept.types[t.Obj()] = true
		if scope := t.Obj().Parent(); t.Obj().Pkg() == f.pkg && scope != f.pkg.Scope() && f.mayBeInstantiated(t.Obj()) {
			f.kept.allTypes = true // its name shows the type arguments of its function
		}
		for arg := range t.TypeArgs().Types() {
			inner(arg)
		}
		if fields, ok := t.Underlying().(*types.Struct); ok && !e.fields {
			for field := range fields.Fields() {
				inner(field.Type())
			}
		} else {
			inner(t.Underlying())
		}
	case *types.Interface, *types.TypeParam:
		f.kept.allTypes = true
		f.kept.allFields = f.kept.allFields || e.fields
	case *types.Struct:
		f.kept.keepMembers(t)
		for field := range t.Fields() {
			inner(field.Type())
		}
	case *types.Map:
		inner(t.Key())
		inner(t.Elem())
	case interface{ Elem() types.Type }:
		inner(t.Elem())
	case *types.Signature:
		for _, list := range []*types.Tuple{t.Params(), t.Results()} {
			for v := range list.Variables() {
				inner(v.Type())
			}
		}
	}
}

// mayBeInstantiated reports whether a local type is declared in a generic function or method.
func (p *program) mayBeInstantiated(local types.Object) bool {
	for scope := local.Parent(); scope != p.pkg.Scope(); scope = scope.Parent() {
		for _, name := range scope.Names() {
			if _, ok := scope.Lookup(name).Type().(*types.TypeParam); ok {
				return true
			}
		}
	}
	return false
}
