package load

import (
	"fmt"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
)

// compiles reports whether the compiler accepted every package.
func (p *Program) compiles() bool {
	return !slices.ContainsFunc(p.Packages, func(pkg *Package) bool { return pkg.Listed.ExportFile == "" })
}

// fromCompiler tells the compiler's output, which starts "# package", from go list's own errors.
func fromCompiler(e packages.Error) bool { return strings.HasPrefix(e.Msg, "# ") }

// checkListing reports what go list found wrong before it compiled anything.
func (p *Program) checkListing() error {
	main := p.Main.Listed
	if main.Name != "main" && len(p.Main.Files) > 0 && !slices.ContainsFunc(main.Errors, func(e packages.Error) bool { return !fromCompiler(e) }) {
		return fmt.Errorf("%s: this is package %s; only a package main can be bundled",
			diag.Line(p.Position(p.Main.Files[0].Syntax.Package)), main.Name)
	}
	var notes diag.Refusal
	for listed := range packages.Postorder([]*packages.Package{main}) {
		for _, e := range listed.Errors {
			if fromCompiler(e) {
				continue
			}
			if pos, ok := ignoredCgo(listed); ok {
				notes = append(notes, diag.At(pos, "package %s needs cgo, which a single Go file cannot use", listed.PkgPath))
			} else if listed == main && len(p.Main.Files) == 0 && e.Pos == "" {
				return p.query.failure(e.Msg)
			} else {
				notes = append(notes, diag.Note{Pos: p.placeOf(listed, e), Message: e.Msg})
			}
		}
	}
	if len(notes) > 0 {
		return notes
	}
	return nil
}

// ignoredCgo finds the import "C" that left a package without files where cgo is off.
func ignoredCgo(pkg *packages.Package) (token.Position, bool) {
	if len(pkg.GoFiles) > 0 {
		return token.Position{}, false
	}
	fset := token.NewFileSet()
	for _, name := range pkg.IgnoredFiles {
		file, err := parser.ParseFile(fset, name, nil, parser.ImportsOnly)
		if err != nil {
			continue
		}
		for _, spec := range file.Imports {
			if spec.Path.Value == `"C"` {
				return fset.Position(spec.Pos()), true
			}
		}
	}
	return token.Position{}, false
}

var placedLine = regexp.MustCompile(`^(.+?\.\w+):(\d+)(?::(\d+))?(?:: (.*))?$`)

// parsePlaced splits "file:line:column: message", whose column and message are optional.
func (p *Program) parsePlaced(text string) (diag.Note, bool) {
	m := placedLine.FindStringSubmatch(text)
	if m == nil {
		return diag.Note{}, false
	}
	pos := token.Position{Filename: m[1]}
	if !filepath.IsAbs(pos.Filename) {
		pos.Filename = filepath.Join(p.query.dir, pos.Filename)
	}
	pos.Line, _ = strconv.Atoi(m[2])
	pos.Column, _ = strconv.Atoi(m[3])
	return diag.Note{Pos: pos, Message: m[4]}, true
}

// placeOf returns the place of a go list error: its own, or else an import of the package.
func (p *Program) placeOf(listed *packages.Package, e packages.Error) token.Position {
	if note, ok := p.parsePlaced(e.Pos); ok {
		return note.Pos
	}
	for _, pkg := range p.Packages {
		for _, file := range pkg.Files {
			for _, spec := range file.Syntax.Imports {
				if path, _ := strconv.Unquote(spec.Path.Value); path == listed.PkgPath {
					return p.Position(spec.Pos())
				}
			}
		}
	}
	return token.Position{Filename: listed.Dir}
}

// checkCompilation reports the errors that only the compiler finds, such as a misplaced
// directive. A missing body is left to later stages, as it matters only if it is reached.
func (p *Program) checkCompilation() error {
	var notes diag.Refusal
	for _, pkg := range p.Packages {
		for _, e := range pkg.Listed.Errors {
			for line := range strings.SplitSeq(e.Msg, "\n") {
				note, ok := p.parsePlaced(line)
				if ok && filepath.Ext(note.Pos.Filename) == ".go" && !pkg.usesCgo() &&
					note.Message != "missing function body" && note.Message != "too many errors" {
					notes = append(notes, note)
				}
			}
		}
	}
	if len(notes) > 0 {
		return notes
	}
	return nil
}

func (pkg *Package) usesCgo() bool {
	for _, file := range pkg.Files {
		for _, spec := range file.Syntax.Imports {
			if spec.Path.Value == `"C"` {
				return true
			}
		}
	}
	return false
}
