// Package load finds, parses and type-checks a main package and the non-standard
// packages that it imports.
//
// One go list run names the files and compiles everything. The standard library is
// then read from export data, and only the user's packages from source.
package load

import (
	"context"
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/packages"
)

// Tag is the build tag that is set while bundling.
const Tag = "judge"

// A Program is a main package with its non-standard dependencies.
type Program struct {
	Fset     *token.FileSet
	Info     *types.Info // of all Packages
	Packages []*Package  // dependencies first, Main last
	Main     *Package
	Std      *Importer

	query   *query
	byTypes map[*types.Package]*Package
}

// A Package is one non-standard package.
type Package struct {
	Listed *packages.Package
	Types  *types.Package
	Files  []*File

	InitOrder []*types.Initializer
}

// A File is one source file of a Package.
type File struct {
	Syntax *ast.File
	Text   []byte // with LF line ends; Syntax's offsets refer to it
	Token  *token.File
}

// Load loads the main package in path, which is a folder or one .go file. The standard
// packages in also will be imported later; naming them now saves a second go list run.
//
// The bodies of library functions that nothing could reach may be left out.
func Load(ctx context.Context, path string, also []string) (*Program, error) {
	q, err := newQuery(path)
	if err != nil {
		return nil, err
	}
	root, all, err := q.list(ctx, also)
	if err != nil {
		return nil, err
	}
	p := &Program{Fset: token.NewFileSet(), query: q, byTypes: map[*types.Package]*Package{}}
	if p.Std, err = newImporter(ctx, q, p.Fset, all); err != nil {
		return nil, err
	}
	for listed := range packages.Postorder([]*packages.Package{root}) {
		if listed == root || !p.Std.has(listed.PkgPath) {
			p.Packages = append(p.Packages, &Package{Listed: listed})
		}
	}
	p.Main = p.Packages[len(p.Packages)-1]
	if err := p.parse(); err != nil {
		return nil, err
	}
	if err := p.checkListing(); err != nil {
		return nil, err
	}
	if p.compiles() {
		p.skim()
	}
	if err := p.check(); err != nil {
		return nil, err
	}
	return p, p.checkCompilation()
}

// Owner returns the package that declares obj, or nil if obj is predeclared or standard.
func (p *Program) Owner(obj types.Object) *Package {
	return p.byTypes[obj.Pkg()]
}

// IsStd reports whether the standard library declares obj.
func (p *Program) IsStd(obj types.Object) bool {
	return obj.Pkg() != nil && p.Owner(obj) == nil
}

// Position returns the user's file and line for pos.
func (p *Program) Position(pos token.Pos) token.Position {
	return p.Fset.Position(pos)
}

// Slice returns the text between two positions.
func (f *File) Slice(from, to token.Pos) []byte {
	return f.Text[f.Token.Offset(from):f.Token.Offset(to)]
}

// Origin returns the generic declaration behind an instantiated field or method,
// and any other object as it is.
func Origin(obj types.Object) types.Object {
	switch obj := obj.(type) {
	case *types.Var:
		return obj.Origin()
	case *types.Func:
		return obj.Origin()
	}
	return obj
}

// IsGlobal reports whether obj is declared at package level.
func IsGlobal(obj types.Object) bool {
	return obj.Pkg() != nil && obj.Parent() == obj.Pkg().Scope()
}
