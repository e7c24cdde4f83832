package minify

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"

	"github.com/oigo-cp/oigo/bundler/internal/gofile"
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

// Options choose how to shorten a file.
type Options struct {
	Level Level
	// Types and Members are the names of the types, and of the fields and methods, that fmt may print.
	Types, Members map[string]bool
	// ForGo118 is set for Go 1.18, whose linker can lose a method that generic code calls by a name of one letter.
	ForGo118 bool
}

// Source returns the file shortened. It uses no feature of Go that the file does not,
// except type aliases (Go 1.9).
func Source(file *gofile.File, opts Options) ([]byte, error) {
	if err := file.NeedTypes(); err != nil {
		return nil, err
	}
	p := &program{Options: opts, fset: file.Fset, syntax: file.Syntax, pkg: file.Pkg, info: file.Info, abbreviations: map[token.Token][]lexeme{}}
	p.scan(file.Src)
	switch {
	case opts.Level <= Comments:
	case opts.Level == Locals || p.embeds():
		newRenamer(p).renameLocals()
	default:
		kept := p.observedNames()
		p.shortenSyntax()
		newRenamer(p).renameAll(kept)
		p.groupDeclarations()
	}
	return p.print(opts.Level), nil
}

// A program is the file being shortened. Its syntax is shared, and stays as it is.
type program struct {
	Options
	fset   *token.FileSet
	syntax *ast.File
	pkg    *types.Package
	info   *types.Info

	tokens  []lexeme
	notices []string // licence comments
	// abbreviations declare the short names given to predeclared types and constants.
	abbreviations map[token.Token][]lexeme
}
