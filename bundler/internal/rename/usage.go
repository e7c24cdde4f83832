package rename

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// usage is what live code declares and names.
type usage struct {
	program *prune.Program

	spelled     map[string]bool
	predeclared []string
	globals     []types.Object
	localTypes  []types.Object
	imports     map[string]*stdImport

	foreignSites map[types.Object][]site // uses from other packages
	declared     map[*prune.Decl]map[string]bool

	embedded  map[types.Object]bool
	embedsAt  map[token.Pos]bool
	fieldType map[types.Object]types.Object // the type name that an embedded field is called after
	selectors []*ast.SelectorExpr           // of unexported fields, through embedding
	structs   []structSite
}

// A site is a place where a name is used.
type site struct {
	in  *prune.Decl
	pos token.Pos
}

type stdImport struct {
	name    string
	aliases []string
	sites   []site
}

type structSite struct {
	site
	typ       *types.Struct
	anonymous bool
}

func findUsage(p *prune.Program) *usage {
	u := &usage{
		program:      p,
		spelled:      map[string]bool{},
		imports:      map[string]*stdImport{},
		foreignSites: map[types.Object][]site{},
		declared:     map[*prune.Decl]map[string]bool{},
		embedded:     map[types.Object]bool{},
		embedsAt:     map[token.Pos]bool{},
		fieldType:    map[types.Object]types.Object{},
	}
	// Importers first: the solution has the better claim to a name.
	for _, pkg := range slices.Backward(groupByPackage(p.Decls)) {
		for _, d := range pkg {
			u.addDecl(d)
		}
	}
	return u
}

func groupByPackage(decls []*prune.Decl) [][]*prune.Decl {
	var groups [][]*prune.Decl
	for i, d := range decls {
		if i == 0 || d.Pkg != decls[i-1].Pkg {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], d)
	}
	return groups
}

func (u *usage) addDecl(d *prune.Decl) {
	info := u.program.Info
	for _, name := range d.Names {
		if obj := info.Defs[name]; obj != nil && !isMethod(obj) && u.canonical(obj) == obj {
			u.globals = append(u.globals, obj)
		}
	}
	u.declared[d] = map[string]bool{}
	var defined ast.Expr
	d.Inspect(func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Ident:
			u.addIdent(d, n)
		case *ast.SelectorExpr:
			if s := info.Selections[n]; s != nil && s.Kind() == types.FieldVal && len(s.Index()) > 1 && !n.Sel.IsExported() {
				u.selectors = append(u.selectors, n)
			}
		case *ast.TypeSpec:
			if obj := info.Defs[n.Name]; obj != nil && !n.Assign.IsValid() {
				defined = n.Type
				if n != d.Spec && obj.Name() != "_" {
					u.localTypes = append(u.localTypes, obj)
				}
			}
		case *ast.StructType:
			if t, ok := info.TypeOf(n).(*types.Struct); ok {
				u.structs = append(u.structs, structSite{site{d, n.Pos()}, t, n != defined})
			}
		}
		return true
	})
}

func (u *usage) addIdent(d *prune.Decl, id *ast.Ident) {
	p := u.program
	u.spelled[id.Name] = true
	defined, defines := p.Info.Defs[id]
	if defines {
		u.declared[d][id.Name] = true
	}
	obj := p.Info.Uses[id]
	if obj == nil {
		return
	}
	if field, ok := defined.(*types.Var); ok && field.Embedded() {
		u.fieldType[field], u.embedsAt[id.Pos()] = obj, true
		u.embedded[u.canonical(obj)] = true
	}
	if name, ok := obj.(*types.PkgName); ok {
		if std := name.Imported(); p.Std.Listed(std.Path()) != nil {
			if imported := u.importOf(std.Path(), std.Name()); !slices.Contains(imported.aliases, id.Name) {
				imported.aliases = append(imported.aliases, id.Name)
			}
		}
		return
	}
	switch obj = u.canonical(obj); {
	case obj.Parent() == types.Universe:
		u.predeclared = append(u.predeclared, id.Name)
	case !load.IsGlobal(obj):
	case p.IsStd(obj):
		imported := u.importOf(obj.Pkg().Path(), obj.Pkg().Name())
		imported.sites = append(imported.sites, site{d, id.Pos()})
	case p.Owner(obj) != d.Pkg:
		u.foreignSites[obj] = append(u.foreignSites[obj], site{d, id.Pos()})
	}
}

func (u *usage) importOf(path, name string) *stdImport {
	if u.imports[path] == nil {
		u.imports[path] = &stdImport{name: name}
	}
	return u.imports[path]
}

// canonical sees through aliases of the form "type T = lib.T".
func (u *usage) canonical(obj types.Object) types.Object {
	name, ok := obj.(*types.TypeName)
	if !ok || !load.IsGlobal(obj) || u.program.IsStd(obj) {
		return obj
	}
	alias, ok := name.Type().(*types.Alias)
	if !ok || alias.TypeParams().Len() > 0 {
		return obj
	}
	target, ok := alias.Rhs().(interface {
		Obj() *types.TypeName
		TypeArgs() *types.TypeList
	})
	if !ok || target.TypeArgs().Len() > 0 || target.Obj().Name() != obj.Name() || u.program.Owner(target.Obj()) == nil {
		return obj
	}
	return u.canonical(target.Obj())
}

// captured reports whether a local called name is in scope at one of the sites.
func (u *usage) captured(name string, sites []site) bool {
	return slices.ContainsFunc(sites, func(s site) bool {
		if !u.declared[s.in][name] {
			return false
		}
		packageScope := s.in.Pkg.Types.Scope()
		scope, _ := packageScope.Innermost(s.pos).LookupParent(name, s.pos)
		return scope != nil && scope != types.Universe && scope != packageScope && scope.Parent() != packageScope
	})
}

func isMethod(obj types.Object) bool {
	fn, ok := obj.(*types.Func)
	return ok && fn.Signature().Recv() != nil
}
