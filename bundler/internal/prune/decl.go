package prune

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/load"
)

// A Decl is the smallest piece of a package that can be kept or dropped: a function,
// a method, a type, a variable, a constant, or names that only mean something together.
type Decl struct {
	Pkg  *load.Package
	File *load.File

	Func *ast.FuncDecl // or else the next two
	Gen  *ast.GenDecl
	Spec ast.Spec // nil for a group of constants that is kept whole

	Names  []*ast.Ident
	Values []ast.Expr // of a variable or constant

	Cuts []Cut

	// From is the declaration whose code, at Site, first reached this one; nil for a root.
	From *Decl
	Site token.Pos

	live bool
}

// IsVar reports whether d declares variables.
func (d *Decl) IsVar() bool { return d.Gen != nil && d.Gen.Tok == token.VAR }

// IsConst reports whether d declares constants.
func (d *Decl) IsConst() bool { return d.Gen != nil && d.Gen.Tok == token.CONST }

// IsInit reports whether d is an init function.
func (d *Decl) IsInit() bool {
	return d.Func != nil && d.Func.Recv == nil && d.Func.Name.Name == "init"
}

// String names d for a message, as "lib.Tree.Add".
func (d *Decl) String() string {
	name := d.Names[0].Name
	if d.Func != nil && d.Func.Recv != nil {
		name = load.ReceiverName(d.Func) + "." + name
	}
	return d.Pkg.Types.Name() + "." + name
}

// Inspect visits the syntax of d like ast.Inspect.
func (d *Decl) Inspect(visit func(ast.Node) bool) {
	spec, isValue := d.Spec.(*ast.ValueSpec)
	switch {
	case d.Func != nil:
		ast.Inspect(d.Func, visit)
	case d.Spec == nil:
		ast.Inspect(d.Gen, visit)
	case !isValue:
		ast.Inspect(d.Spec, visit)
	default:
		for _, name := range d.Names {
			ast.Inspect(name, visit)
		}
		if spec.Type != nil {
			ast.Inspect(spec.Type, visit)
		}
		for _, value := range d.Values {
			ast.Inspect(value, visit)
		}
	}
}

// split cuts a file into its declarations, in source order.
func split(info *types.Info, pkg *load.Package, file *load.File) []*Decl {
	var decls []*Decl
	add := func(d Decl) {
		d.Pkg, d.File = pkg, file
		decls = append(decls, &d)
	}
	for _, decl := range file.Syntax.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok {
			add(Decl{Func: fn, Names: []*ast.Ident{fn.Name}})
			continue
		}
		gen := decl.(*ast.GenDecl)
		if gen.Tok == token.CONST && isPositional(info, gen) {
			var names []*ast.Ident
			for _, spec := range gen.Specs {
				names = append(names, spec.(*ast.ValueSpec).Names...)
			}
			add(Decl{Gen: gen, Names: names})
			continue
		}
		for _, spec := range gen.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				add(Decl{Gen: gen, Spec: spec, Names: []*ast.Ident{spec.Name}})
			case *ast.ValueSpec:
				if len(spec.Values) == 1 {
					add(Decl{Gen: gen, Spec: spec, Names: spec.Names, Values: spec.Values})
					continue
				}
				for i := range spec.Names {
					d := Decl{Gen: gen, Spec: spec, Names: spec.Names[i : i+1]}
					if len(spec.Values) > 0 {
						d.Values = spec.Values[i : i+1]
					}
					add(d)
				}
			}
		}
	}
	return decls
}

// isPositional reports whether a constant's value depends on its place in the group.
func isPositional(info *types.Info, group *ast.GenDecl) bool {
	for n := range ast.Preorder(group) {
		if id, ok := n.(*ast.Ident); ok && info.Uses[id] == types.Universe.Lookup("iota") {
			return true
		}
	}
	return slices.ContainsFunc(group.Specs, func(spec ast.Spec) bool { return len(spec.(*ast.ValueSpec).Values) == 0 })
}
