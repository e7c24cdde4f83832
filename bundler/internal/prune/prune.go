// Package prune finds the declarations that a program needs.
//
// The roots are main, the init functions, and the variables whose initialisers may have
// an effect. Whatever live code names is live. A method that nothing names is live if an
// interface could ask for it: see methods.go.
package prune

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/load"
)

// A Program is the live part of a loaded program.
type Program struct {
	*load.Program

	Decls            []*Decl            // in source order, dependencies first
	StdUses          []Use              // nearest to a root first
	TypesWithMembers []types.Type       // the defined types and structs, which can have members
	Interfaces       []*types.Interface // written in live code or demanded by the standard library

	// Shadows maps a local constant to what it hides, where one piece of text names both.
	Shadows map[types.Object]types.Object

	declOf   map[types.Object]*Decl
	demanded map[types.Object]bool
	switches map[*types.Var]ast.Expr
}

// A Use is a place where live code names a standard or predeclared object.
type Use struct {
	Obj   types.Object
	Ident *ast.Ident
	In    *Decl
}

// IsLive reports whether obj is a package-level object or concrete method that is kept.
func (p *Program) IsLive(obj types.Object) bool {
	d := p.declOf[obj]
	return d != nil && d.live
}

// IsDemanded reports whether an interface or reflection may ask for the method.
func (p *Program) IsDemanded(method types.Object) bool { return p.demanded[method] }

// DeclOf returns the declaration of a package-level object or concrete method, or nil.
func (p *Program) DeclOf(obj types.Object) *Decl { return p.declOf[obj] }

// Uses reports whether live code names one of the objects of the standard package path.
// The empty path stands for the predeclared objects.
func (p *Program) Uses(path string, names ...string) bool {
	return slices.ContainsFunc(p.StdUses, func(u Use) bool { return u.Path() == path && slices.Contains(names, u.Obj.Name()) })
}

// Path returns the import path of the object's package; empty if it is predeclared.
func (u Use) Path() string {
	if u.Obj.Pkg() == nil {
		return ""
	}
	return u.Obj.Pkg().Path()
}

// Prune returns the live part of loaded. With forCPP, the library-task directives apply:
// extern functions lose their bodies, and exported functions take the place of main.
func Prune(loaded *load.Program, forCPP bool) (*Program, error) {
	p := &Program{
		Program:  loaded,
		Shadows:  map[types.Object]types.Object{},
		declOf:   map[types.Object]*Decl{},
		demanded: map[types.Object]bool{},
	}
	var all []*Decl
	for _, pkg := range p.Packages {
		for _, file := range pkg.Files {
			all = append(all, split(p.Info, pkg, file)...)
		}
	}
	p.switches = p.findSwitches(all)
	var entries []*Decl
	for _, d := range all {
		for _, name := range d.Names {
			if obj := p.Info.Defs[name]; obj != nil {
				p.declOf[obj] = d
			}
		}
		if forCPP && d.Func != nil {
			if load.HasDirective(d.Func.Doc, load.ExternDirective) {
				d.Func.Body = nil
			}
			if load.HasDirective(d.Func.Doc, load.ExportDirective) {
				entries = append(entries, d)
			}
		}
	}
	if len(entries) == 0 {
		main, err := p.findMain(all)
		if err != nil {
			return nil, err
		}
		entries = append(entries, main)
	}

	m := newMarker(p)
	m.markRoots(entries)
	m.markRoots(slices.DeleteFunc(slices.Clone(all), func(d *Decl) bool { return !p.ActsAtStart(d) }))
	p.Decls = slices.DeleteFunc(all, func(d *Decl) bool { return !d.live })
	return p, nil
}

func (p *Program) findMain(all []*Decl) (*Decl, error) {
	if d := p.declOf[p.Main.Types.Scope().Lookup("main")]; d != nil {
		return d, nil
	}
	for _, d := range all {
		if d.Func != nil && load.HasDirective(d.Func.Doc, load.ExportDirective) {
			return nil, diag.Refuse(p.Position(d.Func.Pos()),
				"there is no func main, and only a judge's C++ code calls %s: bundle it as C++ (--lang cpp)", d)
		}
	}
	return nil, diag.Refuse(p.Position(p.Main.Files[0].Syntax.Package), "package main has no func main")
}

// ActsAtStart reports whether d may have an effect before main starts.
func (p *Program) ActsAtStart(d *Decl) bool {
	if d.IsInit() {
		return len(d.Func.Body.List) > 0
	}
	return d.IsVar() && !p.allHarmless(d.Values)
}

// A marker spreads liveness breadth first, so that Decl.From gives short chains.
type marker struct {
	*Program
	queue   []*Decl
	methods methodMatcher

	stdSeen     map[types.Object]bool
	stdPackages map[string]bool
	stdTypes    map[*types.Named]bool
}

func newMarker(p *Program) *marker {
	m := &marker{Program: p, stdSeen: map[types.Object]bool{}, stdPackages: map[string]bool{}, stdTypes: map[*types.Named]bool{}}
	m.methods = newMethodMatcher(func(method *types.Func) {
		p.demanded[method] = true
		if d := p.declOf[method]; d != nil {
			m.mark(d, m.receiverDecl(method), d.Func.Name.Pos())
		}
	})
	m.addStdPackage("runtime") // it prints the values of panics
	return m
}

func (m *marker) markRoots(roots []*Decl) {
	for _, d := range roots {
		m.mark(d, nil, token.NoPos)
	}
	for len(m.queue) > 0 {
		d := m.queue[0]
		m.queue = m.queue[1:]
		m.cutDebugCode(d)
		d.Inspect(func(n ast.Node) bool {
			m.visit(d, n)
			return true
		})
	}
}

func (m *marker) mark(d, from *Decl, site token.Pos) {
	if !d.live {
		d.live, d.From, d.Site = true, from, site
		m.queue = append(m.queue, d)
	}
}

// receiverDecl returns the declaration of a method's type if that is live already.
func (m *marker) receiverDecl(method *types.Func) *Decl {
	if named, ok := Deref(method.Signature().Recv().Type()).(*types.Named); ok && m.IsLive(named.Obj()) {
		return m.declOf[named.Obj()]
	}
	return nil
}

func (m *marker) visit(d *Decl, n ast.Node) {
	switch n := n.(type) {
	case *ast.Ident:
		obj := m.Info.Uses[n]
		if obj == nil {
			return
		}
		if target := m.declOf[load.Origin(obj)]; target != nil {
			m.mark(target, d, n.Pos())
		} else if _, isLabel := obj.(*types.Label); !isLabel && m.Owner(obj) == nil {
			m.StdUses = append(m.StdUses, Use{Obj: obj, Ident: n, In: d})
			m.addStdObject(load.Origin(obj))
		}
	case *ast.DeclStmt:
		m.restoreFirstUses(n.Decl.(*ast.GenDecl))
	case *ast.TypeSpec:
		if obj := m.Info.Defs[n.Name]; obj != nil && !n.Assign.IsValid() {
			m.addTypeWithMembers(obj.Type())
		}
	case *ast.StructType:
		m.addTypeWithMembers(m.Info.TypeOf(n))
	case *ast.InterfaceType:
		if iface, ok := m.Info.TypeOf(n).(*types.Interface); ok {
			m.addInterface(iface)
		}
	}
}

// restoreFirstUses repairs a group such as "const (X = X + 1; Y)". Y repeats the expression,
// in which X then means the new constant, and the type checker remembers only that.
func (m *marker) restoreFirstUses(group *ast.GenDecl) {
	if group.Tok != token.CONST {
		return
	}
	for _, spec := range group.Specs {
		for n := range ast.Preorder(spec) {
			id, _ := n.(*ast.Ident)
			if local, ok := m.Info.Uses[id].(*types.Const); ok && spec.Pos() <= local.Pos() && local.Pos() < group.End() {
				if _, outer := local.Parent().LookupParent(id.Name, id.Pos()); outer != nil && outer != local {
					m.Info.Uses[id], m.Shadows[local] = outer, outer
				}
			}
		}
	}
}

func (m *marker) addTypeWithMembers(t types.Type) {
	if t != nil {
		m.TypesWithMembers = append(m.TypesWithMembers, t)
		m.methods.addTypeWithMembers(t)
	}
}

func (m *marker) addInterface(iface *types.Interface) {
	m.Interfaces = append(m.Interfaces, iface)
	var ids []string
	for method := range iface.Methods() {
		ids = append(ids, method.Id())
	}
	m.methods.addDemand(ids)
}
