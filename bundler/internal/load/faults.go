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

// checkListing reports what go list found wrong.
func (p *Program) checkListing() error {
	main := p.Main.Listed
	// A brute force or an earlier bundle in C++ beside the solution is no part of it.
	main.Errors = slices.DeleteFunc(main.Errors, func(e packages.Error) bool {
		return strings.Contains(e.Msg, "source files not allowed when not using cgo")
	})
	if main.Name != "main" && len(p.Main.Files) > 0 && len(main.Errors) == 0 {
		return fmt.Errorf("%s: this is package %s; only a package main can be bundled",
			diag.Line(p.Position(p.Main.Files[0].Syntax.Package)), main.Name)
	}
	var notes diag.Refusal
	for listed := range packages.Postorder([]*packages.Package{main}) {
		for _, e := range listed.Errors {
			if pos, ok := ignoredCgo(listed); ok {
				notes = append(notes, diag.At(pos, "package %s needs cgo, which a single Go file cannot use", listed.PkgPath))
			} else if listed == main && len(p.Main.Files) == 0 && e.Pos == "" {
				return p.query.failure(e.Msg)
			} else {
				notes = append(notes, diag.Note{Pos: p.placeOf(listed, e), Message: p.reword(listed, e.Msg)})
			}
		}
	}
	if len(notes) > 0 {
		return notes
	}
	return nil
}

// reword explains a missing package of the user's own module, which the go command
// would send them to download, or look for in the standard library.
func (p *Program) reword(listed *packages.Package, message string) string {
	if findAbove(p.query.dir, "go.mod") == "" && (strings.Contains(message, " is not in std ") || strings.Contains(message, " is relative, ")) {
		return message + `; a package of your own needs a go.mod: run "go mod init NAME" above both folders, and import it as "NAME/folder"`
	}
	module := p.Main.Listed.Module
	if module == nil || !strings.Contains(message, " is not in std ") && !strings.HasPrefix(message, "no required module provides") {
		return message
	}
	folder, ok := strings.CutPrefix(listed.PkgPath, module.Path+"/")
	if !ok {
		return message
	}
	dir := filepath.Join(module.Dir, folder)
	if findAbove(dir, "go.mod") != module.GoMod { // a nested module, which does need requiring
		return message
	}
	return fmt.Sprintf("package %s is missing: there are no Go files in %s", listed.PkgPath, diag.ShortPath(dir))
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

var listPosition = regexp.MustCompile(`^(.+?):(\d+)(?::(\d+))?$`)

// placeOf returns the place of a go list error: its own, or else an import of the package.
func (p *Program) placeOf(listed *packages.Package, e packages.Error) token.Position {
	if m := listPosition.FindStringSubmatch(e.Pos); m != nil {
		pos := token.Position{Filename: m[1]}
		if !filepath.IsAbs(pos.Filename) {
			pos.Filename = filepath.Join(p.query.dir, pos.Filename)
		}
		pos.Line, _ = strconv.Atoi(m[2])
		pos.Column, _ = strconv.Atoi(m[3])
		return pos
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
