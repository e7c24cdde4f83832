package load

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"os"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
)

// MaxFileSize bounds one source file or embedded file. No judge takes a sixtieth of it.
const MaxFileSize = 64 << 20

// Sizes are those of the judges' machines.
var Sizes = types.SizesFor("gc", "amd64")

// ReadFile reads a file of at most MaxFileSize bytes.
func ReadFile(name string) ([]byte, error) {
	stat, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if stat.Size() > MaxFileSize {
		return nil, diag.Refuse(token.Position{Filename: name}, "the file has %s; the most that can be bundled is %s",
			diag.Bytes(stat.Size()), diag.Bytes(MaxFileSize))
	}
	return os.ReadFile(name)
}

func (p *Program) parse() error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	failures := make([][]error, len(p.Packages))
	for i, pkg := range p.Packages {
		pkg.Files = make([]*File, len(pkg.Listed.GoFiles))
		failures[i] = make([]error, len(pkg.Files))
		for j, name := range pkg.Listed.GoFiles {
			group.Go(func() error {
				pkg.Files[j], failures[i][j] = parseFile(p.Fset, name)
				return failures[i][j]
			})
		}
	}
	if group.Wait() == nil {
		return nil
	}
	// Report in file order, whichever failed first.
	var notes diag.Refusal
	for _, ofPackage := range failures {
		for _, err := range ofPackage {
			if list, ok := errors.AsType[scanner.ErrorList](err); ok {
				// Later syntax errors mostly follow from the first.
				notes = append(notes, diag.At(list[0].Pos, "syntax error: %s", list[0].Msg))
			} else if err != nil {
				return err
			}
		}
	}
	return notes
}

func parseFile(fset *token.FileSet, name string) (*File, error) {
	text, err := ReadFile(name)
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(text, []byte{0xff, 0xfe}) || bytes.HasPrefix(text, []byte{0xfe, 0xff}) {
		return nil, diag.Refuse(token.Position{Filename: name, Line: 1}, "the file is saved as UTF-16; Go source must be UTF-8")
	}
	// The scanner drops carriage returns from comments, which would put their ends out of place.
	for bytes.Contains(text, []byte("\r\n")) {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	}
	syntax, err := parser.ParseFile(fset, name, text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	return &File{Syntax: syntax, Text: text, Token: fset.File(syntax.FileStart)}, nil
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

// countExpressions sizes the checker's largest tables, which are slow to grow once they outgrow the caches.
func (p *Program) countExpressions() (all, names int) {
	for _, pkg := range p.Packages {
		for _, file := range pkg.Files {
			ast.Inspect(file.Syntax, func(n ast.Node) bool {
				if _, ok := n.(ast.Expr); ok {
					all++
				}
				if _, ok := n.(*ast.Ident); ok {
					names++
				}
				return true
			})
		}
	}
	return all, names
}

func (p *Program) check() error {
	// The counts are upper bounds: a name that is being declared gets neither a type nor a use.
	expressions, names := p.countExpressions()
	p.Info = &types.Info{
		Types:        make(map[ast.Expr]types.TypeAndValue, expressions*3/4),
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         make(map[*ast.Ident]types.Object, names*3/4),
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		Instances:    map[*ast.Ident]types.Instance{},
		FileVersions: map[*ast.File]string{},
	}
	checked := map[string]*types.Package{}
	for _, pkg := range p.Packages {
		var notes diag.Refusal
		var broken error
		config := types.Config{
			GoVersion:   languageVersion(pkg),
			Sizes:       Sizes,
			FakeImportC: true,
			Importer: importerFunc(func(path string) (*types.Package, error) {
				if listed := pkg.Listed.Imports[path]; listed != nil && checked[listed.ID] != nil {
					return checked[listed.ID], nil
				}
				std, err := p.Std.Import(path)
				broken = errors.Join(broken, err)
				return std, err
			}),
			Error: func(err error) {
				if e, ok := errors.AsType[types.Error](err); ok && (!pkg.skimmed || !isFromSkimming(e)) {
					notes = p.appendTypeError(notes, e)
				}
			},
		}
		files := make([]*ast.File, len(pkg.Files))
		for i, file := range pkg.Files {
			files[i] = file.Syntax
		}
		pkg.Types, _ = config.Check(pkg.Listed.PkgPath, p.Fset, files, p.Info) // Error has seen every error
		if broken != nil {
			return fmt.Errorf("cannot read the standard library of %s: %w", p.Std.Version, broken)
		}
		if len(notes) > 0 {
			return notes
		}
		checked[pkg.Listed.ID] = pkg.Types
		p.byTypes[pkg.Types] = pkg
		pkg.InitOrder, p.Info.InitOrder = p.Info.InitOrder, nil
	}
	return nil
}

// appendTypeError joins a continuation, such as "other declaration of x", to the error before it.
func (p *Program) appendTypeError(notes diag.Refusal, e types.Error) diag.Refusal {
	pos := p.Position(e.Pos)
	if rest, ok := strings.CutPrefix(e.Msg, "\t"); ok && len(notes) > 0 {
		notes[len(notes)-1].Message += "\n\t" + diag.Note{Pos: pos, Message: rest}.String()
		return notes
	}
	return append(notes, diag.Note{Pos: pos, Message: e.Msg})
}

// languageVersion returns the version that the go command compiles pkg at; empty is the newest.
func languageVersion(pkg *Package) string {
	switch module := pkg.Listed.Module; {
	case module == nil:
		return ""
	case module.GoVersion == "":
		return "go1.16"
	default:
		return "go" + module.GoVersion
	}
}
