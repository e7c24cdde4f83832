package flatten

import (
	"go/ast"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/order"
)

// solutionHeaders writes the comments above the solution's package clauses, where
// authors put their names and the problem's address, and any licence among the imports.
func (w *writer) solutionHeaders() {
	for _, file := range w.Main.Files {
		for _, group := range file.Syntax.Comments {
			imports := file.Syntax.Imports
			amongImports := len(imports) > 0 && group.Pos() < imports[len(imports)-1].Pos()
			if group.Pos() < file.Syntax.Package || amongImports && isNotice(commentText(group)) {
				w.notice(commentText(group))
			}
		}
	}
}

// licences writes the notices at the top of a library's files, and its module's own.
func (w *writer) licences(library *order.Section) {
	w.notice(moduleNotice(library.Pkg, w.Main))
	contributes := map[*load.File]bool{}
	for _, d := range slices.Concat(library.Decls, library.Late) {
		contributes[d.File] = true
	}
	for _, file := range library.Pkg.Files {
		end := headerEnd(file.Syntax)
		for _, group := range file.Syntax.Comments {
			if group.Pos() >= end {
				break
			}
			// A package often has its notice in one file alone, such as doc.go.
			if !contributes[file] && group.Pos() > file.Syntax.Package {
				break
			}
			if text := commentText(group); isNotice(text) {
				w.notice(text)
			}
		}
	}
}

func (w *writer) notice(text string) {
	if text != "" && !w.noticed[text] {
		w.noticed[text] = true
		w.printf("%s\n", text)
	}
}

// headerEnd returns where the first declaration after the imports starts, with its comment.
func headerEnd(file *ast.File) token.Pos {
	for _, decl := range file.Decls {
		var doc *ast.CommentGroup
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			doc = decl.Doc
		case *ast.GenDecl:
			if decl.Tok == token.IMPORT {
				continue
			}
			doc = decl.Doc
		}
		if doc != nil {
			return doc.Pos()
		}
		return decl.Pos()
	}
	return file.FileEnd
}

func commentText(group *ast.CommentGroup) string {
	var text strings.Builder
	for _, c := range group.List {
		if !isBuildInstruction(c) && c.Text != load.Header {
			text.WriteString(c.Text + "\n")
		}
	}
	return text.String()
}

func isNotice(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc([]string{"copyright", "license", "licence", "©", "public domain"}, func(word string) bool {
		return strings.Contains(text, word)
	})
}

var (
	licenceFiles  = []string{"LICENSE", "LICENSE.md", "LICENSE.txt", "LICENCE", "LICENCE.md", "LICENCE.txt", "COPYING"}
	copyrightLine = regexp.MustCompile(`^Copyright .*\d{4}`)
)

// moduleNotice returns the title and copyright lines of the licence of another module than main's.
func moduleNotice(pkg, main *load.Package) string {
	module := pkg.Listed.Module
	if module == nil || main.Listed.Module != nil && module.Path == main.Listed.Module.Path {
		return ""
	}
	// A vendored module has no Dir of its own.
	root := strings.TrimSuffix(pkg.Listed.Dir, filepath.FromSlash(strings.TrimPrefix(pkg.Listed.PkgPath, module.Path)))
	for _, name := range licenceFiles {
		content, err := load.ReadFile(filepath.Join(root, name))
		if err != nil {
			continue
		}
		notice := ""
		for line := range strings.Lines(string(content)) {
			line = strings.Join(strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
			line = strings.ToValidUTF8(line, "?")
			if line != "" && notice == "" {
				notice = "// The licence of " + module.Path + " (" + name + "):\n// > " + line + "\n"
			} else if copyrightLine.MatchString(line) {
				notice += "// > " + line + "\n"
			}
		}
		return notice
	}
	return ""
}
