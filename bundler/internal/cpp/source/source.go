// Package source type-checks a flat main.go against the standard library that the
// C++ file has: the installed Go's source, merged with the stand-ins.
//
// Checking is tolerant. What needs a missing package, or does not type-check,
// is recorded as a Problem, which matters only if the program can reach it.
package source

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"strings"
)

// Sizes are those of the Go that the C++ file imitates, wherever it runs.
var Sizes = types.SizesFor("gc", "amd64")

// Package is a type-checked package with its syntax.
type Package struct {
	Types *types.Package
	Info  *types.Info
	Files []*ast.File
	Funcs map[*types.Func]*ast.FuncDecl
	// Initializers maps a package-level variable to the statement that sets it.
	Initializers map[*types.Var]*types.Initializer
	problems     []Problem
	// tables maps what was checked in place of a table to the whole of it.
	tables map[ast.Expr]ast.Expr
}

// Program is the user's file and the library under it.
type Program struct {
	*Library
	Main *Package
}

// Load type-checks src. Close the program to let the library forget it.
func Load(goroot string, src []byte) (*Program, error) {
	library, err := openLibrary(goroot)
	if err != nil {
		return nil, err
	}
	file, err := parser.ParseFile(library.Fset, "main.go", src, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	library.mutex.Lock()
	defer library.mutex.Unlock()
	return &Program{Library: library, Main: library.check("main", []*ast.File{file})}, nil
}

// Close releases the user's file.
func (p *Program) Close() { p.Fset.RemoveFile(p.Fset.File(p.Main.Files[0].Pos())) }

// PackageOf returns the package that declares obj.
func (p *Program) PackageOf(obj types.Object) *Package {
	if obj.Pkg() == p.Main.Types {
		return p.Main
	}
	return p.Import(obj.Pkg().Path())
}

// Directive returns the text after //oigo:name in a function's doc comment.
func Directive(decl *ast.FuncDecl, name string) (string, bool) { return directiveIn(decl.Doc, name) }

// Directive is the function of that name, but falls back on the comments above the package clause of decl's file.
func (p *Package) Directive(decl *ast.FuncDecl, name string) (string, bool) {
	if text, ok := Directive(decl, name); ok {
		return text, true
	}
	for _, file := range p.Files {
		if file.FileStart <= decl.Pos() && decl.Pos() < file.FileEnd && len(file.Comments) > 0 && file.Comments[0].Pos() < file.Package {
			return directiveIn(file.Comments[0], name)
		}
	}
	return "", false
}

func directiveIn(comments *ast.CommentGroup, name string) (string, bool) {
	if comments == nil {
		return "", false
	}
	for _, comment := range comments.List {
		if rest, ok := strings.CutPrefix(comment.Text+" ", "//oigo:"+name+" "); ok {
			return strings.TrimSpace(rest), true
		}
	}
	return "", false
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

func newInfo() *types.Info {
	return &types.Info{
		Types:      map[ast.Expr]types.TypeAndValue{},
		Defs:       map[*ast.Ident]types.Object{},
		Uses:       map[*ast.Ident]types.Object{},
		Implicits:  map[ast.Node]types.Object{},
		Instances:  map[*ast.Ident]types.Instance{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
	}
}

func (l *Library) check(path string, files []*ast.File) *Package {
	pkg := &Package{
		Files:        files,
		Info:         newInfo(),
		Funcs:        map[*types.Func]*ast.FuncDecl{},
		Initializers: map[*types.Var]*types.Initializer{},
	}
	missing := map[string]bool{}
	config := types.Config{
		Sizes: Sizes,
		Importer: importerFunc(func(imported string) (*types.Package, error) {
			if imported == "unsafe" {
				return types.Unsafe, nil
			}
			// What the intrinsics import serves only their bodies, which are not translated.
			if path != Intrinsics {
				if found := l.load(imported); found != nil {
					return found.Types, nil
				}
			}
			missing[imported] = true
			return nil, fmt.Errorf("no %s in C++", imported)
		}),
		Error: func(err error) {
			// A soft error, such as a variable left unused by a missing package, does not affect meaning.
			if typeErr, ok := err.(types.Error); ok && !typeErr.Soft { //nolint:errorlint // go/types passes the value itself
				pkg.problems = append(pkg.problems, Problem{typeErr.Pos, "this is not supported in C++: " + typeErr.Msg})
			}
		},
	}
	pkg.Types, _ = config.Check(path, l.Fset, files, pkg.Info) // the errors are in problems
	pkg.findProblems(missing)
	pkg.index()
	return pkg
}

func (p *Package) index() {
	for _, file := range p.Files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok {
				if obj, ok := p.Info.Defs[fn.Name].(*types.Func); ok {
					p.Funcs[obj] = fn
				}
			}
		}
	}
	for _, initializer := range p.Info.InitOrder {
		for _, v := range initializer.Lhs {
			p.Initializers[v] = initializer
		}
	}
}
