package minify

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
)

// Level is how far Source goes. Each includes those before it.
type Level int

const (
	Comments   Level = iota + 1 // drops comments and spacing
	Locals                      // shortens the names declared in functions
	Everything                  // shortens all names that can change, and the syntax
)

// Levels lists the levels, the mildest first.
var Levels = []Level{Comments, Locals, Everything}

// String says what the level adds, in the past tense, for a message.
func (l Level) String() string {
	switch l {
	case Comments:
		return "removed comments and spacing"
	case Locals:
		return "shortened local names"
	case Everything:
		return "shortened everything"
	}
	return fmt.Sprintf("Level(%d)", int(l))
}

// Source returns src, a valid main package in one file, shortened to the level.
// It uses no feature of Go that src does not, except type aliases (Go 1.9).
// The importer supplies standard packages.
func Source(src []byte, level Level, importer types.Importer) ([]byte, error) {
	p, err := parse(src)
	if err != nil {
		return nil, err
	}
	p.scan(src)
	if level <= Comments {
		return p.print(level), nil
	}
	if err := p.check(importer); err != nil {
		return nil, err
	}
	if level == Locals || p.embeds() {
		newRenamer(p).renameLocals()
	} else {
		kept := p.observedNames()
		p.shortenSyntax()
		newRenamer(p).renameAll(kept)
		p.groupDeclarations()
	}
	out := p.print(level)

	result, err := parse(out)
	if err == nil {
		err = result.check(importer)
	}
	if err != nil {
		return nil, fmt.Errorf("minifying broke the program, which is a fault in oigo: %w", err)
	}
	return out, nil
}

// A program is the file being shortened.
type program struct {
	fset   *token.FileSet
	syntax *ast.File
	pkg    *types.Package
	info   *types.Info

	tokens  []lexeme
	notices []string // licence comments
	// abbreviations declare the short names given to predeclared types and constants.
	abbreviations map[token.Token][]lexeme
}

func parse(src []byte) (*program, error) {
	p := &program{fset: token.NewFileSet(), abbreviations: map[token.Token][]lexeme{}}
	var err error
	p.syntax, err = parser.ParseFile(p.fset, "main.go", src, parser.ParseComments|parser.SkipObjectResolution)
	return p, err
}

func (p *program) check(importer types.Importer) (err error) {
	p.info = &types.Info{
		Types:     map[ast.Expr]types.TypeAndValue{},
		Defs:      map[*ast.Ident]types.Object{},
		Uses:      map[*ast.Ident]types.Object{},
		Implicits: map[ast.Node]types.Object{},
		Scopes:    map[ast.Node]*types.Scope{},
	}
	config := types.Config{Importer: importer, Sizes: types.SizesFor("gc", "amd64")}
	p.pkg, err = config.Check("main", p.fset, []*ast.File{p.syntax}, p.info)
	return err
}
