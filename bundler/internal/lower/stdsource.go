package lower

import (
	"embed"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/gofile"
)

// standins replace the declarations of standard packages that only the runtime can provide.
//
//go:embed standins
var standins embed.FS

// A stdSource is a standard package, type-checked from the installed Go's source.
type stdSource struct {
	fset    *token.FileSet
	pkg     *types.Package
	info    *types.Info
	decls   map[string]stdDecl  // by symbol name
	methods map[string][]string // by type name
}

// A stdDecl is the smallest piece of source that declares a symbol.
type stdDecl struct {
	node    ast.Node
	keyword string // to write ahead of a node that is only a spec
	notice  string // the licence at the top of its file
	src     []byte
	start   token.Pos // of src
}

func (d stdDecl) text(from, to token.Pos) string { return string(d.src[from-d.start : to-d.start]) }

func (b *backporter) source(path string) (*stdSource, error) {
	if source, ok := b.sources[path]; ok {
		return source, nil
	}
	if !copyable[path] {
		return nil, fmt.Errorf("it depends on package %s", path)
	}
	source, err := loadStdSource(b.goroot, path, b.Importer)
	if err != nil {
		return nil, fmt.Errorf("reading the installed Go's source: %w", err)
	}
	b.sources[path] = source
	return source, nil
}

func loadStdSource(goroot, path string, importer types.Importer) (*stdSource, error) {
	s := &stdSource{fset: token.NewFileSet(), info: gofile.NewInfo(), decls: map[string]stdDecl{}, methods: map[string][]string{}}
	var files []*ast.File
	add := func(name string, src []byte) error {
		syntax, err := parser.ParseFile(s.fset, name, src, parser.ParseComments|parser.SkipObjectResolution)
		if err == nil {
			s.index(syntax, src)
			files = append(files, syntax)
		}
		return err
	}
	if src, err := standins.ReadFile("standins/" + packageName(path) + ".go.txt"); err == nil {
		if err := add(generated.Filename, src); err != nil {
			return nil, err
		}
	}

	dir := filepath.Join(goroot, "src", filepath.FromSlash(path))
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	judge := build.Context{GOOS: "linux", GOARCH: "amd64", Compiler: "gc", ReleaseTags: build.Default.ReleaseTags}
	for _, entry := range entries {
		if name := entry.Name(); !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		if match, err := judge.MatchFile(dir, entry.Name()); err != nil {
			return nil, err
		} else if !match {
			continue
		}
		name := filepath.Join(dir, entry.Name())
		src, err := os.ReadFile(name)
		if err == nil {
			err = add(name, src)
		}
		if err != nil {
			return nil, err
		}
	}
	// Errors come from what stand-ins displace. Copied code is checked again in its new place.
	config := types.Config{Importer: importer, Error: func(error) {}}
	s.pkg, _ = config.Check(path, s.fset, files, s.info)
	return s, nil
}

// index records the file's declarations, and drops the functions that are known already.
func (s *stdSource) index(syntax *ast.File, src []byte) {
	decl := stdDecl{src: src, start: syntax.FileStart, notice: goNotice}
	if len(syntax.Comments) > 0 && strings.HasPrefix(syntax.Comments[0].Text(), "Copyright") {
		decl.notice = decl.text(syntax.Comments[0].Pos(), syntax.Comments[0].End()) + "\n"
	}
	record := func(name string, node ast.Node, keyword string) bool {
		_, known := s.decls[name]
		if !known {
			decl.node, decl.keyword = node, keyword
			s.decls[name] = decl
		}
		return known
	}
	syntax.Decls = slices.DeleteFunc(syntax.Decls, func(d ast.Decl) bool {
		if fn, ok := d.(*ast.FuncDecl); ok {
			if fn.Recv == nil {
				return record(fn.Name.Name, fn, "")
			}
			owner := embeddedName(types.ExprString(fn.Recv.List[0].Type))
			s.methods[owner] = append(s.methods[owner], fn.Name.Name)
			return record(owner+"."+fn.Name.Name, fn, "")
		}
		group := d.(*ast.GenDecl)
		for _, spec := range group.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				if record(spec.Name.Name, spec, "type ") && len(group.Specs) == 1 {
					return true
				}
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					if group.Tok == token.CONST && mentions(group, "iota") {
						record(name.Name, group, "")
					} else {
						record(name.Name, spec, group.Tok.String()+" ")
					}
				}
			}
		}
		return false
	})
}

// goNotice heads the copies from a file that has no notice of its own.
const goNotice = `// Copyright The Go Authors. All rights reserved.
// Use of this source code is governed by a BSD-style
// license that can be found in the LICENSE file.
`

// isLocal reports whether name means something declared inside a function at pos.
func (s *stdSource) isLocal(name string, pos token.Pos) bool {
	scope := s.pkg.Scope().Innermost(pos)
	if scope == nil {
		return false
	}
	_, obj := scope.LookupParent(name, pos)
	_, isImport := obj.(*types.PkgName)
	return obj != nil && !isImport && obj.Parent() != s.pkg.Scope()
}
