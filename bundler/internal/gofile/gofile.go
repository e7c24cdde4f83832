// Package gofile holds the one-file program that passes through the stages after flatten.
// It carries its types along, so that no stage checks what the one before has checked.
package gofile

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/load"
)

// A File is a main package in one file.
type File struct {
	Src      []byte
	Importer types.Importer // of standard packages

	Fset   *token.FileSet // these two are set by Parse
	Syntax *ast.File
	Pkg    *types.Package // and these two by Check
	Info   *types.Info

	valid bool // a check has found no error
}

// With returns a file with other text.
func (f *File) With(src []byte) *File { return &File{Src: src, Importer: f.Importer} }

// Parse parses the file, unless that is done.
func (f *File) Parse() error {
	if f.Syntax != nil {
		return nil
	}
	f.Fset = token.NewFileSet()
	syntax, err := parser.ParseFile(f.Fset, "main.go", f.Src, parser.ParseComments|parser.SkipObjectResolution)
	if err == nil {
		f.Syntax = syntax
	}
	return err
}

// Check records the types of a parsed file, and returns its errors at a language version
// such as "go1.18". The empty version is the newest.
func (f *File) Check(language string) []types.Error {
	f.Info = NewInfo()
	return f.check(language, f.Info)
}

// Verify returns the file's first error, if any. It records no types, which is quicker.
func (f *File) Verify() error {
	if f.valid {
		return nil
	}
	if err := f.Parse(); err != nil {
		return err
	}
	return first(f.check("", nil))
}

// NeedTypes is Verify for a stage that goes on to use Pkg and Info.
func (f *File) NeedTypes() error {
	if f.valid && f.Info != nil {
		return nil
	}
	if err := f.Parse(); err != nil {
		return err
	}
	return first(f.Check(""))
}

// IsValid reports whether the file is known to compile.
func (f *File) IsValid() bool { return f.valid }

func (f *File) check(language string, info *types.Info) (problems []types.Error) {
	config := types.Config{GoVersion: language, Importer: f.Importer, Sizes: load.Sizes, Error: func(err error) {
		if problem, ok := errors.AsType[types.Error](err); ok {
			problems = append(problems, problem)
		}
	}}
	pkg, _ := config.Check("main", f.Fset, []*ast.File{f.Syntax}, info) // Error has seen every error
	if info != nil {
		f.Pkg = pkg
	}
	f.valid = len(problems) == 0
	return problems
}

func first(problems []types.Error) error {
	if len(problems) == 0 {
		return nil
	}
	return problems[0]
}

// NewInfo returns the tables that Check fills in.
func NewInfo() *types.Info {
	return &types.Info{
		Types:      map[ast.Expr]types.TypeAndValue{},
		Instances:  map[*ast.Ident]types.Instance{},
		Defs:       map[*ast.Ident]types.Object{},
		Uses:       map[*ast.Ident]types.Object{},
		Implicits:  map[ast.Node]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
		Scopes:     map[ast.Node]*types.Scope{},
	}
}
