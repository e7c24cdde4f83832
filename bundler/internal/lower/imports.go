package lower

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"strconv"
	"strings"
)

// importName returns a name for a standard package, importing it if need be.
// The name is not one that hidden reports.
func (f *file) importName(importPath string, hidden func(name string) bool) string {
	for _, spec := range f.Syntax.Imports {
		name := f.Info.PkgNameOf(spec)
		if name.Imported().Path() == importPath && name.Name() != "." && name.Name() != "_" && !hidden(name.Name()) {
			return name.Name()
		}
	}
	for _, added := range f.imports {
		if added.path == importPath && !hidden(added.name) {
			return added.name
		}
	}
	name := f.fresh(packageName(importPath))
	for hidden(name) {
		name = f.fresh(packageName(importPath))
	}
	f.imports = append(f.imports, addedImport{name, importPath})
	return name
}

func packageName(importPath string) string {
	return path.Base(strings.TrimSuffix(importPath, "/v2"))
}

func (f *file) writeImport(added addedImport) {
	spec := strconv.Quote(added.path)
	if added.name != packageName(added.path) {
		spec = added.name + " " + spec
	}
	for _, decl := range f.importDecls() {
		if decl.Lparen.IsValid() {
			f.After(decl.Lparen+1, spec+";")
			return
		}
	}
	f.After(f.Syntax.Name.End(), "; import "+spec)
}

func (f *file) importDecls() []*ast.GenDecl {
	var decls []*ast.GenDecl
	for _, decl := range f.Syntax.Decls {
		if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok == token.IMPORT {
			decls = append(decls, decl)
		}
	}
	return decls
}

// prependDecl adds a declaration ahead of all the program's own.
func (f *file) prependDecl(origin token.Position, text string) {
	end := f.Syntax.Name.End()
	for _, decl := range f.importDecls() {
		end = decl.End()
	}
	f.After(end, "\n\n"+lineDirective(origin)+text)
}

// dropUnusedImports removes the imports whose every use has been rewritten.
func (f *file) dropUnusedImports() {
	named := map[types.Object]bool{}
	dotted := map[*types.Package]bool{}
	ast.PreorderStack(f.Syntax, nil, func(n ast.Node, around []ast.Node) bool {
		id, _ := n.(*ast.Ident)
		switch obj := f.Info.Uses[id].(type) {
		case nil:
		case *types.PkgName:
			named[obj] = true
		default:
			if whole, _ := qualified(f.Info, id, around); whole == id && obj.Pkg() != nil && obj.Parent() == obj.Pkg().Scope() {
				dotted[obj.Pkg()] = true
			}
		}
		return true
	})
	for _, decl := range f.importDecls() {
		kept := 0
		for _, spec := range decl.Specs {
			name := f.Info.PkgNameOf(spec.(*ast.ImportSpec))
			forEffect := name.Name() == "_" && !copyable[name.Imported().Path()]
			if named[name] || name.Name() == "." && dotted[name.Imported()] || forEffect {
				kept++
			} else {
				f.remove(spec)
			}
		}
		if kept == 0 && len(decl.Specs) > 0 {
			f.remove(decl)
		}
	}
}

// remove deletes a declaration or one of a group, and the semicolon that may end it.
func (f *file) remove(n ast.Node) {
	end := n.End()
	rest := f.Src[f.offset(end):]
	for i, c := range rest {
		if c == ';' {
			end += token.Pos(i + 1)
		}
		if c != ' ' && c != '\t' {
			break
		}
	}
	start := n.Pos()
	if _, isImport := n.(*ast.ImportSpec); isImport && bytes.HasPrefix(rest, []byte("\n")) &&
		bytes.HasSuffix(bytes.TrimRight(f.Src[:f.offset(start)], " \t"), []byte("\n")) {
		end++ // an empty line would split the block in two
	}
	f.Replace(start, end, "")
}
